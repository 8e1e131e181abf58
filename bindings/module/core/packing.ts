// Squares and numbers cross to the core in typed arrays, as there may be millions.
import type { Board as CoreBoard } from 'emscripten:glue';
import type { NormalBoard, Rules, Square } from '../api/board.ts';
import { nameOf } from './enums.ts';
import type { Core } from './instance.ts';

/**
 * A board that has been checked. Each square is two numbers: its row, then its column. `regions` is
 * in reading order, and empty under rules that have none.
 */
export interface PackedBoard extends Omit<CoreBoard, 'rules'> {
  rules: Rules;
}

export const toCore = (core: Core, board: PackedBoard): CoreBoard => ({
  ...board,
  rules: core.Rules[board.rules],
});

export const fromCore = (core: Core, board: CoreBoard): PackedBoard => ({
  ...board,
  rules: nameOf(core.Rules, board.rules),
});

export const NO_NUMBERS = new Int32Array(0);

/** Reads an element that is known to exist. */
export const at = (packed: ArrayLike<number>, index: number): number => packed[index] as number;

export const squareAt = (packed: Int32Array, index: number): Square => ({
  row: at(packed, 2 * index),
  col: at(packed, 2 * index + 1),
});

export function unpackSquares(packed: Int32Array): Square[] {
  const squares: Square[] = [];
  for (let index = 0; index < packed.length / 2; index++) squares.push(squareAt(packed, index));
  return squares;
}

/** Several times faster than Array.from, which goes through an iterator. */
export function unpackNumbers(packed: Int32Array, start = 0, length = packed.length): number[] {
  const numbers = new Array<number>(length);
  for (let index = 0; index < length; index++) numbers[index] = at(packed, start + index);
  return numbers;
}

export const unpackRows = (packed: Int32Array, width: number): number[][] =>
  Array.from({ length: packed.length / width }, (_, row) =>
    unpackNumbers(packed, row * width, width),
  );

export const isClassic = (board: PackedBoard): boolean => board.rules === 'classic';

/** Whether it is the classic board with nothing on it. */
export const isEmpty = (board: PackedBoard): boolean =>
  isClassic(board) && board.queens.length === 0 && board.blocked.length === 0;

export function unpackBoard(packed: PackedBoard): NormalBoard {
  const { size, queens, blocked, regions } = packed;
  const board: NormalBoard = {
    size,
    queens: unpackSquares(queens),
    blocked: unpackSquares(blocked),
  };
  if (!isClassic(packed)) board.rules = packed.rules;
  if (regions.length > 0) board.regions = unpackRows(regions, size);
  return board;
}
