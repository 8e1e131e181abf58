import type { HeatProgress } from '../api/count.ts';
import { limits } from '../api/limits.ts';
import { toCore } from '../core/packing.ts';
import type { Runtime } from '../core/runtime.ts';
import { readProblem } from '../input/boards.ts';
import { optionsOf } from '../input/values.ts';
import { JOB_OPTIONS, readJobOptions, runJob, WHOLE } from './job.ts';
import type { Threads } from './threads.ts';

export async function heat(
  runtime: Runtime,
  threads: Threads,
  problem: unknown,
  options: unknown,
): Promise<bigint[][]> {
  const board = readProblem(problem, { call: 'heat', size: limits.heat });
  const { size } = board;
  const counts = await runJob(runtime, threads, {
    ...readJobOptions(optionsOf(options, 'heat', JOB_OPTIONS)),
    spec: { board: toCore(runtime.core, board), unique: false, shard: WHOLE },
    isHeat: true,
    progressOf: (ledger): HeatProgress => ({ fraction: ledger.fraction() }),
    resultOf: (ledger) => [...ledger.heat()],
  });
  return Array.from({ length: size }, (_, row) => counts.slice(row * size, (row + 1) * size));
}
