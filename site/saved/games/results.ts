import type { Difficulty, Rules } from 'nqueens-wasm';
import type { Forfeit } from '../../widgets/game/record.ts';
import { dayKey } from './daily.ts';
import { boardIdOf, type Mode, rulesIn, type SavedGame } from './saved-game.ts';

/** A win, which is kept for good. What an older release did not record is left out. */
export interface Result {
  mode: Mode;
  rules: Rules;
  size: number;
  grade?: Difficulty;
  /** Which day's puzzle it was. */
  date?: string;
  /** Too late for the streak. */
  isLate?: true;
  /** By the player's own clock, as "2031-03-09T18:04:59". */
  solvedAt?: string;
  milliseconds?: number;
  /** The help that was taken, and any other reason why the time is no best time. */
  forfeits?: Forfeit[];
  /** The board's fingerprint, by which it is known once its game has gone. */
  board?: string;
}

/** 32-bit FNV-1a. */
function fingerprintOf(game: SavedGame): string {
  let hash = 0x811c9dc5;
  for (const letter of boardIdOf(game)) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x1000193);
  return (hash >>> 0).toString(36);
}

/** What a result says of its puzzle. */
export function puzzleIn(game: SavedGame): Result {
  const { mode, size, grade, date } = game;
  return { mode, rules: rulesIn(game), size, grade, date, board: fingerprintOf(game) };
}

const puzzleKey = ({ rules, date, board }: Result): string | undefined =>
  date ? dayKey(rules, date) : board;

/** Those that do not say when are from older releases, and come first. */
export const earliestFirst = (results: readonly Result[]): Result[] =>
  results.toSorted((a, b) => (a.solvedAt ?? '').localeCompare(b.solvedAt ?? ''));

/** Of its board. Two daily puzzles go by their days, as a day's board may change or come round again. */
export function firstWinOf(results: readonly Result[], game: SavedGame): Result | undefined {
  const { board, date, rules } = puzzleIn(game);
  const isSame = (it: Result): boolean =>
    date && it.date ? it.date === date && it.rules === rules : it.board === board;
  return earliestFirst(results.filter(isSame))[0];
}

/** Each once. A result that says only that a puzzle was solved gives way to one that has the time. */
export function mergedResults(ours: Result[], theirs: Result[]): Result[] {
  const winOf = (result: Result): string => `${puzzleKey(result)} ${result.isLate}`;
  const isTimed = (result: Result): boolean => result.milliseconds !== undefined;
  const all = [...ours, ...theirs];
  const timed = new Set(all.filter(isTimed).map(winOf));
  const seen = new Set<string>();
  return all.filter((result) => {
    const id = `${winOf(result)} ${result.solvedAt} ${result.milliseconds}`;
    return (isTimed(result) || !timed.has(winOf(result))) && seen.size < seen.add(id).size;
  });
}
