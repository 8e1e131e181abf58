import { signal } from '@preact/signals';
import type { CountProgress, Queens } from 'nqueens-wasm';
import {
  type CountTask,
  discardPaused,
  keyOf,
  type PausedCount,
  pausedCount,
  saveFinished,
  savePaused,
} from '../../counts/records.ts';
import { isLong, Pace } from './pace.ts';

export type CounterState =
  | { phase: 'idle' }
  | { phase: 'counting'; task: CountTask; fraction: number; perSecond?: number; msLeft?: number }
  /** Stopped to ask whether a long count should go on. */
  | { phase: 'warning'; task: CountTask; msLeft?: number }
  | { phase: 'done'; task: CountTask; count: bigint; ms: number }
  | { phase: 'failed'; task: CountTask; message: string };

const SAVE_EVERY_MS = 1000;

/** Runs one count at a time, and keeps its checkpoint stored. */
export class Counter {
  readonly state = signal<CounterState>({ phase: 'idle' });
  readonly #engine: Queens;
  #stop: (() => void) | undefined;
  /** The trial that led to a warning. It is not stored unless the count goes on. */
  #trial: PausedCount | undefined;

  constructor(engine: Queens) {
    this.#engine = engine;
  }

  /** Goes on from the task's stored checkpoint, if it has one. */
  start(task: CountTask): void {
    const paused = pausedCount(task);
    void this.#count(task, paused, paused !== undefined);
  }

  confirm(): void {
    const state = this.state.peek();
    if (state.phase === 'warning') void this.#count(state.task, this.#trial, true);
  }

  /** What has been counted stays stored. */
  pause(): void {
    this.#stop?.();
    this.state.value = { phase: 'idle' };
  }

  /** Forgets a count, whether it is running or paused, and gives what had been counted. */
  discard(task: CountTask): PausedCount | undefined {
    const state = this.state.peek();
    if (state.phase !== 'idle' && keyOf(state.task) === keyOf(task)) this.pause();
    const paused = pausedCount(task);
    discardPaused(task);
    return paused;
  }

  async #count(task: CountTask, from: PausedCount | undefined, isWanted: boolean): Promise<void> {
    this.#stop?.();
    const abort = new AbortController();
    const startTime = performance.now();
    const spent = (): number => (from?.ms ?? 0) + performance.now() - startTime;
    const pace = new Pace();
    let latest = from;
    let savedAt = startTime;
    let isAccepted = isWanted;
    const stop = (): void => {
      abort.abort();
      if (latest) savePaused(latest);
      this.#stop = undefined;
    };

    const onProgress = ({ fraction, found, checkpoint }: CountProgress): void => {
      const ms = spent();
      latest = { ...task, checkpoint, fraction, ms };
      const forecast = pace.forecast(ms, fraction);
      const msLeft = forecast?.msLeft;
      if (!isAccepted && forecast) {
        isAccepted = !isLong(msLeft);
        if (!isAccepted) {
          abort.abort();
          this.#stop = undefined;
          this.#trial = latest;
          this.state.value = { phase: 'warning', task, msLeft };
          return;
        }
      }
      this.state.value = {
        phase: 'counting',
        task,
        fraction,
        msLeft,
        perSecond: (1000 * found) / ms,
      };
      if (isAccepted && performance.now() - savedAt >= SAVE_EVERY_MS) {
        savePaused(latest);
        savedAt = performance.now();
      }
    };

    this.#stop = stop;
    this.state.value = { phase: 'counting', task, fraction: from?.fraction ?? 0 };
    try {
      const options = {
        unique: task.unique,
        resume: from?.checkpoint,
        signal: abort.signal,
        onProgress,
      };
      const count = await this.#engine.count(task.board, options);
      if (abort.signal.aborted) return;
      saveFinished(task, count);
      this.state.value = { phase: 'done', task, count, ms: spent() };
    } catch (error) {
      if (abort.signal.aborted) return;
      this.state.value = { phase: 'failed', task, message: (error as Error).message };
    }
    this.#stop = undefined;
  }
}
