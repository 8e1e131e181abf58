import type { CountProgress } from '../api/count.ts';
import type { CountJob, RangeProgress, UnitRange } from '../core/instance.ts';
import { at } from '../core/packing.ts';
import type { Slices } from '../core/slices.ts';
import { type Done, writeCheckpoint } from './checkpoint.ts';
import type { JobSpec, Method } from './job.ts';
import { RangeSet } from './ranges.ts';

/** A range that one thread has taken, and how much of it is in the books. */
export interface Claim {
  readonly range: UnitRange;
  booked: RangeProgress;
}

/** The books of one count. Each unit is waiting, claimed or done, so none is added twice or lost. */
export class Ledger {
  readonly spec: JobSpec;
  readonly method: Method;
  readonly #onProgress: ((progress: CountProgress) => void) | undefined;
  readonly #job: CountJob;
  readonly #done: RangeSet;
  readonly #waiting: UnitRange[] = [];
  readonly #startTime = performance.now();
  #nextReportTime = 0;
  #sum: bigint;
  #totalCost = 0;
  #costLeft = 0;

  constructor(
    job: CountJob,
    spec: JobSpec,
    done: Done,
    onProgress?: (progress: CountProgress) => void,
  ) {
    this.#job = job;
    this.spec = spec;
    this.method = done.method;
    this.#onProgress = onProgress;
    this.#done = new RangeSet(done.ranges);
    this.#sum = done.sum;
  }

  /** The answer so far. */
  get answer(): bigint {
    return this.#job.answer(this.#sum);
  }

  /** Roughly, in nanoseconds on one thread. */
  get costLeft(): number {
    return this.#costLeft;
  }

  get waitingCount(): number {
    return this.#waiting.length;
  }

  async plan(slices: Slices): Promise<void> {
    const job = this.#job;
    const bounds = job.batches();
    for (let index = 0; index < bounds.length; index += 2) {
      const batch: UnitRange = [at(bounds, index), at(bounds, index + 1)];
      const batchCost = job.cost(batch);
      this.#totalCost += batchCost;
      for (const range of this.#done.missingFrom(batch)) {
        const isWhole = range[1] - range[0] === batch[1] - batch[0];
        const cost = isWhole ? batchCost : job.cost(range);
        if (cost > 0) this.#waiting.push(range);
        this.#costLeft += cost;
      }
      if (slices.isOver) await slices.next();
    }
  }

  claim(): Claim | undefined {
    const range = this.#waiting.shift();
    return range && { range, booked: { next: range[0], sum: 0n, cost: 0 } };
  }

  book(claim: Claim, progress: RangeProgress): void {
    this.#done.add([claim.booked.next, progress.next]);
    this.#sum += progress.sum - claim.booked.sum;
    this.#costLeft -= progress.cost - claim.booked.cost;
    claim.booked = progress;

    const now = performance.now();
    if (now < this.#nextReportTime) return;
    // Often at first, so that short counts have some progress to show too.
    this.#nextReportTime = now + Math.min((now - this.#startTime) / 10, 100);
    const fraction = 1 - this.#costLeft / this.#totalCost;
    this.#report(Math.max(0, Math.min(fraction, 1 - 1e-9)));
  }

  /** Puts back what is left of a claim whose thread has died. */
  release(claim: Claim): void {
    this.#waiting.unshift([claim.booked.next, claim.range[1]]);
  }

  close(): void {
    this.#report(1);
  }

  #report(fraction: number): void {
    const done = { method: this.method, ranges: this.#done.ranges, sum: this.#sum };
    this.#onProgress?.({
      fraction,
      found: Number(this.answer),
      checkpoint: writeCheckpoint(this.spec, done),
    });
  }
}
