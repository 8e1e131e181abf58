import { chessName, chessSquare, limits } from 'nqueens-wasm';
import { sizesUnder } from '../shell/playable.ts';
import { isPlainBoard, rulesOf } from '../widgets/board/boards.ts';
import { decodeBoard, isEncodedBoard } from '../widgets/board/codec.ts';
import { FORFEITS, type Game } from '../widgets/game/game.ts';
import { isDate } from './daily.ts';
import { isEmpty, NO_PROGRESS, type Progress, splitByRules } from './progress.ts';
import { GRADES, MODES, PUZZLE_RULES, type SavedGame } from './saved-game.ts';

const FORMAT = 'nqueens-play';
/** Version 2 is version 1 with games and records under other rules than the classic ones. */
const VERSION = 2;

export interface Reading {
  /** As much as could be read. */
  progress: Progress;
  fault?: 'damaged' | 'newer';
}

/** In the oldest version that holds it, which the most copies of the site can read. */
export function writeProgress(progress: Progress): string {
  const version = isEmpty(splitByRules(progress).other) ? 1 : VERSION;
  return JSON.stringify({ format: FORMAT, version, ...progress });
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isWhole = (value: unknown, least = 0, most = Number.MAX_SAFE_INTEGER): value is number =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

const isListOf = (value: unknown, isItem: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.every((item) => isItem(item));

const isOneOf = <Word>(words: readonly Word[], value: unknown): value is Word =>
  words.includes(value as Word);

const isDayKey = (value: unknown): boolean =>
  typeof value === 'string' && isDate(value.replace(/^regions /, ''));

function isGame(game: unknown): game is Game & Record<string, unknown> {
  if (!isRecord(game) || !isEncodedBoard(game, { least: 1, most: limits.hint })) return false;
  const { size, moves, forfeit } = game;
  const clues = new Set([...game.given, ...game.blocked]);
  const isChange = (change: string): boolean => {
    const name = change.slice(1);
    const square = chessSquare(name, size);
    return (
      /^[Qx-]/.test(change) && !!square && chessName(square, size) === name && !clues.has(name)
    );
  };
  return (
    isListOf(moves, (move) => typeof move === 'string' && move.split(' ').every(isChange)) &&
    isWhole(game.done, 0, moves.length) &&
    isWhole(game.timedFrom) &&
    isWhole(game.milliseconds) &&
    typeof game.isRanked === 'boolean' &&
    (forfeit === undefined || isOneOf(FORFEITS, forfeit)) &&
    typeof game.hasWon === 'boolean'
  );
}

function isSavedGame(game: unknown): boolean {
  if (!isGame(game)) return false;
  const { mode, size, grade, date } = game;
  const board = decodeBoard(game);
  const rules = rulesOf(board);
  const isGenerated = mode === 'puzzle' || mode === 'daily';
  const sizes = isGenerated
    ? isOneOf(PUZZLE_RULES, rules) && limits.puzzle[rules]
    : sizesUnder(rules);
  return (
    isOneOf(MODES, mode) &&
    sizes &&
    isWhole(size, sizes.least, sizes.most) &&
    (mode === 'classic') === isPlainBoard(board) &&
    (grade === undefined ? !isGenerated : isOneOf(GRADES, grade)) &&
    (mode === 'daily' ? isDate(date) : date === undefined)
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
    games: soundItems(data.games, isSavedGame) as SavedGame[],
    best: soundFields(data.best, /^(classic|(regions )?(easy|medium|hard)) \d\d?$/, isWhole),
    days: soundItems(data.days, isDayKey),
    found: soundFields(data.found, /^([4-9]|10)$/, (list) => isListOf(list, isWhole)),
  } as Progress;
  return { progress, fault };
}
