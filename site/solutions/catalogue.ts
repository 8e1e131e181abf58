import { batch, signal } from '@preact/signals';
import type { Board, Queens, Solution, Square } from 'nqueens-wasm';
import { listing } from '../background/listing.ts';
import { inSlices } from '../ui/slices.ts';
import { isPlainBoard } from '../widgets/board/boards.ts';

const BATCH = 128;

export interface Filter {
  isUniqueOnly: boolean;
  through: Square[];
  /** Whether a solution has to pass through every one of those squares, or just one. */
  match: 'all' | 'any';
  avoiding: Square[];
}

/** The rank of each file, from 0. Solutions in 'columns' order have these in ascending order. */
function ranksOf(solution: Solution): number[] {
  const ranks = new Array<number>(solution.length);
  solution.forEach((col, row) => {
    ranks[col] = solution.length - 1 - row;
  });
  return ranks;
}

/** Every solution of one empty board, in 'columns' order. It fills in the background, front first. */
export class Catalogue {
  readonly engine: Queens;
  readonly board: Board;
  readonly size: number;
  /** Whether unique solutions are on offer, as they are under the classic rules alone. */
  readonly hasUniques: boolean;
  /** How many solutions are in so far. */
  readonly length = signal(0);
  readonly #isComplete = signal(false);
  /** For each solution, the index of the first of its turns and mirrors. */
  readonly #classes: number[] = [];
  #ranks = new Uint8Array(0);

  constructor(engine: Queens, board: Board) {
    this.engine = engine;
    this.board = board;
    this.size = board.size;
    this.hasUniques = isPlainBoard(board);
  }

  get isComplete(): boolean {
    return this.#isComplete.value;
  }

  /** How many there will be, if that is known yet. */
  get total(): number | undefined {
    if (this.isComplete) return this.length.value;
    return this.hasUniques ? Number(this.engine.published(this.size)?.total) : undefined;
  }

  async fill(stop: AbortSignal): Promise<void> {
    // Each new length has the list filtered again, so it is announced only when it has doubled.
    const total = await inSlices(this.#list(), stop, (length) => {
      if (length >= 2 * this.length.peek()) this.length.value = length;
    });
    batch(() => {
      this.length.value = total;
      this.#isComplete.value = true;
    });
  }

  solutionAt(index: number): Solution {
    const solution = new Array<number>(this.size);
    for (let col = 0; col < this.size; col++) solution[this.#rowAt(index, col)] = col;
    return solution;
  }

  /** Tells the unique solutions of a list: those that are the first of their class in it. */
  uniqueAmong(indices: Uint32Array): (index: number) => boolean {
    const firsts = new Int32Array(this.#classes.length).fill(-1);
    const classOf = (index: number): number => this.#classes[index] as number;
    for (const index of indices) if (firsts[classOf(index)] === -1) firsts[classOf(index)] = index;
    return (index) => firsts[classOf(index)] === index;
  }

  /** The one among `indices` that is a turn or a mirror of this solution. */
  likeOf(index: number, indices: Uint32Array): number | undefined {
    return indices.find((other) => this.#classes[other] === this.#classes[index]);
  }

  /** The index of a solution, if it is in so far. */
  indexOf(solution: Solution): number | undefined {
    return this.#indexAmong(this.length.value, solution);
  }

  #indexAmong(length: number, solution: Solution): number | undefined {
    const ranks = ranksOf(solution);
    for (let low = 0, high = length; low < high; ) {
      const middle = (low + high) >> 1;
      const order = this.#compare(middle, ranks);
      if (order === 0) return middle;
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return undefined;
  }

  /** The indices that pass the filter, ascending. A class is shown by its first member that fits. */
  select(filter: Filter): Uint32Array {
    const fitting = this.#fitting(filter);
    return filter.isUniqueOnly ? fitting.filter(this.uniqueAmong(fitting)) : fitting;
  }

  /** The squares that are used by at least one solution that fits the filter's squares. */
  squaresUsedUnder(filter: Filter): Square[] {
    const indices = this.#fitting(filter);
    const used: Square[] = [];
    for (let col = 0; col < this.size; col++) {
      const rows = new Uint8Array(this.size);
      for (const index of indices) rows[this.#rowAt(index, col)] = 1;
      rows.forEach((isUsed, row) => {
        if (isUsed) used.push({ row, col });
      });
    }
    return used;
  }

  #fitting({ through, match, avoiding }: Filter): Uint32Array {
    const length = this.length.value;
    const selected = new Uint32Array(length);
    let count = 0;
    let index = 0;
    const isUsed = ({ row, col }: Square): boolean => this.#rowAt(index, col) === row;
    const needsAll = match === 'all' || through.length === 0;
    for (; index < length; index++) {
      const passes = needsAll ? through.every(isUsed) : through.some(isUsed);
      if (passes && !avoiding.some(isUsed)) selected[count++] = index;
    }
    return selected.subarray(0, count);
  }

  #rowAt(index: number, col: number): number {
    return this.size - 1 - (this.#ranks[index * this.size + col] as number);
  }

  #compare(index: number, ranks: number[]): number {
    for (let col = 0; col < this.size; col++) {
      const difference = (this.#ranks[index * this.size + col] as number) - (ranks[col] as number);
      if (difference !== 0) return difference;
    }
    return 0;
  }

  #store(index: number, solution: Solution): void {
    if (index * this.size === this.#ranks.length) {
      const larger = new Uint8Array((2 * index + 1) * this.size);
      larger.set(this.#ranks);
      this.#ranks = larger;
    }
    this.#ranks.set(ranksOf(solution), index * this.size);
  }

  *#list(): Generator<number, number> {
    let length = 0;
    const solutions = this.engine.solutions(this.board, { order: 'columns' });
    for (const solution of listing(solutions, BATCH)) {
      if (solution) {
        this.#store(length++, solution);
        const first = this.engine.canonical(solution, { order: 'columns' });
        this.#classes.push(this.#indexAmong(length, first) as number);
      }
      if (!solution || length % BATCH === 0) yield length;
    }
    return length;
  }
}
