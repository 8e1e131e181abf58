import type { Square } from '../module/api/board.ts';
import type { TraceState } from '../module/api/search.ts';
import type { Search } from './search.ts';

/** A square that the queen of its line could move to, and the attacking pairs that would be left. */
export interface Move extends Square {
  pairs: number;
}

/** Every move of a local search, in reading order. */
export function movesFrom(state: TraceState, { order, openSquares }: Search): Move[] {
  const { conflicts = 0, attackers } = state;
  const attackersOf = ({ row, col }: Square): number => attackers?.[row]?.[col] ?? 0;
  const [line, place] = order === 'rows' ? (['row', 'col'] as const) : (['col', 'row'] as const);
  const queens = new Map(state.queens.map((queen) => [queen[line], queen]));
  return openSquares.flatMap((square) => {
    const queen = queens.get(square[line]);
    if (!queen || queen[place] === square[place]) return [];
    const { row, col } = square;
    return { row, col, pairs: conflicts - attackersOf(queen) + attackersOf(square) };
  });
}

/** Those among which hill climbing chooses. There is none when it is stuck. */
export function bestMoves(state: TraceState, search: Search): Move[] {
  const moves = movesFrom(state, search);
  const fewest = Math.min((state.conflicts ?? 0) - 1, ...moves.map(({ pairs }) => pairs));
  return moves.filter(({ pairs }) => pairs === fewest);
}
