// A board as it looks: lines such as `.Q..`, row strings, boxes, or a matrix of 0 and 1.
import type { Square } from '../../module/api/board.ts';
import { type PackedBoard, unpackSquares } from '../../module/core/packing.ts';
import { boardOf, type Found, MOST, type Reader, type Writer, type Writing } from '../notation.ts';
import { isOnlyNumbers } from '../numbers.ts';
import { checkShape, isEdge, isFrame, isSolid, type Measured } from '../rows.ts';
import { anyOf, checkAmount, fail, failAsUnclear, linesOf, type Span } from '../span.ts';
import { headOf, isCount, rowsOf } from './drawing.ts';

/** The largest board that is written with a sign for each square. */
export const LARGEST_DRAWN = 1000;

/** What these mean depends on the rest of the grid. */
const OPEN_MARKS = '*XO@';

/** A line that is a row, whatever letters it has. One with a wrong mark then gets that named. */
export const ROW_WITH_LETTERS = anyOf(
  'gimu',
  /^(?=.*(?:[._] {0,3}[._]|\.\p{L}\.|Q\d+ +- |- +Q\d))(?!.*(?:\p{L}\.?\p{L}|[=:])).+/u,
  /^ *row ?\d+ ?[:|=] ?(?=(?:[[ ,'"|]{0,4}[._qxo01#-]){3})/,
);

/** The mark of a queen, and the marks of blocked squares. All others are empty. */
function meaningOf(rows: string[], line: number): { queen: string; blocks: string[] } {
  const [all, size] = [rows.join(''), rows.length];
  const used = (marks: string): string[] => [...marks].filter((mark) => all.includes(mark));
  const isOneARow = (mark: string) => size > 1 && rows.every((row) => row.split(mark).length === 2);
  const queen = used('Q1')[0] ?? used(OPEN_MARKS).find(isOneARow) ?? 'Q';
  const isDark = (at: number): boolean => (Math.floor(at / size) + (at % size)) % 2 === 1;
  const shades = (mark: string, dark: boolean): boolean =>
    [...all].every((some, at) => some === queen || (some === mark) === (isDark(at) === dark));
  const isChequer = (mark: string) => size > 3 && (shades(mark, true) || shades(mark, false));
  const others = used(`${OPEN_MARKS}1`).filter((mark) => mark !== queen && !isChequer(mark));
  // A grid has to have some mark for its empty squares.
  if (!used(' ._-0')[0] && all.includes(queen) && others.length === 1) others.pop();
  const unclear = others.find((mark) => size === 1 || !'*X'.includes(mark));
  const advice = 'Write Q for a queen, # for a blocked square and . for an empty one.';
  if (unclear) failAsUnclear(line, `it is not clear what ${unclear} marks.`, advice);
  return { queen, blocks: [...used('#'), ...others] };
}

const measured = (rows: Span[]): Measured[] =>
  rows.map(({ line, text }) => ({ line, length: text.length }));

/** `drawn` has a character for each square. `how` names the notation, if it was not a grid. */
export function gridOf(drawn: Span[], how?: string): Found {
  const line = drawn[0]?.line ?? 1;
  checkShape(measured(drawn), line);
  const rows = drawn.map(({ text }) => text);
  const { queen, blocks } = meaningOf(rows, line);
  const [queens, blocked]: [Square[], Square[]] = [[], []];
  for (const [row, marks] of rows.entries()) {
    for (let col = 0; col < marks.length; col++) {
      if (marks[col] === queen) queens.push({ row, col });
      else if (blocks.includes(marks.charAt(col))) blocked.push({ row, col });
    }
  }
  const blocking = blocks[0] ? ` and ${blocks.join(' or ')} for a blocked square` : '';
  const asGrid = `a grid, top row first, with ${queen} for a queen${blocking}`;
  const board = boardOf(rows.length, queens, blocked, how ?? asGrid);
  return { board, line, shows: queen === 'Q' ? 'queens' : 'size' };
}

function* gridsIn(all: Iterable<Span>): Generator<Found> {
  const rows: Span[] = [];
  // The rows that follow each other with no gap, which a person sees as one grid.
  let [firstLine, lastLine, height] = [0, -1, 0];
  for (const row of all) {
    const stray = /[^ ._\-01*XO@Q#]/u.exec(row.text)?.[0];
    if (stray) fail(row.line, `"${stray}" in row ${rows.length + 1} is not a mark for a square.`);
    if (!rows[0] && row.line > lastLine + 1) [firstLine, height] = [row.line, 0];
    const { line, text: top } = rows[0] ?? row;
    if (top.length < 2 && (lastLine > 0 || !top.trim())) {
      fail(line, 'this row has 1 square. Write . for an empty one.');
    }
    checkAmount(line, top.length, MOST.gridRows, 'row');
    [lastLine, height] = [row.line, height + 1];
    if (rows.push(row) === top.length) yield gridOf(rows.splice(0));
  }
  if (rows[0]) checkShape(measured(rows), firstLine, height);
}

/** Squares, FEN and variables are written with letters too, but have digits against them. */
const isDrawn = (line: string): boolean =>
  line.search(ROW_WITH_LETTERS) >= 0 ||
  (!isOnlyNumbers(line) &&
    !/[a-npr-wyz]|(?:[2-9]\D+){3}|\d\/|\/\d|[qx][_[]?\d+\W{0,3}[=:]/i.test(line));

/** A row with no queen in it may be all zeros, and a grid may have numbers above and beside it. */
const goesWithDrawing = (line: string): boolean =>
  /^[01\s,;|"[\]]*$|^[\s|]*\d+[\s,;:|]+[0\s,;|]+\d*\s*$/.test(line) ||
  isEdge(line) ||
  isCount(line);

export const readGrid: Reader = (block) => {
  if (isOnlyNumbers(block.text)) return undefined;
  let [hasDrawing, edgeAtEnd] = [false, false];
  let isAfterGap = false;
  for (const { text } of linesOf(block)) {
    const isBlank = !text.trim();
    if (!isBlank && !isFrame(text) && !isSolid(text)) {
      const isRow = isDrawn(text);
      if (!isRow && !goesWithDrawing(text)) return undefined;
      hasDrawing ||= isRow;
      // Numbers that count up, with no row beside them, may be a list.
      edgeAtEnd = isEdge(text) && isAfterGap;
    }
    isAfterGap = isBlank;
  }
  return hasDrawing && !edgeAtEnd ? gridsIn(rowsOf(block)) : undefined;
};

/** Of whole numbers, it takes those that are all 0 or 1, apart from any coordinates. */
export const readMatrix: Reader = (block) => {
  const head = headOf(block.text);
  // Most lists are told without the cost of taking them apart as a grid.
  const amountOf = (digits: RegExp): number => head.slice(0, 2e4).split(digits).length;
  if (amountOf(/[01]/) <= amountOf(/[2-9]/)) return undefined;
  const rows = [...rowsOf({ line: block.line, text: head })];
  if (!rows[0] || rows.some((row) => /[^01 ]/.test(row.text))) return undefined;
  const { line, text: top } = rows[0];
  if (rows[1]) {
    // Two by two numbers may as well be two pairs.
    const mayBeTwo =
      (block.size ?? 2) === 2 && !block.areQueens && !block.order && !head.includes('(');
    const isMatrix = top.length > 2 || (top.length === rows.length && mayBeTwo);
    return isMatrix ? gridsIn(rowsOf(block)) : undefined;
  }
  // One array may hold all the rows.
  const size = Math.sqrt(top.length);
  if (!Number.isInteger(size) || size < 4 || !head.includes('[')) return undefined;
  const rowAt = (row: number): Span => ({ line, text: top.slice(row * size, (row + 1) * size) });
  return [gridOf(Array.from({ length: size }, (_, row) => rowAt(row)))];
};

export function toGrid({ size, queens, blocked }: PackedBoard, { cannotHold }: Writing): string {
  const rows = Array.from({ length: size }, () => new Array<string>(size).fill('.'));
  for (const { row, col } of unpackSquares(blocked)) (rows[row] as string[])[col] = '#';
  for (const { row, col } of unpackSquares(queens)) {
    const marks = rows[row] as string[];
    if (marks[col] === '#') cannotHold(`the queen at row ${row}, col ${col} is on a block`);
    marks[col] = 'Q';
  }
  return rows.map((marks) => marks.join('')).join('\n');
}

export const grid: Writer = { size: LARGEST_DRAWN, holds: ['queens', 'blocked'], write: toGrid };
