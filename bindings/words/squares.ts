import type { Attack, Board, Square } from '../module/api/board.ts';
import type { Queens } from '../module/api/queens.ts';

export const isSameSquare = (a: Square, b: Square): boolean => a.row === b.row && a.col === b.col;

export const isAmong = (square: Square, squares: readonly Square[] = []): boolean =>
  squares.some((other) => isSameSquare(square, other));

/** A square's place in reading order. */
export const indexOf = ({ row, col }: Square, size: number): number => row * size + col;

/** The squares of the board that are in none of the lists. */
export function squaresOutside(size: number, ...lists: (readonly Square[])[]): Square[] {
  const isListed = new Uint8Array(size * size);
  for (const list of lists) for (const square of list) isListed[indexOf(square, size)] = 1;
  const others: Square[] = [];
  isListed.forEach((listed, index) => {
    if (!listed) others.push({ row: Math.floor(index / size), col: index % size });
  });
  return others;
}

export const squaresOf = (solution: readonly number[]): Square[] =>
  solution.map((col, row) => ({ row, col }));

/** The empty, unblocked squares that a board's queens attack. */
export function attackedSquares(engine: Queens, board: Board): (Square & Omit<Attack, 'square'>)[] {
  const place = (square: Square): number => indexOf(square, board.size);
  const taken = new Set([...(board.queens ?? []), ...(board.blocked ?? [])].map(place));
  return engine
    .attacks(board)
    .filter(({ square }) => !taken.has(place(square)))
    .map(({ square, by, line }) => ({ ...square, by, line }));
}
