import type { Line, Order, Solution, Square } from './board.ts';

export interface SolutionsOptions {
  /** `'rows'` by default. */
  order?: Order;
  /** Only the first solution of each symmetry class. The board must be empty. */
  unique?: boolean;
}

export type Algorithm = 'backtracking';

export interface StepsOptions {
  /** `'backtracking'` by default. */
  algorithm?: Algorithm;
  /** `'rows'` by default. */
  order?: Order;
  /** Stop at the `'first'` solution (the default), or go through `'all'` of them. */
  until?: 'first' | 'all';
  /** For algorithms that use chance: a whole number below 2^32, 0 by default. */
  seed?: number;
}

export type Step =
  /** A square is looked at. */
  | { type: 'try'; row: number; col: number }
  /** It is attacked along `line`, and `by` is the earliest queen to attack it. */
  | { type: 'conflict'; row: number; col: number; line: Line; by: Square }
  /** It is blocked. */
  | { type: 'conflict'; row: number; col: number; line: 'blocked'; by?: undefined }
  /** It is safe, and a queen goes there. */
  | { type: 'place'; row: number; col: number }
  /** A row, or a column, has no squares left to try. */
  | { type: 'deadEnd'; row: number; col?: undefined }
  | { type: 'deadEnd'; col: number; row?: undefined }
  /** The latest queen is taken back. */
  | { type: 'remove'; row: number; col: number }
  /** The board is full. */
  | { type: 'solution'; solution: Solution };

/**
 * `'solved'`: stopped at the first solution. `'exhausted'`: tried everything, and `counts.solution`
 * says what it found. `'gave-up'`: a search that cannot try everything reached its limit.
 */
export type Outcome = 'running' | 'solved' | 'exhausted' | 'gave-up';

export interface TraceState {
  /** How many steps have been taken. */
  index: number;
  /** The given queens, then the others in the order they were placed. */
  queens: Square[];
  /** The squares that are empty, not blocked and not attacked. */
  free: Square[];
  /** How many of the steps were of each type. */
  counts: Record<Step['type'], number>;
  outcome: Outcome;
}

/**
 * A search that can be played in both directions. Steps are made on demand and not stored, and
 * leaving a loop early leaves the trace where it was.
 *
 * @example
 * const trace = queens.steps(8);
 * trace.seek(Infinity).index; // 1963
 * trace.previous().type; // 'solution'
 */
export interface Trace extends IterableIterator<Step, undefined> {
  readonly state: TraceState;
  /** Undoes the latest step and returns it, or returns `undefined` at the start. */
  previous(): Step | undefined;
  /** Goes to just after step `index`, or to the end if that comes first. 0 is the start. */
  seek(index: number): TraceState;
  /** Goes to just after solution `k`, counted from 1, or to the end if that comes first. */
  seekSolution(k: number): TraceState;
  /** Takes up to `count` steps. */
  nextBatch(count: number): Step[];
}
