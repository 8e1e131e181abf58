import { signal } from '@preact/signals';
import { type Board, limits, type Queens, type Solution } from 'nqueens-wasm';
import { type Listing, listing, nextSolution } from '../../background/listing.ts';

/** A board too large to list is solved afresh for each solution, with this many tries for a new one. */
const MOST_TRIES = 8;

export interface StepperState {
  /** `'finished'` proves that there are no more, and `'unsure'` does not. */
  phase: 'idle' | 'searching' | 'found' | 'finished' | 'unsure';
  /** The latest solution, and how many there have been. */
  solution?: Solution;
  count: number;
}

/** Goes through the solutions of one board. The first comes from `solve`, which is quick on any. */
export class Stepper {
  readonly state = signal<StepperState>({ phase: 'idle', count: 0 });
  readonly #engine: Queens;
  readonly #board: Board;
  readonly #seen = new Set<string>();
  #stop = new AbortController();
  #listing: Listing | undefined;
  #seed = 0;

  constructor(engine: Queens, board: Board) {
    this.#engine = engine;
    this.#board = board;
  }

  async next(): Promise<void> {
    const { signal } = this.#stop;
    const before = this.state.peek();
    const isFirst = before.count === 0;
    const canList = this.#board.size <= limits.solutions;
    this.state.value = { ...before, phase: 'searching' };
    try {
      const solution = await (isFirst || !canList ? this.#solveAnew(signal) : this.#list(signal));
      signal.throwIfAborted();
      this.#seen.add(String(solution));
      this.state.value = solution
        ? { phase: 'found', solution, count: before.count + 1 }
        : { ...before, phase: isFirst || canList ? 'finished' : 'unsure' };
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  reset(): void {
    this.#stop.abort();
    this.#stop = new AbortController();
    this.#listing = undefined;
    this.#seed = 0;
    this.#seen.clear();
    this.state.value = { phase: 'idle', count: 0 };
  }

  async #solveAnew(signal: AbortSignal): Promise<Solution | null> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const solution = await this.#engine.solve(this.#board, { signal, seed: this.#seed++ });
      if (!solution || !this.#seen.has(String(solution))) return solution;
    }
    return null;
  }

  async #list(signal: AbortSignal): Promise<Solution | undefined> {
    this.#listing ??= listing(this.#engine.solutions(this.#board), 1);
    const solution = await nextSolution(this.#listing, signal);
    return solution && this.#seen.has(String(solution)) ? this.#list(signal) : solution;
  }
}
