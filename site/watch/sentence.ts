import type { TraceState } from 'nqueens-wasm';
import { counted } from '../ui/numbers.ts';
import { isEmptyBoard } from '../widgets/board/boards.ts';
import type { Naming } from '../widgets/board/squares.ts';
import { lineNoun } from './lines.ts';
import { narratorFor } from './narrators.ts';
import type { Frame } from './run.ts';
import type { Settings } from './settings.ts';

function ending({ outcome, counts }: TraceState, { board }: Settings): string {
  if (outcome === 'gave-up') {
    return `The search gave up after ${counts.restart} attempts. It cannot tell whether there is a solution.`;
  }
  if (counts.solution > 0)
    return `The search is over: it found ${counted(counts.solution, 'solution')}.`;
  return `There is no solution ${isEmptyBoard(board) ? `for ${board.size} queens` : 'on this board'}.`;
}

function opening(state: TraceState, settings: Settings): string {
  if (state.outcome === 'running') {
    const { size, queens } = settings.board;
    const toPlace = counted(size - queens.length, queens.length > 0 ? 'more queen' : 'queen');
    return `Press Play to place ${toPlace} so that none attacks another, or pick squares to set up the board.`;
  }
  const cause = settings.method.isLocal
    ? `Some ${lineNoun(settings.order)} has no square that is safe and open.`
    : 'A given queen is attacked or on a blocked square.';
  return `${cause} ${ending(state, settings)}`;
}

/** What has just happened, and why. */
export function sentenceFor({ state, step }: Frame, settings: Settings, naming: Naming): string {
  if (!step) return opening(state, settings);
  if (state.outcome === 'gave-up') return ending(state, settings);
  const sentence = new (narratorFor(state, settings))(state, settings, naming).tell(step);
  return state.outcome === 'exhausted' ? `${sentence} ${ending(state, settings)}` : sentence;
}
