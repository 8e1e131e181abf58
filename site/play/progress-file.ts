import { chessName, squareNamed } from '../widgets/board/squares.ts';
import { isDate } from './daily.ts';
import { type Game, GRADES, MODES, PUZZLE_SIZES, SIZES } from './game.ts';
import { NO_PROGRESS, type Progress } from './progress.ts';

const FORMAT = 'nqueens-play';
const VERSION = 1;

export interface Reading {
  /** As much as could be read. */
  progress: Progress;
  fault?: 'damaged' | 'newer';
}

export const writeProgress = (progress: Progress): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...progress });

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isWhole = (value: unknown, least = 0, most = Number.MAX_SAFE_INTEGER): value is number =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

const isListOf = (value: unknown, isItem: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.every((item) => isItem(item));

function isGame(game: unknown): boolean {
  if (!isRecord(game)) return false;
  const { mode, size, given, blocked, grade, date, moves } = game;
  const isGenerated = mode === 'puzzle' || mode === 'daily';
  const { least, most } = isGenerated ? PUZZLE_SIZES : SIZES;
  if (!isWhole(size, least, most)) return false;
  const isSquare = (name: unknown): boolean => {
    const square = typeof name === 'string' && squareNamed(name, size);
    return !!square && chessName(square, size) === name;
  };
  if (!isListOf(given, isSquare) || !isListOf(blocked, isSquare)) return false;
  const clues = [...given, ...blocked];
  const isChange = (change: string): boolean =>
    /^[Qx-]/.test(change) && isSquare(change.slice(1)) && !clues.includes(change.slice(1));
  return (
    MODES.some((known) => known === mode) &&
    (mode === 'classic') === (clues.length === 0) &&
    (grade === undefined ? !isGenerated : GRADES.some((known) => known === grade)) &&
    (mode === 'daily' ? isDate(date) : date === undefined) &&
    isListOf(moves, (move) => typeof move === 'string' && move.split(' ').every(isChange)) &&
    isWhole(game.done, 0, moves.length) &&
    isWhole(game.timedFrom) &&
    isWhole(game.milliseconds) &&
    typeof game.isRanked === 'boolean' &&
    typeof game.hasWon === 'boolean'
  );
}

function parsed(text: string): unknown {
  try {
    // Trimming also takes off the byte order mark that some editors add.
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

export function readProgress(text: string): Reading {
  const data = parsed(text);
  if (!isRecord(data) || data.format !== FORMAT || !isWhole(data.version, 1)) {
    return { progress: NO_PROGRESS, fault: 'damaged' };
  }
  if (data.version > VERSION) return { progress: NO_PROGRESS, fault: 'newer' };

  let fault: Reading['fault'];
  function soundItems(list: unknown, isSound: (item: unknown) => boolean): unknown[] {
    if (!isListOf(list, isSound)) fault = 'damaged';
    return Array.isArray(list) ? list.filter((item) => isSound(item)) : [];
  }
  function soundFields(
    record: unknown,
    keys: RegExp,
    isSound: (value: unknown) => boolean,
  ): object {
    const entries = soundItems(isRecord(record) && Object.entries(record), (entry) => {
      const [key, value] = entry as [string, unknown];
      return keys.test(key) && isSound(value);
    });
    return Object.fromEntries(entries as [string, unknown][]);
  }
  const progress = {
    games: soundItems(data.games, isGame) as Game[],
    best: soundFields(data.best, /^(classic|easy|medium|hard) \d\d?$/, isWhole),
    days: soundItems(data.days, isDate),
    found: soundFields(data.found, /^([4-9]|10)$/, (list) => isListOf(list, isWhole)),
  } as Progress;
  return { progress, fault };
}
