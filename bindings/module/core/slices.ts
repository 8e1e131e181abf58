/** Long work hands the thread back this often, well inside a frame at 60 a second. */
const SLICE_MS = 10;

/** When a slice ended this long ago and nobody has asked for another, the work on it is over. */
const IDLE_MS = 30;

interface Waiter {
  signal: AbortSignal | undefined;
  resume(): void;
}

// A thread has one slice at a time, however many jobs want it: a slice each would add up.
let sliceEnd = -Infinity;
let waiters: Waiter[] = [];

/** Lets timers, input and messages through first. Timers themselves crawl in a hidden tab. */
function inNextTask(run: () => void): void {
  if (typeof setImmediate === 'function') {
    setImmediate(run);
  } else if (typeof MessageChannel === 'function') {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      run();
    };
    port2.postMessage(null);
  } else {
    // jsdom has neither.
    setTimeout(run);
  }
}

/** The job that has waited longest gets the slice. Aborted ones need not wait for their turn. */
function startSlice(): void {
  const isDue = ({ signal }: Waiter, index: number): boolean => index === 0 || !!signal?.aborted;
  const due = waiters.filter(isDue);
  waiters = waiters.filter((waiter, index) => !isDue(waiter, index));
  if (waiters.length > 0) inNextTask(startSlice);
  sliceEnd = performance.now() + SLICE_MS;
  for (const { resume } of due) resume();
}

/** Cuts long work on the calling thread into slices: `if (slices.isOver) await slices.next()`. */
export class Slices {
  readonly #signal: AbortSignal | undefined;

  constructor(signal: AbortSignal | undefined) {
    signal?.throwIfAborted();
    this.#signal = signal;
    // The distance counts either way, as a test's fake clock can jump back.
    const now = performance.now();
    if (waiters.length === 0 && Math.abs(now - sliceEnd) > IDLE_MS) sliceEnd = now + SLICE_MS;
  }

  get isOver(): boolean {
    return performance.now() >= sliceEnd;
  }

  /** Rejects with the signal's reason after an abort. */
  async next(): Promise<void> {
    await new Promise<void>((resume) => {
      if (waiters.push({ signal: this.#signal, resume }) === 1) inNextTask(startSlice);
    });
    this.#signal?.throwIfAborted();
  }
}

/** Advances a job of the core to its end, and hands the thread back between slices. */
export async function finish(job: { advance(): boolean }, slices: Slices): Promise<void> {
  do {
    if (slices.isOver) await slices.next();
  } while (job.advance());
}
