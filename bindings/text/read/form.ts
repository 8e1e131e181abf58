// What a form of notation is, and what all forms share.
import type { Square } from '../../module/api/board.ts';
import type { ParsedBoard, ParseOptions } from '../../module/api/solve.ts';
import { QueensError, type QueensErrorCode, type QueensErrorDetails } from '../../module/errors.ts';
import { counted, withCommas } from '../../module/input/values.ts';

/** Text that begins on `line`, counted from 1. */
export type Stretch = { line: number; text: string };

/**
 * What a form has claimed, and what the caller and the words have settled. Its text has no words:
 * `\f` stands where they said that blocked squares follow, and `\v` where queens follow again.
 */
export interface Passage extends Stretch, ParseOptions {
  heading: string;
  order?: '(column, row)' | '(file, rank)';
}

export interface Found {
  board: ParsedBoard;
  /** A long list stands here in place of the board's queens, which take six times the memory. */
  columns?: number[];
  line: number;
  /** How much the notation itself shows: that these are queens and the size, the size, or neither. */
  shows: 'queens' | 'size' | 'squares';
  /** Whether it could as well be a piece of some other board. */
  mayBePiece?: boolean;
  /** What the writer's rows and columns count from, if they were written as numbers. */
  base?: number;
}

export interface Form {
  claims(text: string): boolean;
  /** Whether a line that another form claims could also belong among this one's. */
  borrows?(text: string): boolean;
  read(passage: Passage): Iterable<Found>;
}

/** Beyond these, the result would not fit a JavaScript heap. A board weighs as much as 8 squares. */
export const MOST = { squares: 24_000_000, lines: 10_500_000, gridRows: 3000 };
export const weightOf = (boards: number, squares: number): number => 8 * boards + squares;

type Details = QueensErrorDetails & { code?: QueensErrorCode };

export function fail(line: number, reason: string, advice = '', details: Details = {}): never {
  const message = `Line ${line}: ${reason} ${advice}`.trim();
  throw new QueensError(details.code ?? 'invalid-input', message, { ...details, line, reason });
}

export const failAsUnclear = (line: number, reason: string, advice: string, option?: string) =>
  fail(line, reason, advice, { code: 'ambiguous', option });

export function checkAmount(line: number, amount: number, limit: number, noun: string): void {
  if (amount <= limit) return;
  fail(line, `there are more than ${counted(limit, noun)}.`, '', { code: 'too-large', limit });
}

export const quoted = (text: string) => JSON.stringify(text.trim().replace(/(?<=^.{40}).+/s, '…'));

export const lineAt = ({ line, text }: Stretch, index: number): number =>
  line + text.slice(0, index).split('\n').length - 1;

export const lineEndsOf = (text: string): string => text.replace(/[^\n]+/g, '');

export function* linesOf({ line, text }: Stretch): Generator<Stretch> {
  for (let start = 0, end = 0; end >= 0; start = end + 1) {
    end = text.indexOf('\n', start);
    yield { line: line++, text: text.slice(start, end < 0 ? undefined : end) };
  }
}

function sorted(squares: Square[]): Square[] {
  const gap = (a: Square, b?: Square): number => (b ? a.row - b.row || a.col - b.col : 1);
  const follows = (square: Square, index: number): boolean => gap(square, squares[index - 1]) > 0;
  return squares.every(follows) ? squares : squares.sort(gap).filter(follows);
}

export function boardOf(size: number, queens: Square[], blocked: Square[], how: string, note = '') {
  const reading = `Read as ${how}, on a board of size ${withCommas(size)}.${note}`;
  return { size, queens: sorted(queens), blocked: sorted(blocked), reading };
}

/** Whether the values are different ones in a row, starting at 0 or 1. */
export function isPermutation(values: Int32Array | number[]): boolean {
  const base = values.includes(0) ? 0 : 1;
  const isSeen = new Uint8Array(values.length);
  let count = 0;
  while (isSeen[(values[count] ?? -1) - base] === 0) isSeen[(values[count++] as number) - base] = 1;
  return count === values.length;
}
