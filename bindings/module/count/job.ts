// What a count and a heat map share: a job of the core, done on workers or on the calling thread.
import type { Checkpoint, CountJob, CountSpec, Ledger, Receipt } from 'emscripten:glue';
import { nameOf } from '../core/enums.ts';
import { fromCore } from '../core/packing.ts';
import type { Runtime } from '../core/runtime.ts';
import { finish, Slices } from '../core/slices.ts';
import { describe, refuse, signalOf, wholeNumber } from '../input/values.ts';
import { type Books, countOnWorkers } from './pool.ts';
import type { Machine, Threads } from './threads.ts';

export const JOB_OPTIONS = ['workers', 'signal', 'onProgress'] as const;
export const WHOLE = { index: 0, of: 1 };

const MOST_WORKERS = 1024;

/** Starting workers takes some tens of milliseconds, so shorter jobs than this do without. */
const NANOSECONDS_WORTH_WORKERS = 150e6;

/** What a worker takes before it has a job. */
const WORKER_BYTES = 20e6;

interface JobOptions {
  workers: number | undefined;
  signal: AbortSignal | undefined;
  onProgress: ((progress: object) => void) | undefined;
}

interface Task<Result> extends JobOptions {
  spec: CountSpec;
  isHeat: boolean;
  resumed?: Checkpoint | undefined;
  progressOf(ledger: Ledger, job: CountJob): object;
  resultOf(ledger: Ledger): Result;
}

export function readJobOptions(given: Partial<Record<keyof JobOptions, unknown>>): JobOptions {
  const { workers, onProgress } = given;
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    refuse(`onProgress must be a function, not ${describe(onProgress)}.`);
  }
  return {
    workers: workers === undefined ? undefined : wholeNumber(workers, 'workers', 0, MOST_WORKERS),
    signal: signalOf(given.signal),
    onProgress: onProgress as JobOptions['onProgress'],
  };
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

function defaultWorkers(job: CountJob, ledger: Ledger, { cores, bytes }: Machine): number {
  if (ledger.costLeft() <= NANOSECONDS_WORTH_WORKERS) return 0;
  return Math.min(cores, Math.floor(bytes / (WORKER_BYTES + job.mostBytes())));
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

export async function runJob<Result>(
  { core, module }: Runtime,
  threads: Threads,
  task: Task<Result>,
): Promise<Result> {
  const { spec, isHeat, resumed, signal, onProgress } = task;
  const slices = new Slices(signal);
  if (slices.isOver) await slices.next();
  const machine = threads.machine();
  const job = new core.CountJob(spec, resumed?.method, isHeat, machine.bytes);
  let opened: Ledger | undefined;
  try {
    job.startRefuting();
    await finish(job, slices);
    const ledger = new core.Ledger(job, resumed?.done ?? { ranges: new Uint32Array(), sum: 0n });
    opened = ledger;
    // The listener hears nothing after an abort, so the last checkpoint that it saw stays the last.
    const report = (): void => {
      if (!signal?.aborted) onProgress?.(task.progressOf(ledger, job));
    };
    const books = booksOf(ledger, report);
    if (slices.isOver) await slices.next();
    const size = task.workers ?? defaultWorkers(job, ledger, machine);
    if (size > 0 && !job.isRefuted()) {
      const board = fromCore(core, spec.board);
      const method = nameOf(core.Method, job.method());
      const brief = { ...spec, board, method, isHeat, bytes: machine.bytes, module };
      await countOnWorkers(books, { threads, brief, size, signal }, slices);
    }
    await countOnThisThread(job, books, slices);
    signal?.throwIfAborted();
    report();
    return task.resultOf(ledger);
  } finally {
    opened?.delete();
    job.delete();
  }
}
