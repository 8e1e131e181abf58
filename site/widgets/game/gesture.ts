import { chessName, type Square } from 'nqueens-wasm';
import { type Game, isClue } from './game.ts';
import { type Change, CROSS, NOTHING, type Placed, QUEEN } from './moves.ts';

/** A place on or off the board, measured in squares from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** A finger that rolls less than this, in squares, is still tapping. */
const SLACK = 0.45;

/** From a pointer's going down to its coming up: a tap, a queen's drag or a swipe of crosses. */
export class Gesture {
  readonly #game: Game;
  readonly #position: Placed;
  readonly #start: Point;
  readonly #swept = new Set<string>();
  #latest: Point;

  /** The square where it began. */
  readonly origin: string;
  readonly isOnQueen: boolean;
  isTap = true;

  constructor(game: Game, position: Placed, start: Point) {
    this.#game = game;
    this.#position = position;
    this.#start = this.#latest = start;
    this.origin = this.#nameAt(start) ?? '';
    this.isOnQueen = position.get(this.origin) === QUEEN;
    this.#swept.add(this.origin);
  }

  /** A long press starts a swipe on the spot. On a queen it is only a slow tap or drag. */
  hold(): void {
    if (!this.isOnQueen) this.isTap = false;
  }

  moveTo(point: Point): void {
    const { x, y } = this.#latest;
    const hasLeft = this.#nameAt(point) !== this.origin;
    const distance = Math.hypot(point.x - this.#start.x, point.y - this.#start.y);
    if (this.isTap && !(hasLeft && distance > SLACK)) return;
    this.isTap = false;
    this.#latest = point;
    // A quick swipe is reported squares apart. Steps of about a square follow a diagonal cleanly.
    const steps = Math.ceil(Math.max(Math.abs(point.x - x), Math.abs(point.y - y), 1));
    for (let step = 1; step <= steps; step++) {
      const part = step / steps;
      const name = this.#nameAt({ x: x + (point.x - x) * part, y: y + (point.y - y) * part });
      if (name) this.#swept.add(name);
    }
  }

  /** The move that letting go now would make, unless this is a tap. */
  get changes(): Change[] {
    if (this.isTap) return [];
    const markOn = (name: string) => this.#position.get(name) ?? NOTHING;
    const isOpen = (name: string): boolean => !isClue(this.#game, name) && markOn(name) !== QUEEN;
    if (this.isOnQueen) {
      const target = this.#nameAt(this.#latest);
      const lift: Change = `${NOTHING}${this.origin}`;
      if (target === undefined) return [lift];
      return isOpen(target) ? [lift, `${QUEEN}${target}`] : [];
    }
    const mark = markOn(this.origin) === CROSS ? NOTHING : CROSS;
    return [...this.#swept].filter(isOpen).map((name): Change => `${mark}${name}`);
  }

  #nameAt({ x, y }: Point): string | undefined {
    const { size } = this.#game;
    const square: Square = { row: Math.floor(y), col: Math.floor(x) };
    return Math.min(x, y) >= 0 && Math.max(x, y) < size ? chessName(square, size) : undefined;
  }
}
