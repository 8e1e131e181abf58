import type { Board, NormalBoard } from 'nqueens-wasm';
import { decodeBoard, type EncodedBoard, encodeBoard } from '../board/codec.ts';
import { type Change, type Move, marksOf, type Placed, positionAfter } from './moves.ts';

/** What can cost a game its best time. */
export const FORFEITS = [
  'hint',
  'check',
  'solution',
  'watch',
  'sent',
  'timer',
  'replay',
  'played-on',
  'elsewhere',
] as const;
export type Forfeit = (typeof FORFEITS)[number];

/** Plain data, which Play saves as it stands: docs/formats.md describes the fields. */
export interface Game extends EncodedBoard {
  moves: Move[];
  /** How many of the moves stand. The rest have been undone. */
  done: number;
  /** How many moves had been made when the clock last started from zero. */
  timedFrom: number;
  milliseconds: number;
  /** Whether a win may set a best time. */
  isRanked: boolean;
  /** The first reason why not. */
  forfeit?: Forfeit;
  hasWon: boolean;
}

export const newGame = (board: Board): Game => ({
  ...encodeBoard(board),
  moves: [],
  done: 0,
  timedFrom: 0,
  milliseconds: 0,
  isRanked: true,
  hasWon: false,
});

export const isClue = (game: Game, name: string): boolean =>
  game.given.includes(name) || game.blocked.includes(name);

/** An empty board, on which there is nothing to work out before the first move. */
export const isFreePlay = (game: Game): boolean =>
  !game.regions && game.given.length + game.blocked.length === 0;

export const positionOf = (game: Game): Placed => positionAfter(game.moves.slice(0, game.done));

/** The board with the player's queens after the given ones. */
export function standingIn(game: Game, position = positionOf(game)): NormalBoard {
  const board = decodeBoard(game);
  return { ...board, queens: [...board.queens, ...marksOf(position, game.size).queens] };
}

export const isUnfinished = (game: Game): boolean =>
  game.moves.length > game.timedFrom && !game.hasWon;

/** The clock starts again only after a win. */
export const wasEverWon = (game: Game): boolean => game.hasWon || game.timedFrom > 0;

export function withMove<Kept extends Game>(game: Kept, changes: readonly Change[]): Kept {
  if (changes.length === 0) return game;
  const moves = [...game.moves.slice(0, game.done), changes.join(' ')];
  return { ...game, moves, done: moves.length, timedFrom: Math.min(game.timedFrom, game.done) };
}

export const unranked = <Kept extends Game>(game: Kept, forfeit: Forfeit | undefined): Kept =>
  game.isRanked ? { ...game, isRanked: false, forfeit } : game;
