import type { Board, Line, Order, Solution, Square } from './board.ts';

export interface SolutionsOptions {
  /** `'rows'` by default. */
  order?: Order;
  /** Only the first solution of each symmetry class. The board must be empty. */
  unique?: boolean;
}

/** Bounds a call that keeps the thread until it returns. */
export interface TimeLimit {
  /**
   * After about this many milliseconds, the call returns with what it has done. It always does a
   * little, and the same call again goes on from there.
   */
  timeout?: number;
}

/**
 * The solutions of a board, found as they are asked for. `next` searches for as long as it takes.
 *
 * @example
 * const list = queens.solutions(24);
 * const found = [];
 * while (found.length === 0 && !list.isFinished) found.push(...list.nextBatch(1, { timeout: 10 }));
 * found[0].slice(0, 3); // [0, 2, 4]
 */
export interface SolutionList extends IterableIterator<Solution, undefined> {
  /** Takes up to `count` solutions. It gives fewer, perhaps none, at the end or after `timeout`. */
  nextBatch(count: number, options?: TimeLimit): Solution[];
  /** Whether the list is known to have no more. */
  readonly isFinished: boolean;
}

/**
 * The first six are complete: they find the same solutions, on boards up to 32. The last four are
 * local searches: they look for one solution, on boards up to 64, use `seed`, and may give up.
 *
 * @example
 * queens.steps(8, { algorithm: 'forward-checking' }).seek(Infinity).counts.place; // 88
 */
export type Algorithm =
  | 'backtracking'
  | 'permutations'
  | 'forward-checking'
  | 'most-constrained'
  | 'arc-consistency'
  | 'backjumping'
  | 'min-conflicts'
  | 'annealing'
  | 'hill-climbing'
  | 'genetic';

export interface AlgorithmInfo {
  readonly name: Algorithm;
  /** Whether it improves full boards, and so finds one solution at most and may give up. */
  readonly isLocal: boolean;
  /** Of a classic board. */
  readonly largestSize: number;
}

/** The numbers that tune a local search. Each is refused by an algorithm that it is not for. */
export interface Tuning {
  /** For every local search: the most attempts before it gives up, 100 by default. */
  attempts?: number;
  /** For hill climbing: the most moves in a row that leave the conflicts level, 0 by default. */
  sideways?: number;
  /** For annealing: the first temperature, 0.6 by default. */
  temperature?: number;
  /** For annealing: the temperature's factor in each round, `1 - 0.04 / size ** 2` by default. */
  cooling?: number;
  /** For a genetic search: the number of individuals, 40 by default. */
  population?: number;
  /** For a genetic search: the chance that a child has one queen moved, 0.8 by default. */
  mutation?: number;
}

export interface StepsOptions extends Tuning {
  /** `'backtracking'` by default. */
  algorithm?: Algorithm;
  /** `'rows'` by default. */
  order?: Order;
  /** Stop at the `'first'` solution (the default), or go through `'all'`, which a local search refuses. */
  until?: 'first' | 'all';
  /** For algorithms that use chance: a whole number below 2^32, 0 by default. */
  seed?: number;
  /**
   * For hill climbing, min-conflicts and annealing: the first attempt begins with these queens, one
   * in each row, or in each column with that `order`. They move, unlike the given ones, which may
   * be left out.
   */
  start?: Board | Solution;
}

export type Step =
  /** A square is looked at. */
  | { type: 'try'; row: number; col: number }
  /** It is attacked along `line`, and `by` is the earliest queen to attack it. */
  | { type: 'conflict'; row: number; col: number; line: Line; by: Square }
  /** It is blocked. */
  | { type: 'conflict'; row: number; col: number; line: 'blocked'; by?: undefined }
  /** A queen goes there. It is safe, except that `'permutations'` has not looked yet. */
  | { type: 'place'; row: number; col: number }
  /**
   * A row, or a column, has no squares left to try. In backjumping, `conflictSet` has the queens to
   * blame, in the order they were placed, and the search goes back to the last of them.
   */
  | { type: 'deadEnd'; row: number; col?: undefined; conflictSet?: Square[] }
  | { type: 'deadEnd'; col: number; row?: undefined; conflictSet?: Square[] }
  /** The latest queen is taken back. Backjumping jumps over her line unless she is in `conflictSet`. */
  | { type: 'remove'; row: number; col: number; conflictSet?: Square[] }
  /** The board is full. */
  | { type: 'solution'; solution: Solution }
  /** Look-ahead rules these out, as the queen on `by` attacks them. */
  | { type: 'prune'; squares: Square[]; by: Square; wouldEmpty?: undefined }
  /** Look-ahead rules these out, as each attacks every free square of the line `wouldEmpty`. */
  | {
      type: 'prune';
      squares: Square[];
      wouldEmpty: { row: number; col?: undefined } | { col: number; row?: undefined };
      by?: undefined;
    }
  /** Local search moves a queen, which leaves `conflicts` pairs of queens attacking each other. */
  | { type: 'move'; from: Square; to: Square; conflicts: number; temperature?: number }
  /**
   * Local search starts, or starts again, with these queens, the given ones first. In a genetic
   * search they are the fittest individual of a random population.
   */
  | { type: 'restart'; queens: Square[] }
  /** Two individuals are picked by their fitness. These are their places in `state.population`. */
  | { type: 'select'; parents: [number, number] }
  /** Their child has `cut` lines of the first parent, and the rest of the second. */
  | { type: 'crossover'; parents: [number, number]; cut: number; conflicts: number }
  /** One queen of the child moves at random. */
  | { type: 'mutate'; from: Square; to: Square; conflicts: number }
  /** The child is finished, and joins `state.children`. */
  | { type: 'child'; queens: Square[]; conflicts: number }
  /** The children become the population, and the fittest of them has `conflicts`. */
  | { type: 'generation'; generation: number; conflicts: number };

