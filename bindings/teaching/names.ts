import type { Line, Square } from '../module/api/board.ts';
import { chessName } from '../module/api/chess.ts';
import { fileName } from '../text/chess.ts';

export { fileName };

/** `'chess'` names a square "c5"; `'index'` names it by row and column from 0, as "(3, 2)". */
export type Naming = 'chess' | 'index';

export const squareName = (square: Square, size: number, naming: Naming): string =>
  naming === 'chess' ? chessName(square, size) : `(${square.row}, ${square.col})`;

/** For where there is little room: "c5", "3,2". */
export const shortName = (square: Square, size: number, naming: Naming): string =>
  naming === 'chess' ? chessName(square, size) : `${square.row},${square.col}`;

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

export const REGION_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef';

export interface Ray {
  from: Square;
  to: Square;
  line?: Line;
}

/** A diagonal that is not straight can only have gone round the edge. */
export const isWrapped = ({ from, to, line }: Ray): boolean =>
  line === 'diagonal' && Math.abs(to.row - from.row) !== Math.abs(to.col - from.col);

const MOVES: Partial<Record<Line, string>> = {
  knight: 'by a knight’s move',
  region: 'in the same region',
  touching: 'at a corner',
};

/** Ends "The queen on a1 attacks c3…". */
export function howAttacked(ray: Required<Ray>, article: 'a' | 'the' = 'a'): string {
  const wrap = isWrapped(ray) ? ' that wraps round the edge' : '';
  return MOVES[ray.line] ?? `along ${article} ${ray.line}${wrap}`;
}
