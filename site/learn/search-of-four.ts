import type { Step } from 'nqueens-wasm';
import { ParamReader } from '../shell/params.ts';
import { sceneFor } from '../watch/scene.ts';
import { sentenceFor } from '../watch/sentence.ts';
import { readSettings, traceOf } from '../watch/settings.ts';
import type { Scene } from '../widgets/board/scene.ts';

/** Every step of backtracking on size 4, as Watch shows and tells it. */
export function searchOfFour(): { scene: Scene; type: Step['type']; sentence: string }[] {
  const settings = readSettings(new ParamReader(new URLSearchParams('n=4')));
  const trace = traceOf(settings);
  return Array.from(trace, (step) => {
    const frame = { state: trace.state, step };
    return {
      scene: sceneFor(frame, settings),
      type: step.type,
      sentence: sentenceFor(frame, settings, 'chess'),
    };
  });
}
