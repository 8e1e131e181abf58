import type { Queens, Step } from 'nqueens-wasm';
import type { Scene } from '../widgets/board/scene.ts';
import { sceneFor } from '../widgets/player/scene.ts';
import { Search } from '../widgets/player/search.ts';
import { sentenceFor } from '../widgets/player/sentence.ts';
import { DEFAULTS } from '../widgets/player/settings.ts';

/** Every step of backtracking on size 4, as the player shows and tells it. */
export function searchOfFour(
  engine: Queens,
): { scene: Scene; type: Step['type']; sentence: string }[] {
  const search = new Search(engine, { ...DEFAULTS, board: engine.boardOf(4) });
  const trace = search.startTrace();
  return Array.from(trace, (step) => {
    const frame = { state: trace.state, step };
    return {
      scene: sceneFor(frame, search),
      type: step.type,
      sentence: sentenceFor(frame, search, { naming: 'chess' }),
    };
  });
}
