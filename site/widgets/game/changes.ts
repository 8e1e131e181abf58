import type { Marks, Square } from 'nqueens-wasm';
import type { Change, Mark } from 'nqueens-wasm/game';
import { isAmong } from '../../../bindings/teaching/index.ts';

export function markOn(square: Square, { queens, crosses }: Marks): Mark {
  if (isAmong(square, queens)) return 'queen';
  return isAmong(square, crosses) ? 'cross' : 'none';
}

const marksBySquare = ({ queens = [], crosses = [] }: Marks): Map<string, Change> =>
  new Map(
    [
      ...crosses.map(({ row, col }): Change => ({ row, col, mark: 'cross' })),
      ...queens.map(({ row, col }): Change => ({ row, col, mark: 'queen' })),
    ].map((change) => [`${change.row} ${change.col}`, change]),
  );

/** The move that makes one position of another. */
export function changesBetween(from: Marks, to: Marks): Change[] {
  const [before, after] = [marksBySquare(from), marksBySquare(to)];
  const erased = [...before].filter(([key]) => !after.has(key));
  const made = [...after].filter(([key, { mark }]) => before.get(key)?.mark !== mark);
  return [
    ...erased.map(([, change]): Change => ({ ...change, mark: 'none' })),
    ...made.map(([, change]) => change),
  ];
}
