// Moves as they are stored: "-d4 Qe4" lifts a queen and places another.
import type { NormalBoard } from '../module/api/board.ts';
import { chessName, chessSquare } from '../module/api/chess.ts';
import { describe, isRecord, isWholeBetween, refuse } from '../module/input/values.ts';
import type { Change, GameSave, Mark } from './types.ts';

const FORMAT = 'nqueens-game';
const VERSION = 1;

const SIGNS: Record<Mark, string> = { queen: 'Q', cross: 'x', none: '-' };
export const MARKS = Object.keys(SIGNS) as Mark[];

/** Every move that has been made, and how many of them stand. */
export interface History {
  moves: Change[][];
  done: number;
}

export function saveOf(board: NormalBoard, { moves, done }: History): GameSave {
  const textOf = (change: Change): string => SIGNS[change.mark] + chessName(change, board.size);
  const texts = moves.map((move) => move.map(textOf).join(' '));
  return { format: FORMAT, version: VERSION, board, moves: texts, done };
}

const refuseDamage = (cause: string): never => refuse(`The saved game is damaged: ${cause}.`);

function readMove(move: unknown, size: number): Change[] {
  const refuseMove = (): never => refuseDamage(`${describe(move)} is not a move on its board`);
  return (typeof move === 'string' ? move : refuseMove()).split(' ').map((text) => {
    const mark = MARKS.find((it) => SIGNS[it] === text[0]) ?? refuseMove();
    return { ...(chessSquare(text.slice(1), size) ?? refuseMove()), mark };
  });
}

/** `isOurs` says whether a stored board is the one that is being played. */
export function readSave(
  saved: unknown,
  size: number,
  isOurs: (board: unknown) => boolean,
): History {
  if (!isRecord(saved) || saved.format !== FORMAT) {
    const hint = typeof saved === 'string' ? ' Put stored text through JSON.parse first.' : '';
    refuse(`saved must be what JSON.stringify(game) stored, not ${describe(saved)}.${hint}`);
  }
  const { version, board, moves, done } = saved;
  if (isWholeBetween(version, VERSION + 1, Infinity)) {
    refuse(
      `The saved game has format version ${version}, and this release reads up to version ${VERSION}. ` +
        'Open it with a newer release.',
    );
  }
  if (version !== VERSION) refuseDamage('it has no version');
  if (!isRecord(board)) refuseDamage('it has no board');
  if (!isOurs(board)) refuse('The saved game was played on another board.');
  if (!Array.isArray(moves) || !isWholeBetween(done, 0, moves.length)) {
    return refuseDamage('it does not say which moves were made');
  }
  return { moves: moves.map((move) => readMove(move, size)), done };
}
