// Whether what a file or the storage holds is a game, or a result, that Play could have made.
import { chessName, limits } from 'nqueens-wasm';
import { squaresOutside } from '../../../bindings/teaching/index.ts';
import { GRADES, PLAYABLE, PUZZLE_RULES } from '../../shell/playable.ts';
import { isEncodedBoard } from '../../widgets/board/codec.ts';
import { RULE_NAMES } from '../../widgets/board/rule-sets.ts';
import { FORFEITS, type GameRecord, isClue, isFreePlay } from '../../widgets/game/record.ts';
import { END_OF_TIME, isListOf, isOneOf, isRecord, isWhole } from '../reading.ts';
import { isDate } from './daily.ts';
import { MODES, rulesIn } from './saved-game.ts';

const squareNames: Set<string>[] = [];

function isOnBoard(name: string, size: number): boolean {
  squareNames[size] ??= new Set(squaresOutside(size).map((square) => chessName(square, size)));
  return squareNames[size].has(name);
}

const areForfeits = (list: unknown): boolean => isListOf(list, (it) => isOneOf(FORFEITS, it));

function isCopyOf(game: GameRecord, copy: unknown): boolean {
  const isChange = (change: string): boolean =>
    /^[Qx-]/.test(change) &&
    isOnBoard(change.slice(1), game.size) &&
    !isClue(game, change.slice(1));
  return (
    isRecord(copy) &&
    isListOf(copy.moves, (move) => typeof move === 'string' && move.split(' ').every(isChange)) &&
    isWhole(copy.done, 0, copy.moves.length) &&
    isWhole(copy.timedFrom) &&
    isWhole(copy.milliseconds) &&
    areForfeits(copy.forfeits) &&
    typeof copy.hasWon === 'boolean' &&
    isWhole(copy.playedAt ?? 0, 0, END_OF_TIME)
  );
}

/** What games and results both say: the kind of game. */
function isKind({ mode, rules, size, grade, date }: Record<string, unknown>): boolean {
  if (!isOneOf(MODES, mode) || !isOneOf(RULE_NAMES, rules)) return false;
  const isGenerated = mode === 'puzzle' || mode === 'daily';
  const sizes = isGenerated ? isOneOf(PUZZLE_RULES, rules) && limits.puzzle[rules] : PLAYABLE;
  return (
    sizes &&
    isWhole(size, sizes.least, sizes.most) &&
    (grade === undefined ? !isGenerated : isOneOf(GRADES, grade)) &&
    (mode === 'daily' ? isDate(date) : date === undefined)
  );
}

export function isSavedGame(value: unknown): boolean {
  if (!isRecord(value) || !isEncodedBoard(value, { least: 1, most: limits.hint })) return false;
  const game = value as unknown as GameRecord;
  const rules = rulesIn(game);
  return (
    isKind({ ...value, rules }) &&
    (value.mode === 'classic') === (isFreePlay(game) && rules === 'classic') &&
    isCopyOf(game, value) &&
    isListOf(value.others ?? [], (copy) => isCopyOf(game, copy))
  );
}

const isLocalTime = (value: unknown): boolean =>
  typeof value === 'string' && /^.{10}T\d\d:\d\d:\d\d$/.test(value) && isDate(value.slice(0, 10));

export const isResult = (result: unknown): boolean =>
  isRecord(result) &&
  isKind(result) &&
  isOneOf([undefined, true], result.isLate) &&
  (result.solvedAt === undefined || isLocalTime(result.solvedAt)) &&
  isWhole(result.milliseconds ?? 0) &&
  areForfeits(result.forfeits ?? []) &&
  typeof (result.board ?? result.date) === 'string';
