import { limits } from '../api/limits.ts';
import type { Core } from '../core/instance.ts';
import { toCore } from '../core/packing.ts';
import { finish, Slices } from '../core/slices.ts';
import { readProblem } from '../input/boards.ts';
import { optionsOf, signalOf } from '../input/values.ts';

export async function heat(core: Core, problem: unknown, options: unknown): Promise<bigint[][]> {
  const board = readProblem(problem, { call: 'heat', size: limits.heat });
  const signal = signalOf(optionsOf(options, 'heat', ['signal']).signal);
  const job = new core.HeatJob(toCore(core, board));
  try {
    await finish(job, new Slices(signal));
    signal?.throwIfAborted();
    const lines = [...Array(board.size).keys()];
    return lines.map((row) => lines.map((col) => job.countAt(row, col)));
  } finally {
    job.delete();
  }
}