/**
 * `'solved'`: stopped at the first solution. `'exhausted'`: tried everything, and `counts.solution`
 * says what it found. `'gave-up'`: a search that cannot try everything reached its limit.
 */
export type Outcome = 'running' | 'solved' | 'exhausted' | 'gave-up';

/** A square that the queen of its line could move to, and the `conflicts` that would be left. */
export interface Move extends Square {
  conflicts: number;
}

/** One of the boards of a genetic search. */
export interface Individual {
  /** The column of each row's queen. With `order: 'columns'`, the row of each column's queen. */
  columns: number[];
  /** The pairs of its queens that attack each other. */
  conflicts: number;
}

/** How a child is made, as far as that has got. */
export interface Breeding {
  parents: [number, number];
  cut?: number;
  mutation?: { from: Square; to: Square };
}

export interface TraceState {
  /** How many steps have been taken. */
  index: number;
  /**
   * The given queens, then the others in the order they were placed. A genetic search shows the child
   * that it is making, which begins as its first parent, and between generations the fittest.
   */
  queens: Square[];
  /**
   * The squares that are empty, not blocked and not attacked. For an algorithm that looks ahead, the
   * squares that it has not ruled out: a `prune` step takes its squares from here.
   */
  free: Square[];
  /** How many of the steps were of each type. */
  counts: Record<Step['type'], number>;
  /**
   * How many times two squares were compared to see if queens on them would attack each other. Unlike
   * steps, this measures the work of every algorithm in the same unit.
   */
  checks: number;
  outcome: Outcome;
  /** In backjumping: for each row, or each column, the queens that it blames so far. */
  conflictSets?: Square[][];
  /** In local search: how many pairs of queens attack each other. */
  conflicts?: number;
  /**
   * In local search: `attackers[row][col]` of the queens that it moves attack that square. The queen
   * who could move there is not counted. Given queens count only on the squares of a `start`.
   */
  attackers?: number[][];
  /** In hill climbing: every move that it weighs, in reading order. */
  moves?: Move[];
  /** In hill climbing: the moves among which it chooses. There is none when it is stuck. */
  bestMoves?: Move[];
  /** In annealing. */
  temperature?: number;
  /** In a genetic search, as are the rest. It is empty before the first step. */
  population?: Individual[];
  /** It counts from 0 in each attempt. */
  generation?: number;
  /** For each individual, the chance that it is picked as a parent. */
  chances?: number[];
  /** The next generation, so far. */
  children?: Individual[];
  /** Of the latest child. There is none between generations. */
  breeding?: Breeding;
  /** The conflicts of each generation of this attempt, up to this one. */
  history?: { fewest: number; mean: number }[];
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
  /** The step that led to `state`, however the trace came there. At the start, there is none. */
  readonly step: Step | undefined;
  /** Every number that applies to its algorithm, as it was given or else its default. */
  readonly tuning: Readonly<Tuning>;
  /** Undoes the latest step and returns it, or returns `undefined` at the start. */
  previous(): Step | undefined;
  /**
   * Goes to just after step `index`, or to the end if that comes first, as with `Infinity`. After
   * `timeout` it stops short, at an earlier step whose outcome is `'running'`.
   */
  seek(index: number, options?: TimeLimit): TraceState;
  /** The same for solution `k`, counted from 1. */
  seekSolution(k: number, options?: TimeLimit): TraceState;
  /** Takes up to `count` steps. It gives fewer at the end or after `timeout`. */
  nextBatch(count: number, options?: TimeLimit): Step[];
}
