import type { Square } from '../api/board.ts';
import { isSameSquare } from './lines.ts';
import type { Frame, Search } from './search.ts';

/** Backjumping on its way back from a dead end or a solution. */
export interface Jump {
  conflictSet: Square[];
  /** The queen that it goes back to. With none to blame, the search ends. */
  to: Square | undefined;
  /** The queens that it has still to pass over, one just taken off among them. */
  over: Square[];
}

export function jumpAt({ state, step }: Frame, { board }: Search): Jump | undefined {
  if ((step?.type !== 'deadEnd' && step?.type !== 'remove') || !step.conflictSet) return undefined;
  const { conflictSet } = step;
  const to = conflictSet.at(-1);
  const queens = state.queens.slice(board.queens.length);
  if (step.type === 'remove') queens.push({ row: step.row, col: step.col });
  const over = queens.slice(queens.findIndex((queen) => to && isSameSquare(queen, to)) + 1);
  return { conflictSet, to, over };
}
