import { signal } from '@preact/signals';
import type { Square } from 'nqueens-wasm';
import { clamp } from '../../ui/numbers.ts';
import type { Window } from './drawing.ts';

export const CLOSEST_SPAN = 8;
const MOST_ROWS_READ = 300_000;
const MOST_DOTS = 30_000;

/** Which part of a solved board is in view. Places in the view go from 0 to 1 each way. */
export class Camera {
  readonly solution: Int32Array;
  readonly window;

  constructor(solution: Int32Array) {
    this.solution = solution;
    this.window = signal<Window>({ row: 0, col: 0, span: solution.length });
  }

  /** Keeps the place (x, y) over the same square. */
  zoom(factor: number, x = 0.5, y = 0.5): void {
    const { row, col, span } = this.window.value;
    const next = this.#allowed(span / factor);
    this.#show(row + (span - next) * y, col + (span - next) * x, next);
  }

  pan(x: number, y: number): void {
    const { row, col, span } = this.window.value;
    this.#show(row + y * span, col + x * span, span);
  }

  /** Almost all of a huge board is empty, so this heads for the queen nearest the middle. */
  approach(factor: number): void {
    const { row, col, span } = this.window.value;
    const middle = { row: Math.floor(row + span / 2), col: col + span / 2 };
    let [nearest, least] = [middle.row, Infinity];
    for (let away = 0; away < least; away++) {
      for (let side = -1; side <= 1; side += 2) {
        const other = middle.row + side * away;
        const distance = Math.max(away, Math.abs((this.solution[other] ?? Infinity) - middle.col));
        if (distance < least) [nearest, least] = [other, distance];
      }
    }
    const next = this.#allowed(span / factor);
    const corner = (line: number): number => Math.round(line + 0.5 - next / 2);
    this.#show(corner(nearest), corner(this.solution[nearest] as number), next);
  }

  /** The queens in view, or an even sample where they are too many to tell apart. */
  visible(): { queens: Square[]; isSample: boolean } {
    const { row: top, col: left, span } = this.window.value;
    // Odd, as the formula's queens alternate between two lines.
    const stride = (count: number, most: number): number => Math.ceil(count / most) | 1;
    const rowStep = stride(span, MOST_ROWS_READ);
    const rows: number[] = [];
    for (let row = Math.floor(top / rowStep) * rowStep; row < top + span; row += rowStep) {
      const col = this.solution[row] as number;
      if (col > left - 1 && col < left + span) rows.push(row);
    }
    const step = stride(rows.length, MOST_DOTS);
    const queens = rows
      .filter((row) => (row / rowStep) % step === 0)
      .map((row) => ({ row, col: this.solution[row] as number }));
    return { queens, isSample: rowStep * step > 1 };
  }

  #allowed(span: number): number {
    return clamp(span, CLOSEST_SPAN, this.solution.length);
  }

  #show(row: number, col: number, span: number): void {
    const last = this.solution.length - span;
    this.window.value = { row: clamp(row, 0, last), col: clamp(col, 0, last), span };
  }
}
