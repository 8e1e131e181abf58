import type { Board, NormalBoard, Queens } from 'nqueens-wasm';
import { createGame, type Game, type GameSave } from 'nqueens-wasm/game';
import { decodeBoard, type EncodedBoard, encodeBoard } from '../board/codec.ts';

/** What can cost a game its best time. Version 1 of saved games did not record which, hence `'unknown'`. */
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
export interface Playthrough extends Pick<GameSave, 'moves' | 'done'> {
  /** How many moves had been made when the clock last started from zero. */
  timedFrom: number;
  milliseconds: number;
  /** Every reason why a win sets no best time, the earliest first. */
  forfeits: Forfeit[];
  hasWon: boolean;
}

/** Plain data, which Play saves: docs/formats.md describes the fields. */
export type GameRecord = EncodedBoard & Playthrough;

export const newRecord = (board: Board): GameRecord => ({
  ...encodeBoard(board),
  moves: [],
  done: 0,
  timedFrom: 0,
  milliseconds: 0,
  forfeits: [],
  hasWon: false,
});

export const isClue = (game: GameRecord, name: string): boolean =>
  game.given.includes(name) || game.blocked.includes(name);

/** An empty board, on which there is nothing to work out before the first move. */
export const isFreePlay = (game: GameRecord): boolean =>
  !game.regions && game.given.length + game.blocked.length === 0;

/** The module's game for a record, or for another attempt on its board. */
export function gameOf(engine: Queens, record: GameRecord, attempt: Playthrough = record): Game {
  const board = decodeBoard(record);
  const { moves, done } = attempt;
  return createGame(engine, board, { format: 'nqueens-game', version: 1, board, moves, done });
}

/** The board with the player's queens after the given ones. */
export const standingIn = (board: NormalBoard, { state }: Game): NormalBoard => ({
  ...board,
  queens: [...board.queens, ...state.queens],
});

export const isUnfinished = (game: GameRecord): boolean =>
  game.moves.length > game.timedFrom && !game.hasWon;

/** The clock starts again only after a win. */
export const wasEverWon = (game: GameRecord): boolean => game.hasWon || game.timedFrom > 0;

/** Whether a win may set a best time. */
export const isRanked = ({ forfeits }: Playthrough): boolean => forfeits.length === 0;

export function unranked<Kept extends Playthrough>(game: Kept, ...reasons: Forfeit[]): Kept {
  const forfeits = [...new Set([...game.forfeits, ...reasons])];
  return forfeits.length > game.forfeits.length ? { ...game, forfeits } : game;
}
