import type { Solution } from '../api/board.ts';
import { type Core, instantiate } from '../core/instance.ts';
import { isEmpty, type PackedBoard, unpackNumbers } from '../core/packing.ts';
import { Slices } from '../core/slices.ts';
import { QueensError } from '../errors.ts';
import { HUGE_SIZE, readProblem, readSize } from '../input/boards.ts';
import { optionsOf, seedOf, signalOf, withCommas } from '../input/values.ts';

const COMPLETE_SIZE = 64;
const CONSTRAINED = { call: 'solve with given queens or blocked squares', size: 10_000 };

/** WebAssembly memory never shrinks, so a job that may take megabytes gets an instance to drop. */
const needsOwnMemory = (board: PackedBoard): boolean =>
  board.size > (isEmpty(board) ? 100_000 : COMPLETE_SIZE);

export async function solve(
  shared: Core,
  module: WebAssembly.Module,
  problem: unknown,
  options: unknown,
): Promise<Solution | null> {
  const board = readProblem(problem, { call: 'solve', size: HUGE_SIZE });
  if (!isEmpty(board)) readSize(board.size, CONSTRAINED);
  const given = optionsOf(options, 'solve', ['seed', 'signal']);
  const seed = seedOf(given.seed);
  const signal = signalOf(given.signal);

  const slices = new Slices(signal);
  const core = needsOwnMemory(board) ? await instantiate(module) : shared;
  const job = new core.SolveJob(board, seed);
  try {
    do {
      if (slices.isOver) await slices.next();
    } while (job.advance());
    signal?.throwIfAborted();
    if (job.gaveUp()) {
      throw new QueensError(
        'gave-up',
        `The search gave up on this board of size ${withCommas(board.size)}: it found no solution, ` +
          `and no proof that there is none. Another seed may find one. Up to size ${COMPLETE_SIZE} it never gives up.`,
      );
    }
    const packed = job.solution();
    return packed.length > 0 ? unpackNumbers(packed) : null;
  } finally {
    job.delete();
  }
}
