import { type Signal, signal } from '@preact/signals';
import { tabStore } from '../shell/session.ts';
import { STRIDES, type Stride } from '../widgets/player/goal.ts';
import type { Attempt, Attempts } from '../widgets/player/predict/attempts.ts';
import { SPEEDS, USUAL_SPEED } from '../widgets/player/state.ts';

// What Watch keeps while its tab is open, so that neither Back nor a reload loses it.

const { recall, remember } = tabStore('watch', 1);

function kept<Value>(key: string, values: readonly Value[], usual: Value): Signal<Value> {
  const chosen = signal(values.find((value) => value === recall(key)) ?? usual);
  chosen.subscribe((value) => remember(key, value));
  return chosen;
}

export const speed = kept('speed', SPEEDS, USUAL_SPEED);
export const stride = kept('stride', Object.keys(STRIDES) as Stride[], 'step');

function isAttempt(value: unknown): value is Attempt {
  const { number, answers, watched } = (value ?? {}) as Partial<Attempt>;
  const isSquares = (picks: unknown): boolean =>
    Array.isArray(picks) && picks.every((it) => [it?.row, it?.col].every(Number.isInteger));
  return (
    [number, watched].every(Number.isInteger) && Array.isArray(answers) && answers.every(isSquares)
  );
}

export const attempts: Attempts = {
  get(key) {
    const book = (recall(key) ?? {}) as Record<string, Attempt>;
    return Object.values(book).every(isAttempt) ? book : undefined;
  },
  set: remember,
};
