import type { NormalBoard, Order, Square } from '../module/api/board.ts';
import { isAmong } from './squares.ts';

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

/** The order in which a board's queens could start a local search: `preferred`, if it will do. */
export function orderAsStart(board: NormalBoard, preferred: Order): Order | undefined {
  const { size, queens, blocked } = board;
  if (queens.length !== size || queens.some((queen) => isAmong(queen, blocked))) return undefined;
  const fills = (order: Order): boolean =>
    new Set(queens.map(({ row, col }) => (order === 'rows' ? row : col))).size === size;
  return ([preferred, 'rows', 'columns'] as const).find(fills);
}
