import { signal } from '@preact/signals';
import type { PuzzleOptions } from 'nqueens-wasm';

const DAY = 86_400_000;

/** From Sunday. The week starts gently on Monday, and is hardest at its end. */
const WEEK = [
  [10, 'hard'],
  [8, 'easy'],
  [10, 'easy'],
  [8, 'medium'],
  [9, 'medium'],
  [10, 'medium'],
  [8, 'hard'],
] as const;

// A date is written 2031-03-09. Sums are done in UTC, where every day is equally long.
const dateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const isDate = (value: unknown): value is string =>
  typeof value === 'string' &&
  !Number.isNaN(Date.parse(value)) &&
  dateAt(Date.parse(value)) === value;

const localDate = (now = new Date()): string =>
  dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

/** By the player's own calendar, as of the last `checkDate`. */
export const today = signal(localDate());

export function checkDate(): string {
  today.value = localDate();
  return today.peek();
}

export function dailyOptions(date: string): PuzzleOptions {
  const [size, difficulty] = WEEK[new Date(date).getUTCDay()] ?? WEEK[0];
  return { size, difficulty, seed: Number(date.replaceAll('-', '')) };
}

export const dayName = (date: string): string =>
  new Date(date).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });

/** Days solved in a row. A streak stands until the end of the day after its last. */
export function streakOn(date: string, days: readonly string[]): number {
  const solved = new Set(days.map((day) => Date.parse(day)));
  const now = Date.parse(date);
  const last = solved.has(now) ? now : now - DAY;
  let length = 0;
  while (solved.has(last - length * DAY)) length++;
  return length;
}
