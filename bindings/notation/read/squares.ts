// Positions that name their squares one by one, as `b4` or as a pair of numbers.
import type { Square } from '../../api/board.ts';
import type { ParsedBoard, ParseOptions } from '../../api/solve.ts';
import { at } from '../../core/packing.ts';
import { counted } from '../../input/values.ts';
import { impliedSize } from '../chess.ts';
import type { Groups } from './groups.ts';
import { BLOCKING, ROLE } from './lines.ts';
import {
  boardOf,
  checkAmount,
  checkSize,
  chunksOf,
  fail,
  isPermutation,
  MOST_SQUARES,
  type Passage,
  quoted,
} from './reader.ts';

/** Calls `visit` with each match of `item`, and the latest word before it that gave a role. */
function eachItem(
  { line, lines }: Passage,
  item: RegExp,
  visit: (text: string, role: string, line: number) => void,
): void {
  const pattern = new RegExp(`${ROLE.source}|${item.source}`, 'gi');
  let role = '';
  lines.forEach((text, index) => {
    for (const [match, word] of text.matchAll(pattern)) {
      if (word) role = word;
      else visit(match, role, line + index);
    }
  });
}

/** The highest row or column, counted from 1. */
export const reachOf = (squares: Square[]): number =>
  squares.reduce((most, { row, col }) => Math.max(most, row + 1, col + 1), 0);

/** One board, unless the queens are several full boards one after another. */
function boardsOf(size: number, queens: Square[], blocked: Square[], form: string): ParsedBoard[] {
  const isFull = (some: Square[]): boolean =>
    isPermutation(some.map(({ row }) => row)) && isPermutation(some.map(({ col }) => col));
  const mayBeMany = size > 3 && queens.length > size && queens.length % size === 0;
  const chunks = mayBeMany ? chunksOf(queens, size) : [];
  const isMany = mayBeMany && blocked.length === 0 && chunks.every(isFull);
  return (isMany ? chunks : [queens]).map((some) => boardOf(size, some, blocked, form));
}

/** Several full boards of one size imply that size, as one does. */
function sizeFor(queens: Square[], reach: number): number {
  const isMany = reach < 8 && boardsOf(reach, queens, [], '').length > 1;
  return isMany ? reach : impliedSize(queens.length, reach);
}

const fileOf = (letters: string): number =>
  [...letters.toLowerCase()].reduce((file, letter) => 26 * file + letter.charCodeAt(0) - 96, 0) - 1;

export function readSquares(passage: Passage, options: ParseOptions): ParsedBoard[] {
  const NAME = /(?<![a-z])[a-z]+\d+/;
  // The Q of Qb4 is the piece. So is that of qb4 or QB4, unless other squares show it is a file's.
  const allHavePiece = !passage.lines.some((line) =>
    /(?<![a-z])(?:[a-pr-z][a-z]*|q)\d/i.test(line),
  );
  const piece = allHavePiece ? /^q/i : /^Q(?=[a-z])/;
  const given = options.size ?? passage.statedSize;
  const [queens, blocked]: [Square[], Square[]] = [[], []];

  eachItem(passage, NAME, (name, role, line) => {
    const digits = name.search(/\d/);
    const col = fileOf(name.slice(0, digits).replace(piece, ''));
    const rank = Number(name.slice(digits));
    if (rank === 0) fail(line, `${quoted(name)} is not a square: ranks count from 1.`);
    if (given !== undefined && Math.max(rank, col + 1) > given) {
      fail(line, `${quoted(name)} is not on a board of size ${given}.`);
    }
    // Counted from the bottom until the size is known.
    const count = (BLOCKING.test(role) ? blocked : queens).push({ row: rank - 1, col });
    checkAmount(line, count, MOST_SQUARES, 'square');
  });

  const size = given ?? sizeFor(queens, Math.max(reachOf(queens), reachOf(blocked)));
  if (size === 0) fail(passage.line, 'no squares follow, and no size is given.');
  checkSize(passage.line, size, options);
  for (const squares of [queens, blocked]) {
    for (const square of squares) square.row = size - 1 - square.row;
  }
  return boardsOf(size, queens, blocked, 'chess squares, with a1 at the bottom left');
}

/** CSPLib's files count the squares of `init` from 0, and those of `blocks` from 1. */
function conventionOf({ lines }: Passage): 0 | 1 | undefined {
  if (lines.some((line) => /letting init/i.test(line))) return 0;
  return lines.some((line) => /letting blocks/i.test(line)) ? 1 : undefined;
}

/** A header such as `col,row`, or the label of lines such as `Column 1: 4`. */
const COLUMN_FIRST = /\b(?:c|col|column|file|x)\W{1,9}(?:r|row|rank|y)\b|\n(?:col|column|file)$/i;

export function readPairs(passage: Passage, groups: Groups, options: ParseOptions): ParsedBoard[] {
  const { values, ends, lineOf } = groups;
  // A number on its own before the pairs is the size.
  const first = ends[0] === 1 && at(values, 0) > 0 ? 1 : 0;
  ends.forEach((end, index) => {
    const length = end - (ends[index - 1] ?? 0);
    if (length !== 2 && index >= first) {
      fail(lineOf(end - 1), `a square is a row and a column, not ${counted(length, 'number')}.`);
    }
  });
  const isBlocked: boolean[] = [];
  eachItem(passage, /\d[\d.e+]*/, (_text, role) => isBlocked.push(BLOCKING.test(role)));

  const numbers = values.slice(first);
  const stated = first ? values[0] : undefined;
  const given = stated ?? options.size ?? passage.statedSize;
  const highest = numbers.reduce((most, value) => Math.max(most, value), 0);
  const reachesEdge = given
    ? highest >= given
    : highest === 8 || numbers.length % (2 * highest) === 0;
  const shown = numbers.includes(0) ? 0 : reachesEdge ? 1 : undefined;
  const base = options.base ?? conventionOf(passage) ?? shown;
  if (base === undefined) {
    const cause =
      "the pairs hold neither 0 nor the board's size, so they may count from 0 or from 1";
    fail(lineOf(first), `${cause}. Say which: set base to 0 or 1.`, 'ambiguous');
  }
  const stray = numbers.findIndex((value) => value < base || value - base >= (given ?? Infinity));
  if (stray >= 0) {
    const board = given === undefined ? 'the board' : `a board of size ${given}`;
    fail(lineOf(first + stray), `${numbers[stray]} is not on ${board}, counted from ${base}.`);
  }

  const isColumnFirst = COLUMN_FIRST.test(passage.heading);
  const [queens, blocked]: [Square[], Square[]] = [[], []];
  for (let index = 0; index < numbers.length; index += 2) {
    const [row, col] = [at(numbers, index) - base, at(numbers, index + 1) - base];
    const square = isColumnFirst ? { row: col, col: row } : { row, col };
    (isBlocked[first + index] ? blocked : queens).push(square);
  }
  const size = given ?? sizeFor(queens, highest + 1 - base);
  checkSize(lineOf(0), size, options);
  if (/\bfile\W{1,9}rank\b/i.test(passage.heading)) {
    for (const square of [...queens, ...blocked]) square.row = size - 1 - square.row;
    return boardsOf(
      size,
      queens,
      blocked,
      `(file, rank) pairs, counted from ${base} at the bottom left`,
    );
  }
  const order = isColumnFirst ? '(column, row)' : '(row, column)';
  return boardsOf(size, queens, blocked, `${order} pairs, counted from ${base} at the top left`);
}
