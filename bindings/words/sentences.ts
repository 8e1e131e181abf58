// The sentence for one moment of a search.
import type { TraceState } from '../module/api/search.ts';
import { counted } from './english.ts';
import { lineNoun } from './lines.ts';
import type { Vocabulary } from './names.ts';
import { narratorFor } from './narrators/index.ts';
import type { Search } from './search.ts';
import type { Frame } from './types.ts';

function ending({ outcome, counts }: TraceState, { board }: Search): string {
  if (outcome === 'gave-up') {
    return `The search gave up after ${counted(counts.restart, 'attempt')}. It cannot tell whether there is a solution.`;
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

export function sentenceFor({ state, step }: Frame, search: Search, words: Vocabulary): string {
  if (!step) return opening(state, search);
  // How the last of many attempts ended says little, and both would not fit under a board.
  if (state.outcome === 'gave-up' && state.counts.restart > 1) return ending(state, search);
  const sentence = new (narratorFor(search))(state, search, words).tell(step);
  const isOver = state.outcome === 'exhausted' || state.outcome === 'gave-up';
  return isOver ? `${sentence} ${ending(state, search)}` : sentence;
}
