import type { Board, Difficulty, Rules } from 'nqueens-wasm';
import { capitalised } from '../../../bindings/teaching/index.ts';
import type { PuzzleRules } from '../../shell/playable.ts';
import { isPlainBoard } from '../../widgets/board/boards.ts';
import { boardId, decodeBoard } from '../../widgets/board/codec.ts';
import {
  type GameRecord,
  newRecord,
  type Playthrough,
  unranked,
} from '../../widgets/game/record.ts';
import { dayKey, dayName } from './daily.ts';

/** `'classic'` is the empty classic board, and `'shared'` any board that came from elsewhere. */
export const MODES = ['classic', 'puzzle', 'daily', 'shared'] as const;
export type Mode = (typeof MODES)[number];

/** One line of play, among those that a game may have taken on different devices. */
export interface Copy extends Playthrough {
  /** When a move was last made or undone, in milliseconds since 1970. Older saves do not say. */
  playedAt?: number;
}

/** docs/formats.md describes the fields, and later releases must read them. */
export interface SavedGame extends GameRecord, Copy {
  mode: Mode;
  grade?: Difficulty;
  date?: string;
  /** Copies that an import found to have gone another way. */
  others?: Copy[];
}

type About = Pick<SavedGame, 'grade' | 'date'>;

export function newSavedGame(mode: Mode, board: Board, about: About = {}): SavedGame {
  const game = { mode, ...about, ...newRecord(board) };
  if (mode !== 'shared') return game;
  return isPlainBoard(board) ? { ...game, mode: 'classic' } : unranked(game, 'elsewhere');
}

/** Never before the move that it follows, whatever the clock of another device said. */
export const playedNow = (game: SavedGame): SavedGame => ({
  ...game,
  playedAt: Math.max(Date.now(), (game.playedAt ?? 0) + 1),
});

const boardIds = new WeakMap<GameRecord, string>();

/** Remembered, as opening a game looks through all the others. */
export function boardIdOf(game: GameRecord): string {
  const id = boardIds.get(game) ?? boardId(decodeBoard(game));
  boardIds.set(game, id);
  return id;
}

export const rulesIn = ({ regions, rules }: GameRecord): Rules =>
  regions ? 'regions' : (rules ?? 'classic');

/** The puzzles that are most like a game. */
export const puzzleRulesFor = (game: GameRecord): PuzzleRules =>
  game.regions ? 'regions' : 'classic';

/** The daily puzzles that are spoken of beside a game. Regions leads. */
export const dailyRulesFor = (game: SavedGame): PuzzleRules =>
  game.date ? puzzleRulesFor(game) : 'regions';

/** There is one game for each board, and one for each day under each rule set. */
export const idOf = (game: SavedGame): string =>
  game.date ? dayKey(rulesIn(game), game.date) : boardIdOf(game);

export function titleOf(game: SavedGame): string {
  const { mode, size, grade, date } = game;
  const rules = rulesIn(game);
  const kinds = {
    classic: 'empty board',
    puzzle: `${rules} puzzle`,
    daily: `${rules} daily for ${date && dayName(date)}`,
    shared: `shared ${rules} board`,
  };
  return capitalised([kinds[mode], `${size} × ${size}`, grade].filter(Boolean).join(', '));
}
