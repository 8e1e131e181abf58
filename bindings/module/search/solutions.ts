import type { Solution } from '../api/board.ts';
import { limits } from '../api/limits.ts';
import type { SolutionList } from '../api/search.ts';
import { namesOf } from '../core/enums.ts';
import type { Core } from '../core/instance.ts';
import { NO_NUMBERS, toCore, unpackNumbers } from '../core/packing.ts';
import { readProblem, readSize, readUnique } from '../input/boards.ts';
import { choice, optionsOf, wholeNumber } from '../input/values.ts';
import { readDeadline } from './deadline.ts';

const LARGEST_BATCH = 512;

/** A place in the list. Solutions cross from the core in batches, as a call is costly. */
class Cursor {
  readonly #core: Core;
  readonly #place: Uint8Array;
  readonly #size: number;
  #packed: Int32Array = NO_NUMBERS;
  #start = 0;
  #batch = 1;
  isFinished = false;

  constructor(core: Core, place: Uint8Array, size: number) {
    this.#core = core;
    this.#place = place;
    this.#size = size;
  }

  /** The next solution that is at hand, if any. */
  take(): Solution | undefined {
    if (this.#start === this.#packed.length) return undefined;
    this.#start += this.#size;
    return unpackNumbers(this.#packed, this.#start - this.#size, this.#size);
  }

  /** Searches for a moment, once all that was at hand is taken. */
  search(): void {
    this.#packed = this.#core.readSolutions(this.#place, this.#batch);
    this.#start = 0;
    if (this.#packed.length > 0) this.#batch = Math.min(2 * this.#batch, LARGEST_BATCH);
    else this.isFinished = this.#core.areSolutionsFinished(this.#place);
  }
}

function* eachSolution(cursor: Cursor): Generator<Solution, undefined> {
  try {
    while (!cursor.isFinished) {
      const solution = cursor.take();
      if (solution) yield solution;
      else cursor.search();
    }
  } finally {
    // Leaving a loop early ends a generator, and so the list.
    cursor.isFinished = true;
  }
}

function nextBatch(cursor: Cursor, count: unknown, options: unknown): Solution[] {
  const most = wholeNumber(count, 'The number of solutions', 0);
  const isLate = readDeadline(options, 'nextBatch');
  const batch: Solution[] = [];
  for (let hasSearched = false; batch.length < most && !cursor.isFinished; ) {
    const solution = cursor.take();
    if (solution) {
      batch.push(solution);
    } else {
      if (hasSearched && isLate()) break;
      cursor.search();
      hasSearched = true;
    }
  }
  return batch;
}

export function solutions(core: Core, problem: unknown, options?: unknown): SolutionList {
  const board = readProblem(problem, { call: 'solutions', size: limits.solutions });
  const { order, unique } = optionsOf(options, 'solutions', ['order', 'unique']);
  const place = core.startSolutions(
    toCore(core, board),
    core.Order[choice(order, 'order', namesOf(core.Order))],
    readUnique(unique, board),
  );
  const cursor = new Cursor(core, place, board.size);
  return Object.defineProperties(eachSolution(cursor), {
    nextBatch: { value: (count: unknown, limit: unknown) => nextBatch(cursor, count, limit) },
    isFinished: { get: () => cursor.isFinished },
  }) as Generator<Solution, undefined> & SolutionList;
}

export function solveNQueens(core: Core, n: unknown): string[][] {
  const size = readSize(n, { call: 'solveNQueens', size: 14 });
  const rows = Array.from({ length: size }, (_, col) => `${'.'.repeat(col)}Q`.padEnd(size, '.'));
  return Array.from(solutions(core, size), (solution) =>
    solution.map((col) => rows[col] as string),
  );
}
