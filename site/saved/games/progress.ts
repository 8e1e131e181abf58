import type { Rules } from 'nqueens-wasm';
import { isUnfinished } from '../../widgets/game/game.ts';
import { dayBefore, dayKey } from './daily.ts';
import { idOf, rulesIn, type SavedGame } from './saved-game.ts';

export interface Progress {
  /** The most recently played first. */
  games: SavedGame[];
  /** Milliseconds, by `rankingOf`. */
  best: Record<string, number>;
  /** The daily puzzles solved, by `dayKey`. */
  days: string[];
  /** For each size, the numbers of the classic solutions found. */
  found: Record<string, number[]>;
}

export const NO_PROGRESS: Progress = { games: [], best: {}, days: [], found: {} };

/** Of games that are won or were never begun. Unfinished ones are all kept. */
const SPARE_GAMES = 60;

export const isEmpty = ({ games, best, days, found }: Progress): boolean =>
  games.length + days.length + Object.keys({ ...best, ...found }).length === 0;

/** "classic 8", "hard 10", "regions hard 10". */
export const rankingOf = (game: SavedGame): string =>
  `${game.regions ? 'regions ' : ''}${game.grade ?? 'classic'} ${game.size}`;

export const savedGame = (progress: Progress, id: string): SavedGame | undefined =>
  progress.games.find((game) => idOf(game) === id);

/** As the latest game. */
export function withGame(progress: Progress, game: SavedGame): Progress {
  const others = progress.games.filter((other) => idOf(other) !== idOf(game));
  let spare = 0;
  const kept = others.filter((other) => isUnfinished(other) || ++spare <= SPARE_GAMES);
  return { ...progress, games: [game, ...kept] };
}

/** Parts what 1.0.0 can read from the rest. */
export function splitByRules(progress: Progress): { classic: Progress; other: Progress } {
  const isClassicKey = (key: string): boolean => !key.startsWith('regions ');
  const part = (isClassic: boolean): Progress => ({
    games: progress.games.filter((game) => (rulesIn(game) === 'classic') === isClassic),
    best: Object.fromEntries(
      Object.entries(progress.best).filter(([key]) => isClassicKey(key) === isClassic),
    ),
    days: progress.days.filter((key) => isClassicKey(key) === isClassic),
    found: isClassic ? progress.found : {},
  });
  return { classic: part(true), other: part(false) };
}

/** Yesterday's daily puzzle, if it was opened and is still to be solved. */
export function leftFromYesterday(
  progress: Progress,
  rules: Rules,
  today: string,
): SavedGame | undefined {
  const key = dayKey(rules, dayBefore(today));
  return progress.days.includes(key) ? undefined : savedGame(progress, key);
}

/** Days solved in a row. A day whose puzzle can still be solved in time does not end the run. */
export function streakOn(progress: Progress, rules: Rules, today: string): number {
  const solved = new Set(progress.days);
  const open = [today, leftFromYesterday(progress, rules, today)?.date];
  let length = 0;
  for (let date = today; ; date = dayBefore(date)) {
    if (solved.has(dayKey(rules, date))) length++;
    else if (!open.includes(date)) return length;
  }
}
