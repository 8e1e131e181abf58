// Positions that name their squares one by one, as `b4` or as a pair of numbers.
import type { Square } from '../../module/api/board.ts';
import { fileName } from '../../module/api/chess.ts';
import { at } from '../../module/core/packing.ts';
import { boardOf, type Form, type Found, fail, isPermutation, type Passage } from './form.ts';
import { lineOf, NOTE, type Numbers, numbersIn } from './numbers.ts';

const fillsEachLine = (queens: Square[]): boolean =>
  queens.length > 3 &&
  (['row', 'col'] as const).every((line) => isPermutation(queens.map((queen) => queen[line])));

/** Brackets part boards. Among too many queens, so do lines or mere number, if that makes sense. */
function boardsAmong(queens: Square[], { notes }: Numbers, size: number, isSure: boolean) {
  function cutAfter(isLast: (index: number) => unknown): Square[][] {
    const ends = [...queens.keys()].filter((index) => isLast(index) || !queens[index + 1]);
    return ends.map((end, board) => queens.slice((ends[board - 1] ?? -1) + 1, end + 1));
  }
  const has = (bit: number) => (index: number) => at(notes, 2 * index + 1) & bit;
  const bracketed = cutAfter(has(NOTE.endsBoard));
  if (bracketed.every(({ length }) => length <= size)) return bracketed;
  const lines = cutAfter(has(NOTE.endsBoard | NOTE.endsLine));
  if (isSure && lines.every(({ length }) => length === size)) return lines;
  const ways = bracketed[1] ? [lines] : [lines, cutAfter((index) => (index + 1) % size === 0)];
  return ways.find((boards) => boards.some(fillsEachLine)) ?? bracketed;
}

/** Reads the numbers in twos. With no base, the first of each two is a file's letters. */
export function* readSquares(passage: Passage, numbers: Numbers, base?: number): Generator<Found> {
  const { values, notes } = numbers;
  const { size: given, order = '(row, column)', heading } = passage;
  const [queens, blocked]: [Square[], Square[]] = [[], []];
  let reach = 0;
  for (let index = 0; index < values.length; index += 2) {
    const a = at(values, index) - (base ?? 1);
    const b = at(values, index + 1) - (base ?? 1);
    reach = Math.max(reach, a + 1, b + 1);
    if (a < 0 || b < 0 || reach > (given ?? reach)) {
      const name = base === undefined ? `"${fileName(a)}${b + 1}"` : `(${a + base}, ${b + base})`;
      const board = given ? `a board of size ${given}` : 'the board';
      fail(lineOf(numbers, index), `${name} is not on ${board}, counted from ${base ?? 1}.`);
    }
    const square = order === '(row, column)' ? { row: a, col: b } : { row: b, col: a };
    (at(notes, index) & NOTE.isBlocked ? blocked : queens).push(square);
  }
  const boards = blocked[0] ? [queens] : boardsAmong(queens, numbers, given ?? reach, !!given);
  const likely = /^ *(?:[4-9]|\d\d+) *$/.test(heading) ? Number(heading) : impliedSize(0, reach);
  const common = boards.some(({ length }) => length === reach) ? reach : Math.max(likely, reach);
  const isRanks = order === '(file, rank)';
  const pairs = `${order} pairs, counted from ${base} at the ${isRanks ? 'bottom' : 'top'} left`;
  const how = base === undefined ? 'chess squares, with a1 at the bottom left' : pairs;
  let first = 0;
  for (const some of boards) {
    const size = given ?? (boards[1] && fillsEachLine(some) ? some.length : common);
    for (const square of isRanks ? [...some, ...blocked] : []) square.row = size - 1 - square.row;
    const [board, line] = [boardOf(size, some, blocked, how), lineOf(numbers, first)];
    first += 2 * some.length;
    const mayBePiece = size < 4 || some.length !== size;
    yield { board, line, shows: 'squares', mayBePiece, base: isRanks ? undefined : base };
  }
}

/** A word, a bare number, another sign, or a range such as `a1-a8`, which may mean all between. */
const NO_SQUARES =
  /(?<![a-z])(?!and\b)[a-z]+(?![a-z\d])|[a-z]{7}|(?<![a-z\d])\d|[^a-z\d\s,;.|/+()[\]{}<>"'-]|\.\.|([a-z])\d{1,9} ?- ?\1\d|[a-z](\d{1,9}) ?- ?[a-z]\2\b/i;

/** `HW3`, `run3` and `V1,V2,V3` are names, unless the board is wide enough for such files. */
function areNames(text: string): boolean {
  const files = text.slice(0, 999).match(/[a-z]+(?=\d)/gi) ?? [];
  const areOdd = files.every((file) => !/^q?a?[a-z]$/i.test(file) || /^[QvV]$/.test(file));
  return areOdd && (files.length < 3 || new Set(files).size === 1);
}

export const chessSquares = (isWide: boolean): Form => ({
  claims: (text) =>
    /[a-z]\d/i.test(text) &&
    !NO_SQUARES.test(text) &&
    !/\b[A-PR-Z][a-z]/.test(text) &&
    (isWide || !areNames(text)),
  read(passage) {
    // The Q of Qb4 is the piece. So is that of qb4 or QB4, unless other squares show it is a file's.
    const isBare = /(?<![a-z])(?:[a-pr-z][a-z]*|q)\d/i.test(passage.text);
    const others = isBare ? /\b(?:and|AND)\b|(?<![a-zA-Z])Q(?=[a-z])/g : /\band\b|(?<![a-z])q/gi;
    const numbers = numbersIn({ ...passage, text: passage.text.replace(others, '') });
    return readSquares({ ...passage, order: '(file, rank)' }, numbers);
  },
});

/** The size that squares alone stand for. `reach` is their highest file or rank, counted from 1. */
export function impliedSize(queenCount: number, reach: number): number {
  return queenCount === reach ? reach : Math.max(reach, 8);
}
