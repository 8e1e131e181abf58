import type { Solution } from '../api/board.ts';
import { limits } from '../api/limits.ts';
import { type Core, instantiate } from '../core/instance.ts';
import { isEmpty, type PackedBoard, toCore, unpackNumbers } from '../core/packing.ts';
import type { Runtime } from '../core/runtime.ts';
import { finish, Slices } from '../core/slices.ts';
import { QueensError } from '../errors.ts';
import { HUGE_SIZE, readColumns, readProblem, readSize, readSquares } from '../input/boards.ts';
import { isRecord, optionsOf, refuse, seedOf, signalOf, withCommas } from '../input/values.ts';

const COMPLETE_SIZE = 64;
const EMPTY = { call: 'solve', size: HUGE_SIZE };
const CONSTRAINED = { call: 'solve with given queens or blocked squares', size: limits.solve };
const OTHER = { call: 'solve with otherThan', size: COMPLETE_SIZE };

/** WebAssembly memory never shrinks, so a job that may take much gets an instance to drop. */
const needsOwnMemory = (board: PackedBoard): boolean =>
  board.size > (isEmpty(board) ? 100_000 : 1000);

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

function readKnown(value: unknown, { size }: PackedBoard): Int32Array {
  readSize(size, OTHER);
  const known = readColumns(value, OTHER);
  if (known.length === size) return known;
  return refuse(`otherThan has ${known.length} rows, and the board has ${size}.`, {
    option: 'otherThan',
  });
}

export function construct(core: Core, n: unknown): Solution | null {
  const packed = core.construct(readSize(n, { call: 'construct', size: HUGE_SIZE }));
  return packed ? unpackNumbers(packed) : null;
}

export async function solve(
  { core: shared, module }: Runtime,
  problem: unknown,
  options: unknown,
): Promise<Solution | null> {
  const given = optionsOf(options, 'solve', ['seed', 'otherThan', 'signal']);
  const seed = seedOf(given.seed);
  const signal = signalOf(given.signal);
  const slices = new Slices(signal);
  const board = await readInSlices(problem, slices);
  if (!isEmpty(board)) readSize(board.size, CONSTRAINED);
  const known = given.otherThan === undefined ? undefined : readKnown(given.otherThan, board);

  // Under a limit on address space, there may be room for one instance only.
  const core = needsOwnMemory(board) ? await instantiate(module).catch(() => shared) : shared;
  if (slices.isOver) await slices.next();
  const job = known
    ? new core.RivalJob(toCore(core, board), known, { seed })
    : new core.SolveJob(toCore(core, board), { seed });
  try {
    await finish(job, slices);
    signal?.throwIfAborted();
    const { verdict, solution } = job.result();
    if (verdict === core.Verdict.gave_up) {
      throw new QueensError(
        'gave-up',
        `The search gave up on this board of size ${withCommas(board.size)}: it found no solution, ` +
          `and no proof that there is none. Another seed may find one. Up to size ${COMPLETE_SIZE} it never gives up.`,
      );
    }
    return verdict === core.Verdict.solved ? unpackNumbers(solution) : null;
  } finally {
    job.delete();
  }
}
