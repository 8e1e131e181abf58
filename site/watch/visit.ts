import { type Signal, signal } from '@preact/signals';
import { tabStore } from '../shell/session.ts';
import { STRIDES, type Stride } from '../widgets/player/goal.ts';
import type { Attempts } from '../widgets/player/player.ts';
import { type Attempt, SPEEDS, USUAL_SPEED } from '../widgets/player/state.ts';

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
  const { number, answers } = (value ?? {}) as Partial<Attempt>;
  const isSquares = (picks: unknown): boolean =>
    Array.isArray(picks) && picks.every((it) => [it?.row, it?.col].every(Number.isInteger));
  return Number.isInteger(number) && Array.isArray(answers) && answers.every(isSquares);
}

export const attempts: Attempts = {
  get(key) {
    const attempt = recall(key);
    return isAttempt(attempt) ? attempt : undefined;
  },
  set: remember,
};
