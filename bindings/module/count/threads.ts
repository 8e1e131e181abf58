import type { RangeProgress, UnitRange } from '../core/instance.ts';
import type { JobSpec, Method } from './job.ts';

/** A worker is told its job once, then given ranges. It answers with its progress in each. */
export type ToWorker = { module: WebAssembly.Module; spec: JobSpec; method: Method } | UnitRange;

interface ThreadEvents {
  onMessage(progress: RangeProgress): void;
  onDeath(): void;
}

export interface Thread {
  send(message: ToWorker): void;
  stop(): void;
}

/** The part of counting that differs between Node and browsers. */
export interface Threads {
  cores(): number;
  /** Throws, or reports a death, where no thread can start. */
  start(events: ThreadEvents): Thread;
}
