import type { Checkpoint, CountSpec, Shard } from 'emscripten:glue';
import type { CountProgress } from '../api/count.ts';
import { limits } from '../api/limits.ts';
import { normalised } from '../board/normal.ts';
import type { Core } from '../core/instance.ts';
import { toCore } from '../core/packing.ts';
import type { Runtime } from '../core/runtime.ts';
import { Slices } from '../core/slices.ts';
import { readProblem, readUnique } from '../input/boards.ts';
import { describe, isRecord, optionsOf, refuse, wholeNumber } from '../input/values.ts';
import { JOB_OPTIONS, readJobOptions, runJob, WHOLE } from './job.ts';
import type { Threads } from './threads.ts';

const OPTIONS = ['unique', ...JOB_OPTIONS, 'resume', 'shard'] as const;

const CLASSIC = { call: 'count', size: limits.count };
const OTHER_RULES = { call: 'count', size: limits.rules };

function readShard(value: unknown): Shard {
  if (value === undefined) return WHOLE;
  const shard = optionsOf(value, 'shard', ['index', 'of']);
  const of = wholeNumber(shard.of, 'shard.of', 1, 2 ** 32 - 1);
  return { index: wholeNumber(shard.index, 'shard.index', 0, of - 1), of };
}

function readSpec(core: Core, problem: unknown, unique: unknown, shard: unknown): CountSpec {
  const hasOtherRules =
    isRecord(problem) &&
    (problem.regions !== undefined || (problem.rules ?? 'classic') !== 'classic');
  const board = normalised(core, readProblem(problem, hasOtherRules ? OTHER_RULES : CLASSIC));
  const spec = {
    board: toCore(core, board),
    unique: readUnique(unique, board),
    shard: readShard(shard),
  };
  if (spec.unique && shard !== undefined) {
    refuse(
      'unique cannot go with shard: symmetry classes do not divide into parts. Leave one out.',
    );
  }
  return spec;
}

function readResume(core: Core, value: unknown, spec: CountSpec): Checkpoint {
  const { checkpoint, fault } = core.readCheckpointFor(
    isRecord(value) ? JSON.stringify(value) : '',
    spec,
  );
  if (checkpoint) return checkpoint;
  if (fault) refuse(String(fault));
  const hint = typeof value === 'string' ? ' Put stored text through JSON.parse first.' : '';
  return refuse(`resume must be a checkpoint from onProgress, not ${describe(value)}.${hint}`);
}

export async function count(
  runtime: Runtime,
  threads: Threads,
  problem: unknown,
  options: unknown,
): Promise<bigint> {
  const { core } = runtime;
  const given = optionsOf(options, 'count', OPTIONS);
  const spec = readSpec(core, problem, given.unique, given.shard);
  const jobOptions = readJobOptions(given);
  const resumed = given.resume === undefined ? undefined : readResume(core, given.resume, spec);

  const slices = new Slices(jobOptions.signal);
  if (slices.isOver) await slices.next();
  const needsLedger = jobOptions.workers || jobOptions.onProgress || resumed || spec.shard.of > 1;
  const atOnce = needsLedger ? undefined : core.countAtOnce(spec.board, spec.unique);
  if (atOnce !== undefined) return atOnce;

  return runJob(runtime, threads, {
    ...jobOptions,
    spec,
    isHeat: false,
    resumed,
    progressOf: (ledger, job): CountProgress => ({
      fraction: ledger.fraction(),
      found: Number(ledger.answer()),
      checkpoint: JSON.parse(core.checkpointOf(spec, job.method(), ledger)),
    }),
    resultOf: (ledger) => ledger.answer(),
  });
}
