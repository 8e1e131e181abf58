import type { Rules } from 'nqueens-wasm';
import { dayBefore, dayKey } from './daily.ts';
import type { Result } from './results.ts';

/** The daily puzzles that were solved in time, by `dayKey`. */
export const countedDays = (results: readonly Result[]): Set<string> =>
  new Set(
    results.flatMap(({ rules, date, isLate }) => (date && !isLate ? dayKey(rules, date) : [])),
  );

export interface Streak {
  /** The latest days in a row, if they can still be added to. */
  length: number;
  hasToday: boolean;
  hasYesterday: boolean;
  /** The days in a row that are lost unless yesterday's puzzle is solved by midnight. */
  atStake: number;
}

export function streakOn(days: ReadonlySet<string>, rules: Rules, today: string): Streak {
  const has = (date: string): boolean => days.has(dayKey(rules, date));
  function runTo(last: string): number {
    let length = 0;
    for (let date = last; has(date); date = dayBefore(date)) length++;
    return length;
  }
  const yesterday = dayBefore(today);
  const atStake = has(yesterday) ? 0 : runTo(dayBefore(yesterday));
  return {
    length: runTo(today) || runTo(yesterday) || atStake,
    hasToday: has(today),
    hasYesterday: has(yesterday),
    atStake,
  };
}
