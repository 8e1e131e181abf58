import { describe, optionsOf, refuse } from '../input/values.ts';

/** Says whether a call has had its time. */
export type Deadline = () => boolean;

export const NEVER: Deadline = () => false;

export function readDeadline(options: unknown, call: string): Deadline {
  const { timeout = Infinity } = optionsOf(options, call, ['timeout']);
  if (typeof timeout !== 'number' || !(timeout >= 0)) {
    refuse(`timeout must be a number of milliseconds, 0 or more, not ${describe(timeout)}.`);
  }
  if (timeout === Infinity) return NEVER;
  const end = performance.now() + timeout;
  return () => performance.now() >= end;
}
