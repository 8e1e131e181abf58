import type { Square } from '../api/board.ts';
import { limits } from '../api/limits.ts';
import { at, isClassic, isEmpty, NO_NUMBERS, type PackedBoard } from '../core/packing.ts';
import { QueensError } from '../errors.ts';
import { checkFields } from './fields.ts';
import { readRules } from './rules.ts';
import { describe, flag, isRecord, isWholeBetween, refuse, withCommas } from './values.ts';

/** The largest size that a call takes, and its name for messages. */
export interface Limit {
  call: string;
  size: number;
}

export const HUGE_SIZE = limits.position;

export function readSize(value: unknown, limit: Limit): number {
  if (!isWholeBetween(value, 1, Infinity)) {
    const range = limit.size === Infinity ? 'of 1 or more' : `from 1 to ${withCommas(limit.size)}`;
    refuse(`The size for ${limit.call} must be a whole number ${range}, not ${describe(value)}.`);
  }
  if (value > limit.size) {
    throw new QueensError(
      'too-large',
      `Size ${withCommas(value)} is too large for ${limit.call}, which takes sizes from 1 to ${withCommas(limit.size)}.`,
      { limit: limit.size },
    );
  }
  return value;
}

function refuseCoordinate(value: unknown, name: string, size: number): never {
  return refuse(
    `${name} is ${describe(value)}, which is not on a board of size ${size}. ` +
      `It must be a whole number from 0 to ${size - 1}.`,
  );
}

export function readSquare(value: unknown, name: string, size: number): Square {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    refuse(`${name} must be a square {row, col}, not ${describe(value)}.`);
  }
  const { row, col } = value as Record<string, unknown>;
  if (!isWholeBetween(row, 0, size - 1)) refuseCoordinate(row, `${name}.row`, size);
  if (!isWholeBetween(col, 0, size - 1)) refuseCoordinate(col, `${name}.col`, size);
  return { row, col };
}

/** `first` is the index of the first, if they are part of a longer array. */
export function readSquares(value: unknown, name: string, size: number, first = 0): Int32Array {
  if (value === undefined) return NO_NUMBERS;
  if (!Array.isArray(value)) {
    refuse(`${name} must be an array of {row, col}, not ${describe(value)}.`);
  }
  const packed = new Int32Array(2 * value.length);
  for (let index = 0; index < value.length; index++) {
    const square = value[index];
    const row = square?.row;
    const col = square?.col;
    // There may be millions, so only a bad one is given its name.
    if (!isWholeBetween(row, 0, size - 1) || !isWholeBetween(col, 0, size - 1)) {
      readSquare(square, `${name}[${first + index}]`, size);
    }
    packed[2 * index] = row;
    packed[2 * index + 1] = col;
  }
  return packed;
}

function readBoard(board: Record<string, unknown>, limit: Limit): PackedBoard {
  checkFields(board, limit.call);
  const size = readSize(board.size, limit);
  const { rules, regions } = readRules(board, size);
  return {
    size,
    queens: readSquares(board.queens, 'queens', size),
    blocked: readSquares(board.blocked, 'blocked', size),
    rules,
    regions,
  };
}

export function readProblem(problem: unknown, limit: Limit): PackedBoard {
  if (typeof problem === 'object' && !isRecord(problem)) {
    refuse(
      `${limit.call} takes a size or a board {size, queens, blocked}, not ${describe(problem)}.`,
    );
  }
  return readBoard(isRecord(problem) ? problem : { size: problem }, limit);
}

/** A column for each row. They may clash. */
export function readColumns(value: unknown, limit: Limit): Int32Array {
  if (!Array.isArray(value) || value.length === 0) {
    const found = Array.isArray(value) ? 'an empty array' : describe(value);
    refuse(`${limit.call} takes an array with the column of each row's queen, not ${found}.`);
  }
  const size = readSize(value.length, limit);
  const columns = new Int32Array(size);
  for (let row = 0; row < size; row++) {
    const col: unknown = value[row];
    if (col === size && !value.includes(0)) {
      refuse(
        `solution[${row}] is ${size}, which is not on a board of size ${size}. The list seems to ` +
          `count from 1, and must count from 0 to ${size - 1}.`,
      );
    }
    if (!isWholeBetween(col, 0, size - 1)) refuseCoordinate(col, `solution[${row}]`, size);
    columns[row] = col;
  }
  return columns;
}

/** The column of each row of a Board, such as `parse` gives, that has one queen in each. */
function columnsOfBoard(value: Record<string, unknown>, limit: Limit): Int32Array {
  const { size, queens } = readBoard(value, limit);
  const columns = new Int32Array(size).fill(-1);
  const refuseRow = (row: number, amount: string): never =>
    refuse(`Row ${row} has ${amount}, and ${limit.call} needs one queen in each row.`);
  for (let index = 0; index < queens.length; index += 2) {
    const [row, col] = [at(queens, index), at(queens, index + 1)];
    if (at(columns, row) >= 0 && columns[row] !== col) refuseRow(row, 'several queens');
    columns[row] = col;
  }
  if (columns.includes(-1)) refuseRow(columns.indexOf(-1), 'no queen');
  return columns;
}

/** A queen in every row and every column, so that the position is still a list when turned. */
export function readPermutation(value: unknown, limit: Limit): Int32Array {
  const columns = isRecord(value) ? columnsOfBoard(value, limit) : readColumns(value, limit);
  const isTaken = new Uint8Array(columns.length);
  columns.forEach((col, row) => {
    if (isTaken[col]) {
      refuse(
        `Rows ${columns.indexOf(col)} and ${row} both have a queen in column ${col}, ` +
          `and ${limit.call} needs one queen in each column.`,
      );
    }
    isTaken[col] = 1;
  });
  return columns;
}

/** A Board or a Solution. */
export function readPosition(position: unknown, limit: Limit): PackedBoard {
  if (isRecord(position)) return readBoard(position, limit);
  if (!Array.isArray(position)) {
    refuse(
      `${limit.call} takes a board {size, queens, blocked} or an array of columns, not ${describe(position)}.`,
    );
  }
  const columns = readColumns(position, limit);
  const queens = new Int32Array(2 * columns.length);
  for (let row = 0; row < columns.length; row++) {
    queens[2 * row] = row;
    queens[2 * row + 1] = at(columns, row);
  }
  return {
    size: columns.length,
    queens,
    blocked: NO_NUMBERS,
    rules: 'classic',
    regions: NO_NUMBERS,
  };
}

export function readUnique(value: unknown, board: PackedBoard): boolean {
  const unique = flag(value, 'unique');
  if (unique && !isClassic(board)) {
    refuse(`unique is for the empty classic board, and this one has the rules '${board.rules}'.`);
  }
  if (unique && !isEmpty(board)) {
    refuse('unique needs an empty board: given queens and blocked squares break its symmetry.');
  }
  return unique;
}
