import type { Square } from '../module/api/board.ts';
import type { Search } from './search.ts';
import { isSameSquare } from './squares.ts';
import type { Frame } from './types.ts';

/** Backjumping on its way back from a dead end or a solution. */
export interface Jump {
  conflictSet: Square[];
  /** The queen that it goes back to. With none to blame, the search ends. */
  to: Square | undefined;
  /** The queens that it has still to pass over, one just taken off among them. */
  over: Square[];
  /** To that queen from the line that is being left, if it passes over any. */
  way?: { from: Square; to: Square };
}

/** The conflict set that a step adds to, or carries back. Only backjumping has one. */
export function conflictSetAt({ state, step }: Frame, { order }: Search): Square[] | undefined {
  if (step?.type === 'deadEnd' || step?.type === 'remove') return step.conflictSet;
  if (step?.type !== 'try' && step?.type !== 'conflict') return undefined;
  return state.conflictSets?.[order === 'rows' ? step.row : step.col];
}

export function jumpAt({ state, step }: Frame, { board, order }: Search): Jump | undefined {
  if ((step?.type !== 'deadEnd' && step?.type !== 'remove') || !step.conflictSet) return undefined;
  const { conflictSet } = step;
  const to = conflictSet.at(-1);
  const queens = state.queens.slice(board.queens.length);
  if (step.type === 'remove') queens.push({ row: step.row, col: step.col });
  const over = queens.slice(queens.findIndex((queen) => to && isSameSquare(queen, to)) + 1);
  if (!to || over.length === 0) return { conflictSet, to, over };
  const from =
    order === 'rows' ? { ...to, row: step.row as number } : { ...to, col: step.col as number };
  return { conflictSet, to, over, way: { from, to } };
}
