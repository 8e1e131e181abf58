import { chessName, chessSquare, limits } from 'nqueens-wasm';
import { GRADES, PUZZLE_RULES, sizesUnder } from '../../shell/playable.ts';
import { isPlainBoard, rulesOf } from '../../widgets/board/boards.ts';
import { decodeBoard, isEncodedBoard } from '../../widgets/board/codec.ts';
import { FORFEITS, type Game } from '../../widgets/game/game.ts';
import { isListOf, isOneOf, isRecord, isWhole, type Reading, readVersioned } from '../reading.ts';
import { isDate } from './daily.ts';
import { isEmpty, NO_PROGRESS, type Progress, splitByRules } from './progress.ts';
import { MODES } from './saved-game.ts';

const FORMAT = 'nqueens-play';
/** Version 2 is version 1 with games and records under other rules than the classic ones. */
const VERSION = 2;

/** In the oldest version that holds it, which the most copies of the site can read. */
export function writeProgress(progress: Progress): object {
  const version = isEmpty(splitByRules(progress).other) ? 1 : VERSION;
  return { format: FORMAT, version, ...progress };
}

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

export const readProgress = (json: unknown): Reading<Progress> =>
  readVersioned(json, { format: FORMAT, version: VERSION, empty: NO_PROGRESS }, (data, sieve) => ({
    games: sieve.items(data.games, isSavedGame),
    best: sieve.fields(data.best, /^(classic|(regions )?(easy|medium|hard)) \d\d?$/, isWhole),
    days: sieve.items(data.days, isDayKey),
    found: sieve.fields(data.found, /^([4-9]|10)$/, (list) => isListOf(list, isWhole)),
  }));
