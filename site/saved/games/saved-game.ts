import type { Board, Difficulty, Rules } from 'nqueens-wasm';
import type { PuzzleRules } from '../../shell/playable.ts';
import { capitalised } from '../../ui/words.ts';
import { isPlainBoard, rulesOf } from '../../widgets/board/boards.ts';
import { boardId, decodeBoard } from '../../widgets/board/codec.ts';
import { type Game, newGame, unranked } from '../../widgets/game/game.ts';
import { dayKey, dayName } from './daily.ts';

/** `'classic'` is the empty classic board, and `'shared'` any board that came from elsewhere. */
export const MODES = ['classic', 'puzzle', 'daily', 'shared'] as const;
export type Mode = (typeof MODES)[number];

/** Saved as it stands: docs/formats.md describes the fields, and later releases must read them. */
export interface SavedGame extends Game {
  mode: Mode;
  grade?: Difficulty;
  date?: string;
}

type About = Pick<SavedGame, 'grade' | 'date'>;

export function newSavedGame(mode: Mode, board: Board, about: About = {}): SavedGame {
  const game = { mode, ...about, ...newGame(board) };
  if (mode !== 'shared') return game;
  return isPlainBoard(board) ? { ...game, mode: 'classic' } : unranked(game, 'elsewhere');
}

const boards = new WeakMap<Game, { id: string; rules: Rules }>();

/** Remembered, as each move looks through all the games. */
function aboutBoard(game: Game): { id: string; rules: Rules } {
  const known = boards.get(game);
  if (known) return known;
  const board = decodeBoard(game);
  const about = { id: boardId(board), rules: rulesOf(board) };
  boards.set(game, about);
  return about;
}

export const boardIdOf = (game: Game): string => aboutBoard(game).id;

export const rulesIn = (game: Game): Rules => aboutBoard(game).rules;

/** The puzzles that are most like a game. */
export const puzzleRulesFor = (game: Game): PuzzleRules => (game.regions ? 'regions' : 'classic');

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
