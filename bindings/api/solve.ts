import type { Problem, Solution } from './board.ts';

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
}
