import type { Solution } from './board.ts';

/** How a list of answers differs from the list of all solutions. */
export interface Marking {
  /** Whether the answers are every solution, each once, and nothing else. */
  isRight: boolean;
  /** The number of solutions. */
  expected: number;
  /** The solutions that are not among the answers, in search order. */
  missing: Solution[];
  /** The indexes of answers that are a solution given before. */
  repeated: number[];
  /** The indexes of answers that are no solution, whatever their size or shape. */
  invalid: number[];
}
