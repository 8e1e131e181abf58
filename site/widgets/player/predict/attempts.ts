// What is remembered of the exercises on one search, so that coming back neither wipes nor rewards.
import type { Square } from 'nqueens-wasm';
import type { Settings } from '../settings.ts';
import type { Exercise } from './exercise.ts';

/** One go at an exercise. */
export interface Attempt {
  number: number;
  /** The squares picked for each question so far. */
  answers: Square[][];
  /** The furthest step that has been watched since it began, outside the exercise. */
  watched: number;
}

/** For each search, the attempt at each of its exercises. */
export interface Attempts {
  get(search: string): Record<string, Attempt> | undefined;
  set(search: string, attempts: Record<string, Attempt>): unknown;
}

export const FIRST_ATTEMPT: Attempt = { number: 1, answers: [], watched: 0 };

/** All that decides the steps. More attempts, or looking for every solution, only add to them. */
const searchKey = ({ board, algorithm, order, seed, tuning, start }: Settings): string =>
  JSON.stringify([board, algorithm, order, seed, { ...tuning, attempts: undefined }, start]);

export const exerciseKey = (
  { until, tuning }: Settings,
  { start, count, kinds }: Exercise,
): string => JSON.stringify([until, tuning.attempts, start, count, kinds]);

export class AttemptBook {
  readonly #store: Attempts;
  readonly #search: string;

  constructor(store: Attempts, settings: Settings) {
    this.#store = store;
    this.#search = searchKey(settings);
  }

  recall(exercise: string): Attempt | undefined {
    return this.#store.get(this.#search)?.[exercise];
  }

  remember(exercise: string, attempt: Attempt): void {
    this.#store.set(this.#search, { ...this.#store.get(this.#search), [exercise]: attempt });
  }

  noteWatched(index: number): void {
    for (const [exercise, attempt] of Object.entries(this.#store.get(this.#search) ?? {})) {
      if (index > attempt.watched) this.remember(exercise, { ...attempt, watched: index });
    }
  }
}
