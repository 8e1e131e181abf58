/** Counted from 0: row 0 is the top, and column 0 the left. */
export interface Square {
  row: number;
  col: number;
}

/** One queen in each row: `solution[row]` is her column. */
export type Solution = number[];

/** Queens may clash or stand on blocked squares: such a board has no solutions. */
export interface Board {
  size: number;
  queens?: Square[];
  blocked?: Square[];
}

/** A number is the empty board of that size. */
export type Problem = number | Board;

/**
 * How a search walks the board: `'rows'` from the top, trying each from the left, or `'columns'`
 * from the left, trying each from the bottom. Squares and Solutions mean the same in both.
 */
export type Order = 'rows' | 'columns';

export type Line = 'row' | 'column' | 'diagonal';

/** Two queens on one line with none between them. `a` comes first in reading order. */
export interface Conflict {
  a: Square;
  b: Square;
  line: Line;
}

/** Turns are clockwise. The diagonal runs from the bottom left (a1) to the top right. */
export interface Symmetries {
  identity: Solution;
  rotate90: Solution;
  rotate180: Solution;
  rotate270: Solution;
  flipLeftRight: Solution;
  flipTopBottom: Solution;
  flipDiagonal: Solution;
  flipAntiDiagonal: Solution;
}

export type Notation = 'digits' | 'algebraic' | 'list' | 'grid' | 'fen' | 'json' | 'svg';
