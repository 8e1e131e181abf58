import { signal } from '@preact/signals';
import { type Board, limits, type NormalBoard, type Queens, type Solution } from 'nqueens-wasm';
import { squaresOf } from '../../../bindings/teaching/index.ts';
import { type Listing, listing, nextSolution } from '../../background/listing.ts';

export interface StepperState {
  phase: 'idle' | 'searching' | 'found' | 'finished';
  /** The latest solution, and how many there have been. */
  solution?: Solution;
  count: number;
}

/** Goes through the solutions of one board. The first comes from `solve`, which is quick on any. */
export class Stepper {
  readonly state = signal<StepperState>({ phase: 'idle', count: 0 });
  readonly #engine: Queens;
  readonly #board: NormalBoard;
  readonly #seen = new Set<string>();
  #stop = new AbortController();
  #listing: Listing | undefined;
  /** Boards that share out the unseen solutions, for a board too large to list. */
  #parts: NormalBoard[];

  constructor(engine: Queens, board: Board) {
    this.#engine = engine;
    this.#board = engine.boardOf(board);
    this.#parts = [this.#board];
  }

  async next(): Promise<void> {
    const { signal } = this.#stop;
    const before = this.state.peek();
    const isFirst = before.count === 0;
    const canList = this.#board.size <= limits.solutions;
    this.state.value = { ...before, phase: 'searching' };
    try {
      const solution = await (isFirst || !canList ? this.#solvePart(signal) : this.#list(signal));
      signal.throwIfAborted();
      this.#seen.add(String(solution));
      this.state.value = solution
        ? { phase: 'found', solution, count: before.count + 1 }
        : { ...before, phase: 'finished' };
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  reset(): void {
    this.#stop.abort();
    this.#stop = new AbortController();
    this.#listing = undefined;
    this.#parts = [this.#board];
    this.#seen.clear();
    this.state.value = { phase: 'idle', count: 0 };
  }

  /** Any other solution keeps some queens of this one, from the top, and then differs (Lawler, 1972). */
  async #solvePart(signal: AbortSignal): Promise<Solution | undefined> {
    for (let part = this.#parts.pop(); part; part = this.#parts.pop()) {
      const { queens, blocked } = part;
      const solution = await this.#engine.solve(part, { signal, seed: blocked.length });
      signal.throwIfAborted();
      if (!solution) continue;
      const added = squaresOf(solution).filter(({ row }) =>
        queens.every((some) => some.row !== row),
      );
      for (let differing = added.pop(); differing; differing = added.pop()) {
        this.#parts.push({
          ...part,
          queens: [...queens, ...added],
          blocked: [...blocked, differing],
        });
      }
      return solution;
    }
    return undefined;
  }

  async #list(signal: AbortSignal): Promise<Solution | undefined> {
    this.#listing ??= listing(this.#engine.solutions(this.#board), 1);
    const solution = await nextSolution(this.#listing, signal);
    return solution && this.#seen.has(String(solution)) ? this.#list(signal) : solution;
  }
}
