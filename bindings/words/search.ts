import type { Attack, NormalBoard, Order, Square } from '../module/api/board.ts';
import type { Queens } from '../module/api/queens.ts';
import type { AlgorithmInfo, StepsOptions, Trace, Tuning } from '../module/api/search.ts';
import { lineOf, squaresOn } from './lines.ts';

/** The options of `steps` that only some local searches take. */
export type Knobs = Pick<StepsOptions, 'start' | keyof Tuning>;

export interface SearchSettings extends Required<Pick<StepsOptions, 'order' | 'until' | 'seed'>> {
  board: NormalBoard;
  knobs: Knobs;
}

/** One method on one board, with the engine that runs it and knows the board's rules. */
export class Search<Method extends AlgorithmInfo = AlgorithmInfo> {
  readonly engine: Queens;
  readonly method: Method;
  readonly board: NormalBoard;
  readonly order: Order;
  readonly until: SearchSettings['until'];
  readonly seed: number;
  readonly knobs: Knobs;
  #openSquares: Square[] | undefined;

  constructor(
    engine: Queens,
    method: Method,
    { board, order, until, seed, knobs }: SearchSettings,
  ) {
    this.engine = engine;
    this.method = method;
    this.board = board;
    this.order = order;
    this.until = method.isLocal ? 'first' : until;
    this.seed = seed;
    this.knobs = knobs;
  }

  get options(): StepsOptions {
    const { method, order, until, seed, knobs } = this;
    return { algorithm: method.name, order, until, seed, ...knobs };
  }

  startTrace(changes?: StepsOptions): Trace {
    return this.engine.steps(this.board, { ...this.options, ...changes });
  }

  /** Where it may put a queen: the squares that are not blocked, and that no given queen attacks. */
  get openSquares(): Square[] {
    this.#openSquares ??= this.startTrace().state.free;
    return this.#openSquares;
  }

  /** The squares that these queens attack, each with its earliest attacker. */
  attacksBy(queens: Square[]): Attack[] {
    return this.engine.attacks({ ...this.board, queens });
  }

  /** Every attack on a square, but for that of the queen who would move there. */
  attacksOn({ row, col }: Square, queens: Square[]): Attack[] {
    const movers = squaresOn(lineOf({ row, col }, this.order), queens);
    const others = queens.filter((queen) => !movers.includes(queen));
    return this.engine.attacks({ ...this.board, queens: others }, { row, col });
  }
}
