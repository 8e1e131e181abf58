// Reads versions 1 and 2 of saved games, which 1.0.0 and 1.1.0 wrote. They had no results.

import { dailyOptions } from 'nqueens-wasm/game';
import { wasEverWon } from '../../widgets/game/record.ts';
import { isRecord, type Sieve } from '../reading.ts';
import { isDate } from './daily.ts';
import type { Progress } from './progress.ts';
import { mergedResults, puzzleIn, type Result } from './results.ts';
import { idOf, type SavedGame } from './saved-game.ts';
import { isSavedGame } from './soundness.ts';

function upgraded(game: unknown): unknown {
  if (!isRecord(game) || typeof game.isRanked !== 'boolean') return undefined;
  const { isRanked, forfeit = 'unknown', ...rest } = game;
  return { ...rest, forfeits: isRanked ? [] : [forfeit] };
}

const isDayKey = (value: unknown): boolean =>
  typeof value === 'string' && isDate(value.replace(/^regions /, ''));

/** The weekday tells the size and the grade. */
function resultOfDay(key: string): Result {
  const date = key.slice(-10);
  const rules = key === date ? 'classic' : 'regions';
  const { size, difficulty } = dailyOptions(date, { rules });
  return { mode: 'daily', rules, size, grade: difficulty, date };
}

function resultsOfGame(game: SavedGame, days: Set<string>): Result[] {
  const { hasWon, timedFrom, milliseconds, forfeits } = game;
  const isPlayedOn = forfeits.includes('played-on');
  if (!wasEverWon(game) && !isPlayedOn) return [];
  const isLate = (game.date !== undefined && !days.has(idOf(game))) || undefined;
  // After playing on, or starting again, the clock no longer shows the time of the first win.
  const isTimed = hasWon && !isPlayedOn && (timedFrom === 0 || game.done > timedFrom);
  return [{ ...puzzleIn(game), isLate, ...(isTimed && { milliseconds, forfeits }) }];
}

export function migrated(
  data: Record<string, unknown>,
  sieve: Sieve,
): Pick<Progress, 'games' | 'results'> {
  const listed = Array.isArray(data.games) ? data.games.map(upgraded) : undefined;
  const games = sieve.items(listed, isSavedGame) as SavedGame[];
  const days = new Set(sieve.items(data.days, isDayKey) as string[]);
  const ofGames = games.toReversed().flatMap((game) => resultsOfGame(game, days));
  return { games, results: mergedResults(ofGames, [...days].map(resultOfDay)) };
}
