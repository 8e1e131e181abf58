import { signal } from '@preact/signals';
import type { Rules } from 'nqueens-wasm';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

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

/** The date where it is latest, on the Line Islands. A friend's link may come from there. */
export const latestDate = (): string => dateAt(Date.now() + 14 * HOUR);

export const dayAfter = (date: string, days = 1): string => dateAt(Date.parse(date) + days * DAY);

export const dayBefore = (date: string): string => dayAfter(date, -1);

/** Monday is 0. */
export const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

/** A day's puzzle counts for the streak if it is solved by the end of the next day. */
export const stillCounts = (date: string, now: string): boolean => date >= dayBefore(now);

/** How the saved progress names a day's puzzle. */
export const dayKey = (rules: Rules, date: string): string =>
  rules === 'classic' ? date : `${rules} ${date}`;

export const dateText = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });

/** "9 March", and the year too if it is not this one. */
export function dayName(date: string): string {
  const year = date.slice(0, 4) === today.value.slice(0, 4) ? undefined : 'numeric';
  return dateText(date, { day: 'numeric', month: 'long', year });
}

/** "Sunday 9 March". */
export const fullDayName = (date: string): string =>
  `${dateText(date, { weekday: 'long' })} ${dayName(date)}`;
