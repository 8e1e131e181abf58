import type { Attack, NormalBoard, Order, Queens, Square, Trace } from 'nqueens-wasm';
import { lineOf, squaresOn } from './lines.ts';
import { methodNamed, type SearchMethod } from './methods.ts';
import type { Settings } from './settings.ts';

/** One method on one board, with the engine that runs it and knows the board's rules. */
export class Search {
  readonly engine: Queens;
  readonly board: NormalBoard;
  readonly order: Order;
  readonly method: SearchMethod;
  readonly #settings: Settings;

  constructor(engine: Queens, settings: Settings) {
    this.engine = engine;
    this.board = settings.board;
    this.order = settings.order;
    this.method = methodNamed(engine, settings.algorithm);
    this.#settings = settings;
  }

  startTrace(): Trace {
    const { algorithm, order, seed, until } = this.#settings;
    const options = { algorithm, order, seed };
    return this.engine.steps(this.board, this.method.isLocal ? options : { ...options, until });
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
