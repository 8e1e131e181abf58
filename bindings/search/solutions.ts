import type { Solution } from '../api/board.ts';
import type { Core } from '../core/instance.ts';
import { ORDERS, unpackNumbers } from '../core/packing.ts';
import { readProblem, readSize, readUnique } from '../input/boards.ts';
import { choice, optionsOf } from '../input/values.ts';

const LARGEST_BATCH = 512;

function* eachSolution(
  core: Core,
  place: Uint8Array,
  size: number,
): Generator<Solution, undefined> {
  for (let batch = 1; ; batch = Math.min(2 * batch, LARGEST_BATCH)) {
    const packed = core.readSolutions(place, batch);
    if (packed.length === 0) return;
    for (let start = 0; start < packed.length; start += size) {
      yield unpackNumbers(packed, start, size);
    }
  }
}

export function solutions(
  core: Core,
  problem: unknown,
  options?: unknown,
): IterableIterator<Solution, undefined> {
  const board = readProblem(problem, { call: 'solutions', size: 32 });
  const { order, unique } = optionsOf(options, 'solutions', ['order', 'unique']);
  const place = core.startSolutions(
    board,
    choice(order, 'order', ORDERS),
    readUnique(unique, board),
  );
  return eachSolution(core, place, board.size);
}

export function solveNQueens(core: Core, n: unknown): string[][] {
  const size = readSize(n, { call: 'solveNQueens', size: 14 });
  const rows = Array.from({ length: size }, (_, col) => `${'.'.repeat(col)}Q`.padEnd(size, '.'));
  return Array.from(solutions(core, size), (solution) =>
    solution.map((col) => rows[col] as string),
  );
}
