// What became of each day's puzzle.
import { dateText, dayKey, dayName, fullDayName, today } from '../../saved/games/daily.ts';
import { savedGame } from '../../saved/games/progress.ts';
import { earliestFirst, type Result } from '../../saved/games/results.ts';
import type { Store } from '../../saved/games/store.ts';
import type { PuzzleRules } from '../../shell/playable.ts';
import { isUnfinished } from '../../widgets/game/record.ts';
import { clockText } from '../../widgets/game/sentences.ts';
import { isFair } from '../times.ts';

export interface Day {
  date: string;
  /** A day that was forgiven stays so, even once its puzzle is solved. */
  look: 'solved' | 'forgiven' | 'late' | 'begun' | 'open';
  /** The first win. */
  win: Result | undefined;
}

export const dailiesIn = (results: readonly Result[], rules: PuzzleRules): Result[] =>
  results.filter((it) => it.date && it.rules === rules);

export function daysOf(store: Store, rules: PuzzleRules, dates: string[]): Day[] {
  const progress = store.progress.value;
  const { counted, forgiven } = store.streak(rules);
  const wins = earliestFirst(dailiesIn(progress.results, rules));
  return dates.map((date): Day => {
    const win = wins.find((it) => it.date === date);
    if (counted.has(date)) return { date, win, look: 'solved' };
    if (forgiven.has(date)) return { date, win, look: 'forgiven' };
    if (win) return { date, win, look: 'late' };
    const game = savedGame(progress, dayKey(rules, date));
    return { date, win, look: game && isUnfinished(game) ? 'begun' : 'open' };
  });
}

/** The time that it took if it was solved on its day, and else the day on which it was. */
export function footnoteOf({ date, win, look }: Day): string {
  const solvedOn = win?.solvedAt?.slice(0, 10) ?? date;
  if (solvedOn !== date) return dateText(solvedOn, { day: 'numeric', month: 'short' });
  if (win) return isFair(win) ? clockText(win.milliseconds) : '';
  return look === 'begun' ? 'begun' : '';
}

function winText(win: Result): string {
  const { solvedAt } = win;
  const time = isFair(win) ? ` in ${clockText(win.milliseconds)}` : '';
  const when = solvedAt ? ` on ${dayName(solvedAt.slice(0, 10))} at ${solvedAt.slice(11, 16)}` : '';
  return `solved${time}${when}`;
}

export function descriptionOf({ date, win, look }: Day): string {
  const solved = win ? winText(win) : 'not solved';
  const states = {
    solved,
    forgiven: `forgiven, and ${solved}`,
    late: `${solved}, too late for the streak`,
    begun: 'begun',
    open: date > today.value ? 'still to come' : solved,
  };
  return `${fullDayName(date)}: ${states[look]}`;
}
