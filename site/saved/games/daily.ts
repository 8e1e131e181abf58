import { signal } from '@preact/signals';
import type { Rules } from 'nqueens-wasm';

const DAY = 86_400_000;

// A date is written 2031-03-09. Sums are done in UTC, where every day is equally long.
const dateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const isDate = (value: unknown): value is string =>
  typeof value === 'string' &&
  !Number.isNaN(Date.parse(value)) &&
  dateAt(Date.parse(value)) === value;

/** By the player's own clock, as "2031-03-09T18:04:59". */
export const localTime = (now = new Date()): string =>
  new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 19);

const localDate = (): string => localTime().slice(0, 10);

/** By the player's own calendar, as of the last `checkDate`. */
export const today = signal(localDate());

export function checkDate(): string {
  today.value = localDate();
  return today.peek();
}

export const dayBefore = (date: string): string => dateAt(Date.parse(date) - DAY);

/** A day's puzzle counts for the streak if it is solved by the end of the next day. */
export const stillCounts = (date: string, now: string): boolean => date >= dayBefore(now);

/** How the saved progress names a day's puzzle. */
export const dayKey = (rules: Rules, date: string): string =>
  rules === 'classic' ? date : `${rules} ${date}`;

export const dayName = (date: string): string =>
  new Date(date).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });
