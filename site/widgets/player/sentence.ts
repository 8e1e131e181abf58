import type { TraceState } from 'nqueens-wasm';
import { counted } from '../../ui/numbers.ts';
import { isEmptyBoard, rulesOf } from '../board/boards.ts';
import { lineNoun } from './lines.ts';
import { narratorFor, type Wording } from './narrators.ts';
import type { Frame } from './run.ts';
import type { Search } from './search.ts';

function ending({ outcome, counts }: TraceState, { board }: Search): string {
  if (outcome === 'gave-up') {
    return `The search gave up after ${counts.restart} attempts. It cannot tell whether there is a solution.`;
  }
  if (counts.solution > 0)
    return `The search is over: it found ${counted(counts.solution, 'solution')}.`;
  if (!isEmptyBoard(board) || board.regions) return 'There is no solution on this board.';
  const rules = rulesOf(board) === 'classic' ? '' : ` under the ${rulesOf(board)} rules`;
  return `There is no solution for ${board.size} queens${rules}.`;
}

function opening(state: TraceState, search: Search): string {
  if (state.outcome === 'running') {
    const { size, queens } = search.board;
    const toPlace = counted(size - queens.length, queens.length > 0 ? 'more queen' : 'queen');
    return `Press Play to place ${toPlace} so that none attacks another, or pick squares to set up the board.`;
  }
  const cause = search.method.isLocal
    ? `Some ${lineNoun(search.order)} has no square that is safe and open.`
    : 'A given queen is attacked or on a blocked square.';
  return `${cause} ${ending(state, search)}`;
}

/** What has just happened, and why. */
export function sentenceFor({ state, step }: Frame, search: Search, wording: Wording): string {
  if (!step) return opening(state, search);
  if (state.outcome === 'gave-up') return ending(state, search);
  const sentence = new (narratorFor(state, search))(state, search, wording).tell(step);
  return state.outcome === 'exhausted' ? `${sentence} ${ending(state, search)}` : sentence;
}
