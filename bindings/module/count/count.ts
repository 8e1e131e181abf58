import type { Checkpoint, CountJob, CountSpec, Ledger, Receipt, Shard } from 'emscripten:glue';
import type { CountProgress } from '../api/count.ts';
import { limits } from '../api/limits.ts';
import { normalised } from '../board/normal.ts';
import { nameOf } from '../core/enums.ts';
import type { Core } from '../core/instance.ts';
import { fromCore, toCore } from '../core/packing.ts';
import type { Runtime } from '../core/runtime.ts';
import { finish, Slices } from '../core/slices.ts';
import { readProblem, readUnique } from '../input/boards.ts';
import { describe, isRecord, optionsOf, refuse, signalOf, wholeNumber } from '../input/values.ts';
import { type Books, countOnWorkers } from './pool.ts';
import type { Threads } from './threads.ts';

const OPTIONS = ['unique', 'workers', 'signal', 'onProgress', 'resume', 'shard'] as const;
const MOST_WORKERS = 1024;

const CLASSIC = { call: 'count', size: limits.count };
const OTHER_RULES = { call: 'count', size: limits.rules };

/** Starting workers takes some tens of milliseconds, so shorter jobs than this do without. */
const NANOSECONDS_WORTH_WORKERS = 150e6;

function readShard(value: unknown): Shard {
  if (value === undefined) return { index: 0, of: 1 };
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

/** Books each receipt, and reports now and then until the last. */
function booksOf(ledger: Ledger, report: () => void): Books {
  const startTime = performance.now();
  let nextReportTime = 0;
  function book(receipt: Receipt): void {
    if (!ledger.book(receipt)) refuse('The count does not fit in 64 bits.');
    const now = performance.now();
    if (now < nextReportTime || ledger.fraction() === 1) return;
    // Often at first, so that short counts have some progress to show too.
    nextReportTime = now + Math.min((now - startTime) / 10, 100);
    report();
  }
  return { ledger, book };
}

async function countOnThisThread(job: CountJob, books: Books, slices: Slices): Promise<void> {
  for (let range = books.ledger.takeBatch(); range; range = books.ledger.takeBatch()) {
    job.start(range);
    while (job.advance()) {
      if (!slices.isOver) continue;
      books.book(job.takeReceipt());
      await slices.next();
    }
    books.book(job.takeReceipt());
    if (slices.isOver) await slices.next();
  }
}

export async function count(
  { core, module }: Runtime,
  threads: Threads,
  problem: unknown,
  options: unknown,
): Promise<bigint> {
  const given = optionsOf(options, 'count', OPTIONS);
  const spec = readSpec(core, problem, given.unique, given.shard);
  const workers =
    given.workers === undefined
      ? undefined
      : wholeNumber(given.workers, 'workers', 0, MOST_WORKERS);
  const signal = signalOf(given.signal);
  const onProgress = readListener(given.onProgress, signal);
  const resumed = given.resume === undefined ? undefined : readResume(core, given.resume, spec);

  const slices = new Slices(signal);
  if (slices.isOver) await slices.next();
  const needsLedger = workers || onProgress || resumed || spec.shard.of > 1;
  const atOnce = needsLedger ? undefined : core.countAtOnce(spec.board, spec.unique);
  if (atOnce !== undefined) return atOnce;

  if (slices.isOver) await slices.next();
  const job = new core.CountJob(spec, resumed?.method);
  let opened: Ledger | undefined;
  try {
    job.startRefuting();
    await finish(job, slices);
    const ledger = new core.Ledger(job, resumed?.done ?? { ranges: new Uint32Array(), sum: 0n });
    opened = ledger;
    const report = (): void =>
      onProgress?.({
        fraction: ledger.fraction(),
        found: Number(ledger.answer()),
        checkpoint: JSON.parse(core.checkpointOf(spec, job.method(), ledger)),
      });
    const books = booksOf(ledger, report);
    if (slices.isOver) await slices.next();
    const size = workers ?? (ledger.costLeft() > NANOSECONDS_WORTH_WORKERS ? threads.cores() : 0);
    if (size > 0 && !job.isRefuted()) {
      const board = fromCore(core, spec.board);
      const brief = { ...spec, board, method: nameOf(core.Method, job.method()), module };
      await countOnWorkers(books, { threads, brief, size, signal }, slices);
    }
    await countOnThisThread(job, books, slices);
    signal?.throwIfAborted();
    report();
    return ledger.answer();
  } finally {
    opened?.delete();
    job.delete();
  }
}
