import type { Step } from 'nqueens-wasm';
import type { Scene } from '../board/scene.ts';
import { engine } from '../shell/engine.ts';

export function searchOfFour(): { scene: Scene; type: Step['type']; sentence: string }[] {
  const trace = engine.steps(4);
  return Array.from(trace, ({ type }) => ({
    scene: { size: 4, queens: trace.state.queens },
    type,
    sentence: type,
  }));
}
