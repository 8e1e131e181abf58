import type { Rules } from 'nqueens-wasm';
import { dayAfter, dayBefore } from './daily.ts';
import type { Result } from './results.ts';

/** So many days in a row earn one missed day that is forgiven. */
export const DAYS_TO_EARN = 7;
export const MOST_IN_HAND = 2;

export interface Streak {
  /** The days solved since the last one that was missed and not forgiven. */
  length: number;
  longest: number;
  /** How many more missed days would be forgiven. */
  inHand: number;
  /** The latest day that added to those. */
  earnedOn?: string;
  /** The days that are lost unless yesterday's puzzle is solved by midnight. */
  atStake: number;
  /** The dates whose puzzles were solved in time. */
  counted: ReadonlySet<string>;
  forgiven: ReadonlySet<string>;
}

/**
 * Nothing of a streak is stored. It is played through from the results, so that it is the same on
 * every device, and a day that is made up in time gives back the forgiveness that it took.
 */
export function streakOn(results: readonly Result[], rules: Rules, today: string): Streak {
  const counted = new Set(
    results.flatMap((it) => (it.rules === rules && it.date && !it.isLate ? it.date : [])),
  );
  const forgiven = new Set<string>();
  const streak: Streak = { length: 0, longest: 0, inHand: 0, atStake: 0, counted, forgiven };
  let inARow = 0;
  let next = today;

  function missUpTo(end: string): void {
    for (let date = next; date < end && streak.length > 0; date = dayAfter(date)) {
      inARow = 0;
      if (streak.inHand > 0) {
        streak.inHand--;
        forgiven.add(date);
      } else {
        if (date === dayBefore(today)) streak.atStake = streak.length;
        streak.length = 0;
      }
    }
  }

  for (const date of [...counted].sort()) {
    // A flight to the west can put a solved day in the future, but no gap can come before it.
    if (date > today && date !== next) break;
    missUpTo(date);
    streak.longest = Math.max(streak.longest, ++streak.length);
    if (++inARow % DAYS_TO_EARN === 0 && streak.inHand < MOST_IN_HAND) {
      streak.inHand++;
      streak.earnedOn = date;
    }
    next = dayAfter(date);
  }
  missUpTo(today);
  return { ...streak, length: streak.length || streak.atStake };
}
