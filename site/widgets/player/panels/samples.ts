import type { TraceState } from 'nqueens-wasm';
import type { Subtask } from '../../../ui/task.ts';
import type { Run } from '../run.ts';

const MOST_EVEN_SAMPLES = 256;

export interface ChartPoint {
  index: number;
  attempt: number;
  conflicts?: number;
  temperature?: number;
}

const sampleOf = ({ index, counts, conflicts, temperature }: TraceState): ChartPoint => ({
  index,
  attempt: counts.restart,
  conflicts,
  temperature,
});

/** The points of a local search's chart: even samples, and both sides of every restart. */
export class Sampler {
  readonly #run: Run;
  readonly #taken = new Map<number, ChartPoint>();
  /** The step at which each attempt starts, by its number. */
  readonly #starts = new Map<number, number>();

  constructor(run: Run) {
    this.#run = run;
  }

  /** The gap is a power of two, so most of the samples taken for one step serve the next. */
  *upTo(now: TraceState): Subtask<ChartPoint[]> {
    const gap = 2 ** Math.max(0, Math.ceil(Math.log2(now.index / MOST_EVEN_SAMPLES)));
    const samples = new Map<number, ChartPoint>();
    let before: ChartPoint | undefined;
    for (let index = 1; (before?.index ?? 0) < now.index; index += gap) {
      const sample = index < now.index ? yield* this.#at(index) : sampleOf(now);
      for (let attempt = (before?.attempt ?? 1) + 1; attempt <= sample.attempt; attempt++) {
        const start = yield* this.#startOf(attempt, before?.index ?? 0, now);
        for (const at of [start - 1, start]) samples.set(at, yield* this.#at(at));
      }
      samples.set(sample.index, sample);
      before = sample;
    }
    return [...samples.values()];
  }

  *#at(index: number): Subtask<ChartPoint> {
    if (!this.#taken.has(index)) {
      this.#taken.set(index, sampleOf(this.#run.trace.seek(index)));
      yield;
    }
    return this.#taken.get(index) as ChartPoint;
  }

  *#startOf(attempt: number, before: number, after: TraceState): Subtask<number> {
    if (!this.#starts.has(attempt)) {
      const hasBegun = ({ counts }: TraceState): boolean => counts.restart >= attempt;
      this.#starts.set(attempt, (yield* this.#run.firstState(hasBegun, before, after)).index);
    }
    return this.#starts.get(attempt) as number;
  }
}
