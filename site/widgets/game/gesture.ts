import type { Marks, NormalBoard, Square } from 'nqueens-wasm';
import type { Change } from 'nqueens-wasm/game';
import { isAmong } from '../../../bindings/teaching/index.ts';
import { markOn } from './changes.ts';

/** A place on or off the board, measured in squares from its top left corner. */
export interface BoardPoint {
  x: number;
  y: number;
}

/** A finger that rolls less than this, in squares, is still tapping. */
const SLACK = 0.45;

const squareAt = ({ x, y }: BoardPoint): Square => ({ row: Math.floor(y), col: Math.floor(x) });

/** From a pointer's going down to its coming up: a tap, a queen's drag or a swipe of crosses. */
export class Gesture {
  readonly #board: NormalBoard;
  readonly #marks: Marks;
  readonly #start: BoardPoint;
  readonly #swept: Square[];
  #latest: BoardPoint;

  /** The square where it began. */
  readonly origin: Square;
  readonly isOnQueen: boolean;
  isTap = true;

  constructor(board: NormalBoard, marks: Marks, start: BoardPoint) {
    this.#board = board;
    this.#marks = marks;
    this.#start = this.#latest = start;
    this.origin = squareAt(start);
    this.isOnQueen = isAmong(this.origin, marks.queens);
    this.#swept = [this.origin];
  }

  get beganOnBoard(): boolean {
    return this.#isOnBoard(this.origin);
  }

  /** A long press starts a swipe on the spot. On a queen it is only a slow tap or drag. */
  hold(): void {
    if (!this.isOnQueen) this.isTap = false;
  }

  moveTo(point: BoardPoint): void {
    const { x, y } = this.#latest;
    const hasLeft = !isAmong(squareAt(point), [this.origin]);
    const distance = Math.hypot(point.x - this.#start.x, point.y - this.#start.y);
    if (this.isTap && !(hasLeft && distance > SLACK)) return;
    this.isTap = false;
    this.#latest = point;
    // A quick swipe is reported squares apart. Steps of about a square follow a diagonal cleanly.
    const steps = Math.ceil(Math.max(Math.abs(point.x - x), Math.abs(point.y - y), 1));
    for (let step = 1; step <= steps; step++) {
      const part = step / steps;
      const square = squareAt({ x: x + (point.x - x) * part, y: y + (point.y - y) * part });
      if (this.#isOnBoard(square) && !isAmong(square, this.#swept)) this.#swept.push(square);
    }
  }

  /** The move that letting go now would make, unless this is a tap. */
  get changes(): Change[] {
    if (this.isTap) return [];
    const { queens, blocked } = this.#board;
    const taken = [...queens, ...blocked, ...(this.#marks.queens ?? [])];
    if (this.isOnQueen) {
      const target = squareAt(this.#latest);
      const lift: Change = { ...this.origin, mark: 'none' };
      if (!this.#isOnBoard(target)) return [lift];
      return isAmong(target, taken) ? [] : [lift, { ...target, mark: 'queen' }];
    }
    const mark = markOn(this.origin, this.#marks) === 'cross' ? 'none' : 'cross';
    return this.#swept.filter((it) => !isAmong(it, taken)).map((square) => ({ ...square, mark }));
  }

  #isOnBoard({ row, col }: Square): boolean {
    return Math.min(row, col) >= 0 && Math.max(row, col) < this.#board.size;
  }
}
