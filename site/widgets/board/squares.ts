import { chessName, type Square } from 'nqueens-wasm';

/** `'chess'` names a square "c5"; `'index'` names it by row and column from 0, as "(3, 2)". */
export type Naming = 'chess' | 'index';

/** a to z, then aa, ab and so on: the name of a square of the first rank, less its 1. */
export const fileName = (col: number): string => chessName({ row: col, col }, col + 1).slice(0, -1);

export const squareName = (square: Square, size: number, naming: Naming): string =>
  naming === 'chess' ? chessName(square, size) : `(${square.row}, ${square.col})`;

export const rowLabel = (row: number, size: number, naming: Naming): string =>
  String(naming === 'chess' ? size - row : row);

export const columnLabel = (col: number, naming: Naming): string =>
  naming === 'chess' ? fileName(col) : String(col);

/** "row 5", "column c". */
export const lineName = (
  { row, col = 0 }: Partial<Square>,
  size: number,
  naming: Naming = 'chess',
): string =>
  row === undefined ? `column ${columnLabel(col, naming)}` : `row ${rowLabel(row, size, naming)}`;

export const isSameSquare = (a: Square, b: Square): boolean => a.row === b.row && a.col === b.col;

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
