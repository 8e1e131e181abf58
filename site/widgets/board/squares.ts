import type { Board, NormalBoard, Square } from 'nqueens-wasm';

/** `'chess'` names a square "c5"; `'index'` names it by row and column from 0, as "(3, 2)". */
export type Naming = 'chess' | 'index';

const letter = (index: number): string => String.fromCharCode(97 + index);

/** a to z, then aa, ab and so on. */
export const fileName = (col: number): string =>
  col < 26 ? letter(col) : fileName(Math.floor(col / 26) - 1) + letter(col % 26);

export const chessName = ({ row, col }: Square, size: number): string =>
  fileName(col) + (size - row);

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

/** The square with this chess name, if the board has one. */
export function squareNamed(name: string, size: number): Square | undefined {
  const [, letters = '', rank = '0'] = name.toLowerCase().match(/^([a-z]+)(\d+)$/) ?? [];
  const col = [...letters].reduce((number, next) => 26 * number + next.charCodeAt(0) - 96, 0) - 1;
  const row = size - Number(rank);
  return col >= 0 && col < size && row >= 0 && row < size ? { row, col } : undefined;
}

export const isSameSquare = (a: Square, b: Square): boolean => a.row === b.row && a.col === b.col;

export const areInLine = (a: Square, b: Square): boolean =>
  a.row === b.row || a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);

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

/** Keeps the squares that still fit, under the same names. */
export function resized(board: NormalBoard, size: number): NormalBoard {
  const kept = (squares: Square[]): Square[] =>
    squares
      .map(({ row, col }) => ({ row: row + size - board.size, col }))
      .filter(({ row, col }) => row >= 0 && col < size);
  return { size, queens: kept(board.queens), blocked: kept(board.blocked) };
}

export const isEmptyBoard = ({ queens, blocked }: Board): boolean =>
  !queens?.length && !blocked?.length;
