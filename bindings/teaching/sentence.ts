import type { TraceState } from '../module/api/search.ts';
import { lineNoun } from './lines.ts';
import { narratorFor, type Wording } from './narrators.ts';
import type { Frame, Search } from './search.ts';
import { counted } from './words.ts';

function ending({ outcome, counts }: TraceState, { board }: Search): string {
  if (outcome === 'gave-up') {
    return `The search gave up after ${counts.restart} attempts. It cannot tell whether there is a solution.`;
  }
  if (counts.solution > 0)
    return `The search is over: it found ${counted(counts.solution, 'solution')}.`;
  if (board.queens.length + board.blocked.length > 0 || board.regions)
    return 'There is no solution on this board.';
  const rules = (board.rules ?? 'classic') === 'classic' ? '' : ` under the ${board.rules} rules`;
  return `There is no solution for ${board.size} queens${rules}.`;
}

function opening(state: TraceState, search: Search): string {
  if (state.outcome === 'running') return 'The board before the first step.';
  const cause = search.method.isLocal
    ? `Some ${lineNoun(search.order)} has no square that is safe and open.`
    : 'A given queen is attacked or on a blocked square.';
  return `${cause} ${ending(state, search)}`;
}

/** What has just happened, and why. */
export function narrate({ state, step }: Frame, search: Search, wording: Wording): string {
  if (!step) return opening(state, search);
  if (state.outcome === 'gave-up') return ending(state, search);
  const sentence = new (narratorFor(search))(state, search, wording).tell(step);
  return state.outcome === 'exhausted' ? `${sentence} ${ending(state, search)}` : sentence;
}
