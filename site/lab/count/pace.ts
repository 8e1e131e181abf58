import { duration } from '../../ui/numbers.ts';

const LONG_MS = 60_000;
/** A count is timed by running it this long; or, if it has nothing to show by then, the longer. */
const TRIAL_MS = 1500;
const LONGEST_TRIAL_MS = 6000;

/** Times a count from its first step forward, as getting started says nothing about its pace. */
export class Pace {
  #firstReport: { ms: number; fraction: number } | undefined;
  #firstGain: { ms: number; fraction: number } | undefined;

  /** Nothing during the trial. After it, no `msLeft` means too slow to measure. */
  forecast(ms: number, fraction: number): { msLeft?: number } | undefined {
    this.#firstReport ??= { ms, fraction };
    if (fraction > this.#firstReport.fraction) this.#firstGain ??= { ms, fraction };
    const from = this.#firstGain ?? { ms, fraction };
    const isOverdue = ms - this.#firstReport.ms >= LONGEST_TRIAL_MS;
    if (fraction === from.fraction) return isOverdue ? {} : undefined;
    if (ms - from.ms < TRIAL_MS && !isOverdue) return undefined;
    return { msLeft: ((ms - from.ms) * (1 - fraction)) / (fraction - from.fraction) };
  }
}

/** Whether to ask before going on. */
export const isLong = (msLeft: number | undefined): boolean =>
  msLeft === undefined || msLeft > LONG_MS;

export const longTime = (msLeft: number | undefined): string =>
  msLeft === undefined ? 'well over a minute' : `roughly ${duration(msLeft)}`;
