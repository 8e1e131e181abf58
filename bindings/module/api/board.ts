/** Counted from 0: row 0 is the top, and column 0 the left. */
export interface Square {
  row: number;
  col: number;
}

/** One queen in each row: `solution[row]` is her column. */
export type Solution = number[];

/**
 * Under each, every row and every column takes one queen. Queens also attack:
 *
 * - `'classic'`: along diagonals.
 * - `'torus'`: along diagonals that wrap round the edges.
 * - `'superqueens'`: along diagonals, and as knights.
 * - `'regions'`: their whole region, and the four squares that touch theirs at a corner.
 */
export type Rules = 'classic' | 'torus' | 'superqueens' | 'regions';

/**
 * Queens may clash or stand on blocked squares: such a board has no solutions. Fields of your own
 * are ignored, unless one looks like a misspelling of these.
 */
export interface Board {
  size: number;
  queens?: Square[];
  blocked?: Square[];
  /** `'classic'` by default, or `'regions'` if there are regions. All others stop at size 32. */
  rules?: Rules;
  /** `regions[row][col]` is from 0 to `size - 1`, and each occurs. A region may be in pieces. */
  regions?: number[][];
  /** `'#rrggbb'` for each region, to draw it in. No answer depends on it. */
  colours?: string[];
}

/** A Board as the module gives one, with both lists. A classic one has no `rules`. */
export interface NormalBoard extends Board {
  queens: Square[];
  blocked: Square[];
}

/** A number is the empty board of that size. */
export type Problem = number | Board;

/**
 * How a search walks the board: `'rows'` from the top, trying each from the left, or `'columns'`
 * from the left, trying each from the bottom. Squares and Solutions mean the same in both.
 */
export type Order = 'rows' | 'columns';

/** How a queen attacks a square. Of several, a row or column is named first, and then a region. */
export type Line = 'row' | 'column' | 'diagonal' | 'knight' | 'region' | 'touching';

/** The queen on `by` attacks `square`. */
export interface Attack {
  square: Square;
  by: Square;
  line: Line;
}

/** Two queens that attack each other, with none between them. `a` comes first in reading order. */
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

export type Notation =
  | 'digits'
  | 'algebraic'
  | 'list'
  | 'grid'
  | 'fen'
  | 'json'
  | 'svg'
  | 'regions'
  | 'puzzlink'
  | 'dimacs';
