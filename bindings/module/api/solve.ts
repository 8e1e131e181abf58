import type { Board, Rules, Square } from './board.ts';

/**
 * @example
 * await queens.solve(1000, { seed: 7, signal: AbortSignal.timeout(5000) });
 */
export interface SolveOptions {
  /** Varies which solution is found: a whole number below 2^32, 0 by default. */
  seed?: number;
  /**
   * Gives a solution that is not this one, or `null` as a proof that there is no other. For sizes up
   * to 64.
   */
  otherThan?: readonly number[];
  /** Rejects with the signal's reason. */
  signal?: AbortSignal;
}

/**
 * Settles what a text leaves open.
 *
 * @example
 * queens.parse('1 3 2 2', { base: 1, listOf: 'ranks' });
 */
export interface ParseOptions {
  /** For squares and pairs, which otherwise imply it. Any other text has to agree with it. */
  size?: number;
  /** Whether a list gives the column of each row, from the top, or the rank of each file. */
  listOf?: 'columns' | 'ranks';
  /** The number of the first row, column or rank, in lists and pairs. */
  base?: 0 | 1;
  /** The board's rules, which only JSON states. With `'regions'`, a grid of numbers is regions. */
  rules?: Rules;
}

/**
 * A Board that was read from text. Its squares are in reading order, each once.
 *
 * @example
 * queens.parse('b4 d5').reading;
 * // 'Read as chess squares, with a1 at the bottom left, on a board of size 8.'
 */
export interface ParsedBoard extends Board {
  queens: Square[];
  blocked: Square[];
  /** How the text was taken, for showing to whoever wrote it. The wording may change. */
  reading: string;
}
