import type { Value } from './value.ts';

export type Language = 'python' | 'javascript';

export type Argument = null | boolean | number | string | readonly Argument[];

/** A learner's program, and the calls to make of it. */
export interface Job {
  language: Language;
  code: string;
  /**
   * The names that the function, or the method of `class Solution`, may have. Messages use the
   * first. Failing its exact spelling, each stands for itself in snake_case or another letter case.
   */
  entry: readonly string[];
  /** The arguments of each call, in order. Each call of a method gets a new `Solution`. */
  calls: readonly (readonly Argument[])[];
  /** Loads the program again for each call, so that no call sees what another has left. */
  isFreshEachCall?: boolean;
  /** For each call. The language's own start is not counted. */
  timeLimitMs?: number;
}

export const LIMITS = {
  timeMs: 10_000,
  memoryBytes: 512 * 2 ** 20,
  /** Characters that are kept of what one call prints, and of what a whole job does. */
  printedByCall: 10_000,
  printedByJob: 200_000,
  /** The lists and items that are kept of one returned value. */
  valueParts: 200_000,
  /** Of a recording. */
  steps: 20_000,
} as const;

export interface Printed {
  /** The first call's begins with what the program printed as it was loaded. */
  printed: string;
  /** More was printed than is kept. */
  isPrintedCut: boolean;
}

export interface CallResult extends Printed {
  value: Value;
  /** Measured inside the worker, around the call alone. */
  ms: number;
}

export const FAULT_KINDS = ['syntax', 'missing', 'exception', 'recursion', 'memory'] as const;

export interface Fault {
  /**
   * `'missing'`: the program has no such function. `'time'`: the time limit. `'unavailable'` is
   * not the program's fault: Python could not be fetched or started, and a new run tries again.
   */
  kind: (typeof FAULT_KINDS)[number] | 'time' | 'unavailable';
  /** The language's own name for the error, such as `IndexError`, if it is one of the language's. */
  name?: string;
  message: string;
  /** In the learner's code, from 1. */
  line?: number;
}

/** What came of loading the program. */
export interface Loading {
  /** Of the function that is called. */
  name: string;
  /** The line at which code outside the function asked for input or exited, and was left. */
  driverLine?: number;
}

export interface RunOutcome {
  loading?: Loading;
  /** The calls that returned. After a failure, the next one is the call that failed. */
  results: CallResult[];
  failure?: Fault & Printed;
}

export type RunProgress =
  | { phase: 'downloading'; loadedBytes: number; totalBytes: number }
  | { phase: 'starting' }
  | { phase: 'running'; call: number };

export interface RunOptions {
  /** Stops the program at once, and the run rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: RunProgress): void;
}

/** Nothing that one run does is seen by another. It rejects only when it is stopped. */
export type RunJob<Outcome = RunOutcome> = (job: Job, options?: RunOptions) => Promise<Outcome>;
