import type { Core, CountJob } from '../core/instance.ts';
import type { PackedBoard } from '../core/packing.ts';

// A name's index is its number in the C++ enum.
export const METHODS = [
  'colour-split',
  'plain-search',
  'opening-search',
  'symmetric-split',
  'blend',
] as const;

export type Method = (typeof METHODS)[number];

/** What is to be counted. The board is normalised, so equal jobs look equal. */
export interface JobSpec {
  board: PackedBoard;
  unique: boolean;
  shard: { index: number; of: number };
}

/** The caller must `delete` the job. Without a method, the core chooses one. */
export function createJob(core: Core, spec: JobSpec, method: Method | undefined): CountJob {
  const { board, unique, shard } = spec;
  const methodIndex = method === undefined ? -1 : METHODS.indexOf(method);
  return new core.CountJob(board, unique, shard.index, shard.of, methodIndex);
}

export const methodOf = (job: CountJob): Method => METHODS[job.method()] as Method;
