import type { Board, NormalBoard } from 'nqueens-wasm';
import { decodeBoard, type EncodedBoard, encodeBoard } from '../board/codec.ts';
import { type Change, type Move, marksOf, type Placed, positionAfter } from './moves.ts';

/** What can cost a game its best time. Release 1.0.0 did not record which, hence `'unknown'`. */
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
  'unknown',
] as const;
export type Forfeit = (typeof FORFEITS)[number];

/** What has been played on a board. */
export interface Attempt {
  moves: Move[];
  /** How many of the moves stand. The rest have been undone. */
  done: number;
  /** How many moves had been made when the clock last started from zero. */
  timedFrom: number;
  milliseconds: number;
  /** Every reason why a win sets no best time, the earliest first. */
  forfeits: Forfeit[];
  hasWon: boolean;
}

/** Plain data, which Play saves: docs/formats.md describes the fields. */
export type Game = EncodedBoard & Attempt;

export const newGame = (board: Board): Game => ({
  ...encodeBoard(board),
  moves: [],
  done: 0,
  timedFrom: 0,
  milliseconds: 0,
  forfeits: [],
  hasWon: false,
});

export const isClue = (game: Game, name: string): boolean =>
  game.given.includes(name) || game.blocked.includes(name);

/** An empty board, on which there is nothing to work out before the first move. */
export const isFreePlay = (game: Game): boolean =>
  !game.regions && game.given.length + game.blocked.length === 0;

export const positionOf = ({ moves, done }: Attempt): Placed => positionAfter(moves.slice(0, done));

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

/** Whether a win may set a best time. */
export const isRanked = ({ forfeits }: Attempt): boolean => forfeits.length === 0;

export function unranked<Kept extends Attempt>(game: Kept, ...reasons: Forfeit[]): Kept {
  const forfeits = [...new Set([...game.forfeits, ...reasons])];
  return forfeits.length > game.forfeits.length ? { ...game, forfeits } : game;
}
