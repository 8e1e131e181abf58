import type { CountProgress } from '../api/count.ts';
import { limits } from '../api/limits.ts';
import { normalised } from '../board/normal.ts';
import type { Core, CountJob } from '../core/instance.ts';
import { finish } from '../core/jobs.ts';
import { Slices } from '../core/slices.ts';
import { readProblem, readUnique } from '../input/boards.ts';
import { describe, isRecord, optionsOf, refuse, signalOf, wholeNumber } from '../input/values.ts';
import { readCheckpoint } from './checkpoint.ts';
import { createJob, type JobSpec, methodOf } from './job.ts';
import { Ledger } from './ledger.ts';
import { countOnWorkers } from './pool.ts';
import type { Threads } from './threads.ts';

export interface Runtime {
  core: Core;
  module: WebAssembly.Module;
  threads: Threads;
}

const OPTIONS = ['unique', 'workers', 'signal', 'onProgress', 'resume', 'shard'] as const;
const MOST_WORKERS = 1024;

const CLASSIC = { call: 'count', size: limits.count };
const OTHER_RULES = { call: 'count', size: limits.rules };

/** Starting workers takes some tens of milliseconds, so shorter jobs than this do without. */
const NANOSECONDS_WORTH_WORKERS = 150e6;

function readShard(value: unknown): JobSpec['shard'] {
  if (value === undefined) return { index: 0, of: 1 };
  const shard = optionsOf(value, 'shard', ['index', 'of']);
  const of = wholeNumber(shard.of, 'shard.of', 1, 2 ** 32 - 1);
  return { index: wholeNumber(shard.index, 'shard.index', 0, of - 1), of };
}

function readSpec(core: Core, problem: unknown, unique: unknown, shard: unknown): JobSpec {
  const hasOtherRules =
    isRecord(problem) &&
    (problem.regions !== undefined || (problem.rules ?? 'classic') !== 'classic');
  const board = normalised(core, readProblem(problem, hasOtherRules ? OTHER_RULES : CLASSIC));
  const spec = { board, unique: readUnique(unique, board), shard: readShard(shard) };
  if (spec.unique && shard !== undefined) {
    refuse(
      'unique cannot go with shard: symmetry classes do not divide into parts. Leave one out.',
    );
  }
  return spec;
}

/** The listener hears nothing after an abort, so the last checkpoint that it saw stays the last. */
function readListener(
  value: unknown,
  signal: AbortSignal | undefined,
): ((progress: CountProgress) => void) | undefined {
  if (value === undefined) return undefined;
  if (typeof value !== 'function') refuse(`onProgress must be a function, not ${describe(value)}.`);
  return (progress) => {
    if (!signal?.aborted) value(progress);
  };
}

async function countOnThisThread(job: CountJob, ledger: Ledger, slices: Slices): Promise<void> {
  for (let claim = ledger.claim(); claim; claim = ledger.claim()) {
    job.start(claim.range);
    while (job.advance()) {
      if (!slices.isOver) continue;
      ledger.book(claim, job.progress());
      await slices.next();
    }
    ledger.book(claim, job.progress());
    if (slices.isOver) await slices.next();
  }
}

export async function count(runtime: Runtime, problem: unknown, options: unknown): Promise<bigint> {
  const { core, module, threads } = runtime;
  const given = optionsOf(options, 'count', OPTIONS);
  const spec = readSpec(core, problem, given.unique, given.shard);
  const workers =
    given.workers === undefined
      ? undefined
      : wholeNumber(given.workers, 'workers', 0, MOST_WORKERS);
  const signal = signalOf(given.signal);
  const onProgress = readListener(given.onProgress, signal);
  const resumed = given.resume === undefined ? undefined : readCheckpoint(given.resume, spec);

  const slices = new Slices(signal);
  if (slices.isOver) await slices.next();
  const needsLedger = workers || onProgress || resumed || spec.shard.of > 1;
  const atOnce = needsLedger ? -1n : core.countAtOnce(spec.board, spec.unique);
  if (atOnce >= 0n) return atOnce;

  if (slices.isOver) await slices.next();
  const job = createJob(core, spec, resumed?.method);
  try {
    job.startRefuting();
    await finish(job, slices);
    const done = resumed ?? { method: methodOf(job), ranges: [], sum: 0n };
    const ledger = new Ledger(job, spec, done, onProgress);
    await ledger.plan(slices);
    const size = workers ?? (ledger.costLeft > NANOSECONDS_WORTH_WORKERS ? threads.cores() : 0);
    if (size > 0 && !job.isRefuted()) {
      await countOnWorkers(ledger, { threads, module, size, signal }, slices);
    }
    await countOnThisThread(job, ledger, slices);
    signal?.throwIfAborted();
    ledger.close();
    return ledger.answer;
  } finally {
    job.delete();
  }
}
