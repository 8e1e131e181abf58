import type { Square } from '../api/board.ts';

/** A board as the core takes it. Each square is two numbers: its row, then its column. */
export interface PackedBoard {
  size: number;
  queens: Int32Array;
  blocked: Int32Array;
}

// A name's index is its number in the C++ enum.
export const ORDERS = ['rows', 'columns'] as const;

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

export const isEmpty = (board: PackedBoard): boolean =>
  board.queens.length === 0 && board.blocked.length === 0;
