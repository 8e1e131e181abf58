import type { Ledger, ParcelRange, Receipt } from 'emscripten:glue';
import type { Slices } from '../core/slices.ts';
import { Seats } from './seats.ts';
import type { Brief, Thread, Threads } from './threads.ts';

/** A browser gives no sign when it kills a worker. Working ones report many times a second. */
const SILENT_SECONDS_UNTIL_DEAD = 10;

/** When workers keep dying with nothing done, more of them will not help. */
const MOST_FRUITLESS_DEATHS = 2;

/** While another count waits for a seat, a worker keeps its own this long. */
const TURN_MS = 2000;

let seats: Seats;

export interface Books {
  ledger: Ledger;
  /** Enters it in the ledger, and throws what the count's listener throws. */
  book(receipt: Receipt): void;
}

interface PoolOptions {
  threads: Threads;
  brief: Brief;
  size: number;
  signal: AbortSignal | undefined;
}

/** Has one worker count until nothing is waiting, its turn ends or it dies. Says if it did any work. */
function runWorker(
  { ledger, book }: Books,
  options: PoolOptions,
  stop: AbortSignal,
): Promise<boolean> {
  return new Promise((resolve, reject) => {
    /** What is left of the ranges that it has been sent. */
    const claims: ParcelRange[] = [];
    const turnEnd = performance.now() + TURN_MS;
    let thread: Thread | undefined;
    let isOver = false;
    let hasWorked = false;
    // Counted in ticks and not by the clock, so that a sleeping laptop is not taken for a death.
    let silentSeconds = 0;
    const watchdog = setInterval(() => ++silentSeconds > SILENT_SECONDS_UNTIL_DEAD && end(), 1000);

    function end(): void {
      if (isOver) return;
      isOver = true;
      clearInterval(watchdog);
      stop.removeEventListener('abort', end);
      thread?.stop();
      for (const claim of claims) ledger.release(claim);
      resolve(hasWorked);
    }

    function topUp(): void {
      // A range in reserve saves the worker a wait, unless another worker would go without.
      while (claims.length < (ledger.batchesWaiting() > options.size ? 2 : 1)) {
        const claim = ledger.takeBatch();
        if (!claim) break;
        claims.push(claim);
        thread?.send(claim);
      }
      if (claims.length === 0) end();
    }

    function onMessage(receipt: Receipt): void {
      const [reported] = claims;
      if (isOver || !reported) return;
      silentSeconds = 0;
      const hasAdvanced = receipt.range.end > reported.begin;
      hasWorked ||= hasAdvanced;
      if (receipt.range.end === reported.end) claims.shift();
      else claims[0] = { begin: receipt.range.end, end: reported.end };
      try {
        book(receipt);
        if (hasAdvanced && seats.areWanted && performance.now() > turnEnd) end();
        if (!isOver) topUp();
      } catch (error) {
        reject(error);
        end();
      }
    }

    stop.addEventListener('abort', end);
    try {
      thread = options.threads.start({ onMessage, onDeath: end });
      thread.send(options.brief);
      topUp();
    } catch {
      end();
    }
  });
}

/** Counts on workers, replacing any that die. What they cannot do is left waiting in the ledger. */
export async function countOnWorkers(
  books: Books,
  options: PoolOptions,
  slices: Slices,
): Promise<void> {
  seats ??= new Seats(options.threads.machine().cores);
  const { ledger } = books;
  const { signal } = options;
  const size = Math.min(options.size, seats.count);
  // One each, as Node warns of a leak when a signal has many listeners.
  const places = Array.from({ length: size }, () => new AbortController());
  const queueing = new Set<AbortController>();

  function stopAll(): void {
    for (const place of places) place.abort();
  }

  async function keepOneWorking(place: AbortController): Promise<void> {
    const stop = place.signal;
    let fruitless = 0;
    while (ledger.batchesWaiting() > 0 && fruitless < MOST_FRUITLESS_DEATHS) {
      queueing.add(place);
      if (!(await seats.take(stop))) return;
      queueing.delete(place);
      try {
        // Starting a worker takes this thread a few milliseconds.
        if (slices.isOver) await slices.next();
        if (stop.aborted || ledger.batchesWaiting() === 0) break;
        fruitless = (await runWorker(books, { ...options, size }, stop)) ? 0 : fruitless + 1;
      } finally {
        seats.leave();
      }
    }
    // Those still in line would find nothing to do.
    if (ledger.batchesWaiting() === 0) for (const other of queueing) other.abort();
  }

  signal?.throwIfAborted();
  signal?.addEventListener('abort', stopAll);
  const working = places.map(keepOneWorking);
  try {
    await Promise.all(working);
  } finally {
    signal?.removeEventListener('abort', stopAll);
    stopAll();
    // The caller frees the ledger, so after one has failed the others must let go of it.
    await Promise.allSettled(working);
  }
  signal?.throwIfAborted();
}
