import type { Board, Difficulty, NormalBoard, Square } from 'nqueens-wasm';
import { chessName, indexOf } from '../widgets/board/squares.ts';
import { type Change, type Move, type Position, positionAfter, squaresNamed } from './moves.ts';

export const SIZES = { least: 4, most: 16 };
export const PUZZLE_SIZES = { least: 6, most: 14 };
export const GRADES = ['easy', 'medium', 'hard'] as const satisfies Difficulty[];

/** `'shared'` is a board that came in a link. */
export const MODES = ['classic', 'puzzle', 'daily', 'shared'] as const;
export type Mode = (typeof MODES)[number];

/** Saved as it stands: docs/puzzles.md describes the fields, and later releases must read them. */
export interface Game {
  mode: Mode;
  size: number;
  given: string[];
  blocked: string[];
  grade?: Difficulty;
  date?: string;
  moves: Move[];
  /** How many of the moves stand. The rest have been undone. */
  done: number;
  /** How many moves had been made when the clock last started from zero. */
  timedFrom: number;
  milliseconds: number;
  /** Whether a win may set a best time. */
  isRanked: boolean;
  hasWon: boolean;
}

export function newGame(mode: Mode, board: Board, about: Pick<Game, 'grade' | 'date'> = {}): Game {
  const { size } = board;
  const names = (squares: Square[] = []): string[] =>
    squares
      .toSorted((a, b) => indexOf(a, size) - indexOf(b, size))
      .map((square) => chessName(square, size));
  return {
    mode,
    size,
    given: [...new Set(names(board.queens))],
    blocked: [...new Set(names(board.blocked))],
    ...about,
    moves: [],
    done: 0,
    timedFrom: 0,
    milliseconds: 0,
    isRanked: mode !== 'shared',
    hasWon: false,
  };
}

export const cluesOf = ({ size, given, blocked }: Game): string => `${size} ${given} / ${blocked}`;

/** There is one game for each board, and one for each day. */
export const idOf = (game: Game): string => game.date ?? cluesOf(game);

export const boardOf = ({ size, given, blocked }: Game): NormalBoard => ({
  size,
  queens: squaresNamed(given, size),
  blocked: squaresNamed(blocked, size),
});

export const isClue = (game: Game, name: string): boolean =>
  game.given.includes(name) || game.blocked.includes(name);

export const positionOf = (game: Game): Position => positionAfter(game.moves.slice(0, game.done));

export const isUnfinished = (game: Game): boolean =>
  game.moves.length > game.timedFrom && !game.hasWon;

export function withMove(game: Game, changes: readonly Change[]): Game {
  if (changes.length === 0) return game;
  const moves = [...game.moves.slice(0, game.done), changes.join(' ')];
  return { ...game, moves, done: moves.length, timedFrom: Math.min(game.timedFrom, game.done) };
}
