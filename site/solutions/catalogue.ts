import { signal } from '@preact/signals';
import type { Solution, Square } from 'nqueens-wasm';
import { engine } from '../shell/engine.ts';
import { inSlices } from '../ui/slices.ts';

export const LARGEST_SIZE = 14;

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

/** Every solution of one size, in 'columns' order. It fills in the background, front first. */
export class Catalogue {
  readonly size: number;
  readonly total: number;
  /** How many solutions are in so far. */
  readonly length = signal(0);
  readonly #ranks: Uint8Array;
  readonly #isUnique: Uint8Array;

  constructor(size: number) {
    this.size = size;
    this.total = Number(engine.published(size)?.total);
    this.#ranks = new Uint8Array(this.total * size);
    this.#isUnique = new Uint8Array(this.total);
  }

  get isComplete(): boolean {
    return this.length.value === this.total;
  }

  async fill(stop: AbortSignal): Promise<void> {
    // Each new length has the list filtered again, so it is announced only when it has doubled.
    this.length.value = await inSlices(this.#list(), stop, (length) => {
      if (length >= 2 * this.length.peek()) this.length.value = length;
    });
  }

  solutionAt(index: number): Solution {
    const solution = new Array<number>(this.size);
    for (let col = 0; col < this.size; col++) solution[this.#rowAt(index, col)] = col;
    return solution;
  }

  /** Whether this is the first of its symmetry class. */
  isUnique(index: number): boolean {
    return this.#isUnique[index] === 1;
  }

  /** The index of a solution, if it is in so far. */
  indexOf(solution: Solution): number | undefined {
    const ranks = ranksOf(solution);
    for (let low = 0, high = this.length.value; low < high; ) {
      const middle = (low + high) >> 1;
      const order = this.#compare(middle, ranks);
      if (order === 0) return middle;
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return undefined;
  }

  /** The indices that pass the filter, ascending. */
  select({ isUniqueOnly, through, match, avoiding }: Filter): Uint32Array {
    const length = this.length.value;
    const selected = new Uint32Array(length);
    let count = 0;
    let index = 0;
    const isUsed = ({ row, col }: Square): boolean => this.#rowAt(index, col) === row;
    const needsAll = match === 'all' || through.length === 0;
    for (; index < length; index++) {
      if (isUniqueOnly && !this.isUnique(index)) continue;
      const passes = needsAll ? through.every(isUsed) : through.some(isUsed);
      if (passes && !avoiding.some(isUsed)) selected[count++] = index;
    }
    return selected.subarray(0, count);
  }

  /** The squares that at least one of these solutions uses. */
  squaresUsedBy(indices: Uint32Array): Square[] {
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

  *#list(): Generator<number, number> {
    const uniques = engine.solutions(this.size, { order: 'columns', unique: true });
    let nextUnique = uniques.next().value;
    let length = 0;
    for (const solution of engine.solutions(this.size, { order: 'columns' })) {
      this.#ranks.set(ranksOf(solution), length * this.size);
      if (nextUnique?.every((col, row) => col === solution[row])) {
        this.#isUnique[length] = 1;
        nextUnique = uniques.next().value;
      }
      if (++length % 128 === 0) yield length;
    }
    return length;
  }
}
