import type { Square } from '../../module/api/board.ts';
import { counted } from '../../module/input/values.ts';
import type { Form, Found, Stretch } from './form.ts';
import { boardOf, checkAmount, fail, failAsUnclear, lineAt, MOST } from './form.ts';
import { headOf, isEdge, rowsOf } from './grid-rows.ts';

/** What these mean depends on the rest of the grid. */
const OPEN_MARKS = '*XO@';

/** The mark of a queen, and the marks of blocked squares. All others are empty. */
function meaningOf(rows: string[], line: number): [queen: string, blocks: string[]] {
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
  return [queen, [...used('#'), ...others]];
}

function gridOf(drawn: Stretch[], line: number, form?: string): Found {
  const rows = drawn.map(({ text }) => text);
  const [queen, blocks] = meaningOf(rows, line);
  const [queens, blocked]: [Square[], Square[]] = [[], []];
  for (const [row, marks] of rows.entries()) {
    for (let col = 0; col < marks.length; col++) {
      if (marks[col] === queen) queens.push({ row, col });
      else if (blocks.includes(marks.charAt(col))) blocked.push({ row, col });
    }
  }
  const blocking = blocks[0] ? ` and ${blocks.join(' or ')} for a blocked square` : '';
  const how = form ?? `a grid, top row first, with ${queen} for a queen${blocking}`;
  const board = boardOf(rows.length, queens, blocked, how);
  return { board, line, shows: queen === 'Q' ? 'queens' : 'size' };
}

type Row = { line: number; text: { length: number } };

/** Blames a row that differs from most of the first three, or else the `height` rows from `line`. */
export function checkShape(rows: Row[], line: number, height: number): void {
  const [first = 0, second, third] = rows.slice(0, 3).map(({ text }) => text.length);
  const width = second !== undefined && second === third ? second : first;
  const odd = rows.find(({ text }) => text.length !== width);
  const [has, wide] = [counted(odd?.text.length ?? width, 'square'), `the grid is ${width} wide`];
  if (odd) fail(odd.line, `row ${rows.indexOf(odd) + 1} has ${has}, but ${wide}.`);
  if (height === width) return;
  const shape = `${height} by ${width}: it has ${counted(height, 'row')} of ${has}`;
  fail(line, `the grid that starts here is ${shape}. A board is square.`);
}

export function* gridsIn(all: Iterable<Stretch>, form?: string): Generator<Found> {
  const rows: Stretch[] = [];
  // The rows that follow each other with no gap, which a person sees as one grid.
  let [first, last, height] = [0, -1, 0];
  for (const row of all) {
    const stray = /[^ ._\-01*XO@Q#]/.exec(row.text)?.[0];
    if (stray) fail(row.line, `"${stray}" in row ${rows.length + 1} is not a mark for a square.`);
    if (!rows[0] && row.line > last + 1) [first, height] = [row.line, 0];
    const { line, text } = rows[0] ?? row;
    if (text.length < 2 && (last > 0 || !text.trim()))
      fail(line, 'this row has 1 square. Write . for an empty one.');
    checkAmount(line, text.length, MOST.gridRows, 'row');
    [last, height] = [row.line, height + 1];
    if (rows.push(row) < text.length) continue;
    checkShape(rows, line, rows.length);
    yield gridOf(rows.splice(0), line, form);
  }
  if (rows[0]) checkShape(rows, first, height);
}

/** Spreadsheets add empty rows and columns round a table. They go if that makes it square. */
function unpaddedRowsOf(passage: Stretch): Iterable<Stretch> {
  if (passage.text.length > 2e6) return rowsOf(passage);
  const rows = [...rowsOf(passage)];
  for (const some of [rows, rows.filter(({ text }) => text.trim() !== '')]) {
    for (const blank of [/^/, / $/, /^ /]) {
      const cut = some.map(({ line, text }) => ({ line, text: text.replace(blank, '') }));
      const isSquare = cut.length % (cut[0]?.text.length ?? 0) === 0;
      if (isSquare && some.every(({ text }) => blank.test(text))) return cut;
    }
  }
  return rows;
}

/** Rows of 0 and 1, if the numbers are nothing else but coordinates. */
export function matrixIn(passage: Stretch, mayBeTwo: boolean): Iterable<Stretch> | undefined {
  // Most lists are told without the cost of taking them apart as a grid.
  const amountOf = (digits: RegExp): number => passage.text.slice(0, 1e5).split(digits).length;
  if (amountOf(/[01]/) <= amountOf(/[2-9]/)) return undefined;
  const rows = [...unpaddedRowsOf({ ...passage, text: headOf(passage.text) })];
  if (!rows[0] || rows.some((row) => /[^01 ]/.test(row.text))) return undefined;
  const { line, text } = rows[0];
  const isMatrix = text.length > 2 || (text.length === rows.length && mayBeTwo);
  if (rows[1]) return isMatrix ? unpaddedRowsOf(passage) : undefined;
  // One array may hold all the rows.
  const size = Math.sqrt(text.length);
  if (!Number.isInteger(size) || size < 4 || !passage.text.includes('[')) return undefined;
  return text.match(new RegExp(`.{${size}}`, 'g'))?.map((row) => ({ line, text: row }));
}

/** Marks that begin as a list under a bullet or a name does. */
const NO_ROW = /^\s*(?:[#*-]+|[qxo]:?) ?[[(\d].*[2-9]|\bq\d+ ?[,:]|^\s*q\d+\s*$/i;
/** A number a line, or numbers that count up with no row beside them, are no part of a grid. */
const LIST =
  /(?<![^\n]) *\d\d? *\n\s{0,9}\d\d? *(?![^\n])|(?<=^\s{0,9}|\n ?\n) *[01][ ,]+[12][ ,]+[23][\d ,]*(?:\n ?\n|\n?$)/;

export const grid: Form = {
  // A row with a wrong mark in it is claimed too, so that the mark gets named.
  claims: (text) =>
    (!/[^qxo*@#._\d\s,;:|/()[\]{}"'-]/i.test(text) && !NO_ROW.test(text.slice(0, 200))) ||
    (/[._][^._]{0,3}[._]|Q ?([^\w\s]) ?\1/.test(text) && !/\p{L}\.?\p{L}|\d/u.test(text)),
  borrows: (text) => /^[01\s,;|"[\]]*$|^\s*\d{1,3}\s*$/.test(text) || isEdge(text),
  read(passage) {
    const { text } = passage;
    const apart = /^[ |\t]*2[^\w\n]+[._qxo0-]/im.test(text) ? -1 : text.search(LIST);
    if (apart < 0) return gridsIn(unpaddedRowsOf(passage));
    return fail(lineAt(passage, apart), 'these numbers may be a list, or part of the grid.');
  },
};
