import type { Square } from '../../api/board.ts';
import type { ParsedBoard, ParseOptions } from '../../api/solve.ts';
import { QueensError, type QueensErrorCode } from '../../errors.ts';
import { HUGE_SIZE } from '../../input/boards.ts';
import { counted, withCommas } from '../../input/values.ts';

/** Lines of one kind that follow each other. */
export interface Passage {
  /** The number of the first, counted from 1. */
  line: number;
  lines: string[];
  /** The title just above and the label in front, which may name the columns of a table. */
  heading: string;
  /** From a line such as `n = 8`. Only notations that have no size of their own use it. */
  statedSize: number | undefined;
}

export type Reader = (passage: Passage, options: ParseOptions) => Iterable<ParsedBoard>;

/** Beyond these, the result would not fit a JavaScript heap. */
export const MOST_SQUARES = 12_000_000;
export const LARGEST_GRID = 3000;

export function fail(line: number, cause: string, code: QueensErrorCode = 'invalid-input'): never {
  throw new QueensError(code, `Line ${line}: ${cause}`);
}

export const quoted = (text: string): string =>
  JSON.stringify(text.length > 30 ? `${text.slice(0, 30)}…` : text);

export function checkAmount(line: number, amount: number, most: number, noun: string): void {
  if (amount > most) fail(line, `there are more than ${counted(most, noun)}.`, 'too-large');
}

/** Holds the size that a text turns out to have against the limit and against the option. */
export function checkSize(line: number, size: number, options: ParseOptions): void {
  checkAmount(line, size, HUGE_SIZE, 'row');
  if (size < 1) fail(line, 'a board has a size of 1 or more.');
  if (options.size !== undefined && options.size !== size) {
    fail(line, `this is a board of size ${size}, but the size was given as ${options.size}.`);
  }
}

const inReadingOrder = (squares: Square[]): Square[] =>
  squares
    .sort((a, b) => a.row - b.row || a.col - b.col)
    .filter(
      ({ row, col }, index) => row !== squares[index - 1]?.row || col !== squares[index - 1]?.col,
    );

export function boardOf(
  size: number,
  queens: Square[],
  blocked: Square[],
  form: string,
): ParsedBoard {
  return {
    size,
    queens: inReadingOrder(queens),
    blocked: inReadingOrder(blocked),
    reading: `Read as ${form}, on a board of size ${withCommas(size)}.`,
  };
}

/** Whether the values are `length` different ones in a row, starting at 0 or 1. */
export function isPermutation(values: number[]): boolean {
  const base = values.includes(0) ? 0 : 1;
  const isSeen = new Uint8Array(values.length);
  for (const value of values) isSeen[value - base] = 1;
  return !isSeen.includes(0);
}

export function chunksOf<Item>(items: Item[], length: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, index) =>
    items.slice(index * length, (index + 1) * length),
  );
}
