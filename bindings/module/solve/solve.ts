import type { Solution } from '../api/board.ts';
import { limits } from '../api/limits.ts';
import { type Core, instantiate } from '../core/instance.ts';
import { finish } from '../core/jobs.ts';
import { isEmpty, type PackedBoard, unpackNumbers } from '../core/packing.ts';
import { Slices } from '../core/slices.ts';
import { QueensError } from '../errors.ts';
import { HUGE_SIZE, readProblem, readSize, readSquares } from '../input/boards.ts';
import { isRecord, optionsOf, seedOf, signalOf, withCommas } from '../input/values.ts';

const COMPLETE_SIZE = 64;
const EMPTY = { call: 'solve', size: HUGE_SIZE };
const CONSTRAINED = { call: 'solve with given queens or blocked squares', size: limits.solve };

/** WebAssembly memory never shrinks, so a job that may take megabytes gets an instance to drop. */
const needsOwnMemory = (board: PackedBoard): boolean =>
  board.size > (isEmpty(board) ? 100_000 : COMPLETE_SIZE);

/** Checking millions of blocked squares in one go would hold the thread for too long. */
async function readInSlices(problem: unknown, slices: Slices): Promise<PackedBoard> {
  const PIECE = 50_000;
  const all = isRecord(problem) && problem.blocked;
  if (!Array.isArray(all) || all.length <= PIECE) return readProblem(problem, EMPTY);
  const board = readProblem({ ...(problem as object), blocked: undefined }, CONSTRAINED);
  const blocked = new Int32Array(2 * all.length);
  for (let first = 0; 2 * first < blocked.length; first += PIECE) {
    const piece = all.slice(first, Math.min(first + PIECE, blocked.length / 2));
    blocked.set(readSquares(piece, 'blocked', board.size, first), 2 * first);
    if (slices.isOver) await slices.next();
  }
  return { ...board, blocked };
}

export async function solve(
  shared: Core,
  module: WebAssembly.Module,
  problem: unknown,
  options: unknown,
): Promise<Solution | null> {
  const given = optionsOf(options, 'solve', ['seed', 'signal']);
  const seed = seedOf(given.seed);
  const signal = signalOf(given.signal);
  const slices = new Slices(signal);
  const board = await readInSlices(problem, slices);
  if (!isEmpty(board)) readSize(board.size, CONSTRAINED);

  // Under a limit on address space, there may be room for one instance only.
  const core = needsOwnMemory(board) ? await instantiate(module).catch(() => shared) : shared;
  if (slices.isOver) await slices.next();
  const job = new core.SolveJob(board, seed);
  try {
    await finish(job, slices);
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
