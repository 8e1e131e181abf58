import { signal } from '@preact/signals';
import type { NormalBoard, Solution } from 'nqueens-wasm';
import { engine } from '../../shell/engine.ts';
import { squaresOf } from '../../widgets/board/squares.ts';

export interface SolverState {
  phase: 'idle' | 'searching' | 'found' | 'finished';
  /** The latest solution, and how many there have been. */
  solution?: Solution;
  count: number;
}

/**
 * Every solution once, from `solve` alone, which is quick on any board and can be cancelled. Any
 * other solution keeps some queens of the first, from the top, and then differs (Lawler, 1972).
 */
async function* eachSolution(
  board: NormalBoard,
  signal: AbortSignal,
): AsyncGenerator<Solution, undefined> {
  const solution = await engine.solve(board, { signal, seed: board.blocked.length });
  if (!solution) return;
  yield solution;
  const added = squaresOf(solution).filter(
    ({ row }) => !board.queens.some((queen) => queen.row === row),
  );
  for (const [index, queen] of added.entries()) {
    const queens = [...board.queens, ...added.slice(0, index)];
    yield* eachSolution({ size: board.size, queens, blocked: [...board.blocked, queen] }, signal);
  }
}

/** Goes through the solutions of one board. */
export class Solver {
  readonly state = signal<SolverState>({ phase: 'idle', count: 0 });
  #stop = new AbortController();
  #solutions: AsyncGenerator<Solution, undefined> | undefined;

  async next(board: NormalBoard): Promise<void> {
    const { signal } = this.#stop;
    const before = this.state.peek();
    this.#solutions ??= eachSolution(board, signal);
    this.state.value = { ...before, phase: 'searching' };
    try {
      const { value: solution } = await this.#solutions.next();
      signal.throwIfAborted();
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
    this.#solutions = undefined;
    this.state.value = { phase: 'idle', count: 0 };
  }
}
