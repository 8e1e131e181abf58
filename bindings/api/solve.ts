import type { Board, Problem, Solution, Square } from './board.ts';

/**
 * @example
 * await queens.solve(1000, { seed: 7, signal: AbortSignal.timeout(5000) });
 */
export interface SolveOptions {
  /** Varies which solution is found: a whole number below 2^32, 0 by default. */
  seed?: number;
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

export interface SolveCalls {
  /**
   * One solution, or `null` as a proof that there is none. Sizes up to 10,000,000 for an empty
   * board, and up to 10,000 for any other. Above size 64, it may reject with the code `'gave-up'`.
   *
   * @example
   * await queens.solve({ size: 4, queens: [{ row: 0, col: 1 }] }); // [1, 3, 0, 2]
   * await queens.solve({ size: 4, queens: [{ row: 0, col: 0 }] }); // null
   */
  solve(problem: Problem, options?: SolveOptions): Promise<Solution | null>;

  /**
   * The position in a text of up to 128 MB: squares, a list, digits, pairs, a grid, FEN or JSON.
   * A text that can be read in two ways, or holds several boards, is refused as `'ambiguous'`.
   *
   * @example
   * queens.parse('b4 d5').queens; // [{ row: 3, col: 3 }, { row: 4, col: 1 }]
   */
  parse(text: string, options?: ParseOptions): ParsedBoard;

  /**
   * Every position in a text. One that holds none is refused.
   *
   * @example
   * queens.parseAll('2413\n3142').length; // 2
   */
  parseAll(text: string, options?: ParseOptions): ParsedBoard[];
}
