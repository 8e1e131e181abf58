import type { Conflict, Line, NormalBoard, Rules, Square } from '../api/board.ts';

/** A board as the core takes it. Each square is two numbers: its row, then its column. */
export interface PackedBoard {
  size: number;
  queens: Int32Array;
  blocked: Int32Array;
  /** An index into RULES. */
  rules: number;
  /** The region of each square, in reading order. Empty under rules that have none. */
  regions: Int32Array;
}

// A name's index is its number in the C++ enum.
export const ORDERS = ['rows', 'columns'] as const;
export const RULES: readonly Rules[] = Object.freeze([
  'classic',
  'torus',
  'superqueens',
  'regions',
]);
export const LINES: readonly Line[] = ['row', 'column', 'diagonal', 'knight', 'region', 'touching'];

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

/** The layout is given in bindings/embind/board.cpp. */
export function unpackConflicts(packed: Int32Array): Conflict[] {
  const conflicts: Conflict[] = [];
  for (let start = 0; start < packed.length; start += 5) {
    conflicts.push({
      a: { row: at(packed, start), col: at(packed, start + 1) },
      b: { row: at(packed, start + 2), col: at(packed, start + 3) },
      line: LINES[at(packed, start + 4)] as Line,
    });
  }
  return conflicts;
}

export const rulesOf = (board: PackedBoard): Rules => RULES[board.rules] as Rules;

export const isClassic = (board: PackedBoard): boolean => board.rules === 0;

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
  if (!isClassic(packed)) board.rules = rulesOf(packed);
  if (regions.length > 0) board.regions = unpackRows(regions, size);
  return board;
}
