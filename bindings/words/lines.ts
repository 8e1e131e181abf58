import type { Order, Square } from '../module/api/board.ts';

/** A row or a column: the one that a search fills at each level. */
export interface SearchLine {
  row?: number;
  col?: number;
}

export const lineOf = ({ row, col }: Square, order: Order): SearchLine =>
  order === 'rows' ? { row } : { col };

export const lineAt = (index: number, order: Order): SearchLine =>
  lineOf({ row: index, col: index }, order);

export const lineNoun = (order: Order): string => (order === 'rows' ? 'row' : 'column');

/** Those of the squares that are on a line, in the order in which a search tries them. */
export function squaresOn<Item extends Square>(line: SearchLine, squares: readonly Item[]): Item[] {
  return squares
    .filter(({ row, col }) => row === line.row || col === line.col)
    .sort((a, b) => a.col - b.col || b.row - a.row);
}
