import type { RangeProgress } from '../core/instance.ts';
import type { Slices } from '../core/slices.ts';
import type { Claim, Ledger } from './ledger.ts';
import type { Thread, Threads } from './threads.ts';

/** A browser gives no sign when it kills a worker. Working ones report many times a second. */
const SILENT_SECONDS_UNTIL_DEAD = 10;

/** When workers keep dying with nothing done, more of them will not help. */
const MOST_FRUITLESS_DEATHS = 2;

export interface PoolOptions {
  threads: Threads;
  module: WebAssembly.Module;
  size: number;
  signal: AbortSignal | undefined;
}

/** Has one worker count until nothing is waiting or the worker dies. Says whether it did any work. */
function runWorker(ledger: Ledger, options: PoolOptions, stop: AbortSignal): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const claims: Claim[] = [];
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
      while (claims.length < (ledger.waitingCount > options.size ? 2 : 1)) {
        const claim = ledger.claim();
        if (!claim) break;
        claims.push(claim);
        thread?.send(claim.range);
      }
      if (claims.length === 0) end();
    }

    function onMessage(progress: RangeProgress): void {
      const [reported] = claims;
      if (isOver || !reported) return;
      silentSeconds = 0;
      hasWorked ||= progress.next > reported.booked.next;
      if (progress.next === reported.range[1]) claims.shift();
      try {
        ledger.book(reported, progress);
        if (!isOver) topUp();
      } catch (error) {
        reject(error);
        end();
      }
    }

    stop.addEventListener('abort', end);
    try {
      thread = options.threads.start({ onMessage, onDeath: end });
      thread.send({ module: options.module, spec: ledger.spec, method: ledger.method });
      topUp();
    } catch {
      end();
    }
  });
}

/** Counts on workers, replacing any that die. What they cannot do is left waiting in the ledger. */
export async function countOnWorkers(
  ledger: Ledger,
  options: PoolOptions,
  slices: Slices,
): Promise<void> {
  const { signal } = options;
  const running = new Set<AbortController>();
  let isStopped = signal?.aborted ?? false;

  function stopAll(): void {
    isStopped = true;
    for (const worker of running) worker.abort();
  }

  async function keepOneWorking(): Promise<void> {
    const stop = new AbortController();
    running.add(stop);
    let fruitless = 0;
    while (ledger.waitingCount > 0 && !isStopped && fruitless < MOST_FRUITLESS_DEATHS) {
      fruitless = (await runWorker(ledger, options, stop.signal)) ? 0 : fruitless + 1;
    }
  }

  signal?.addEventListener('abort', stopAll);
  try {
    const places: Promise<void>[] = [];
    while (places.length < options.size && ledger.waitingCount > 0) {
      const place = keepOneWorking();
      place.catch(stopAll);
      places.push(place);
      // Starting a worker takes this thread a few milliseconds.
      if (slices.isOver) await slices.next();
    }
    await Promise.all(places);
  } finally {
    signal?.removeEventListener('abort', stopAll);
    stopAll();
  }
  signal?.throwIfAborted();
}
