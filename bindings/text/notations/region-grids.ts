// Finds the grids in a text that pass the rule for Regions boards, and those that nearly do.

import { limits } from '../../module/api/limits.ts';
import type { ParseOptions } from '../../module/api/solve.ts';
import { REGION_LETTERS } from '../../words/names.ts';
import type { Island } from '../notation.ts';
import { countsUp } from '../numbers.ts';
import { checkShape, isEdge, unwrapped } from '../rows.ts';
import { fail, failAsUnclear, lineAt, linesOf, quoted, type Span } from '../span.ts';
import { checkStars, chunks, couldBeRegions, regionBoard, SMALLEST_SURE } from './regions.ts';

/** Room for a thousand large boards. A longer text is not searched for any. */
const LONGEST_TEXT = 2_000_000;

/** What brackets, slashes or the ends of its line part from the rest of a text. */
interface Group {
  line: number;
  start: number;
  end: number;
  text: string;
  words: string[];
  /** The words before it on its line, up to `:` or `=`. */
  label: string;
}

interface Row {
  group: Group;
  cells: string[];
}

const WORD = /[^\s,;|"']+/g;

/** Unless the text is a tiny board alone, three characters or two numbers are not tried as a row. */
const FEW_CELLS = /^[\s,;|"']*(?:[^\s,;|"']{1,3}[\s,;|"']*|\d{1,3}[\s,]+\d{1,3}\s*)?$/;

function groupsIn(span: Span): Group[] {
  const groups: Group[] = [];
  const isTiny = span.text.length < 40 && span.text.trim().split('\n').length <= SMALLEST_SURE;
  const pattern = isTiny ? /[^[\](){}/]+/g : /[^[\](){}/]{4,}/g;
  for (const { line, start, text } of linesOf(span)) {
    const label = /^[^[]*[:=]/.exec(text)?.[0] ?? '';
    pattern.lastIndex = label.length;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { 0: group, index } = match;
      if (
        group.includes(':') ||
        !/[^\s,;|"'+=*_-]/.test(group) ||
        (!isTiny && FEW_CELLS.test(group))
      )
        continue;
      const [from, words] = [start + index, group.match(WORD) ?? []];
      groups.push({ line, start: from, end: from + group.length, text: group, words, label });
    }
  }
  return groups;
}

const asRows = (cells: string[]): string[][] =>
  couldBeRegions(cells) ? chunks(cells, Math.sqrt(cells.length)) : [cells];

/** The ways to cut a group into rows: its words are the cells, or each word is a row of characters. */
const CUTS: ((words: string[]) => string[][])[] = [
  asRows,
  (words) =>
    words.some((word) => word.length > 3)
      ? words.flatMap((word) => asRows([...word]))
      : words.length > 3
        ? []
        : words.map((word) => [...word]),
  // Each row may come after its number, and under the numbers of the columns.
  (words) =>
    words[4] && /^\d+$/.test(words[0] as string) && !countsUp(words.map(Number))
      ? [words.slice(1)]
      : [],
  // Only this one takes a row of 16 or 25 cells for a row, whatever they are.
  (words) => (words.length === 1 ? [[...(words[0] as string)]] : [words]),
];

function rowsIn(groups: Group[], cut: (typeof CUTS)[number]): Row[] {
  const rows: Row[] = [];
  for (const whole of groups) {
    const parts = cut(whole.words);
    let done = 0;
    for (const cells of parts) {
      // A row that is one of several words has only its own text, as the others may be in no board.
      const word = parts[1] && cells.join('');
      const index = word ? whole.text.indexOf(word, done) : -1;
      if (word && index >= 0) done = index + word.length;
      const own = index >= 0 && { start: whole.start + index, end: whole.start + done };
      rows.push({ group: own ? { ...whole, ...own } : whole, cells });
    }
  }
  return rows;
}

const cellsOf = (rows: Row[]): string[] =>
  ([] as string[]).concat(...rows.map(({ cells }) => cells));

const isNumber = (cell: string): boolean => /^-?\d+(?:\.0*)?$/.test(cell);
const isMark = (cell: string): boolean => /^[qxo01.#*@_👑👸-]$/iu.test(cell);

/** Whether no notation for queens is written with this cell. */
const isName = (cell: string): boolean =>
  !isNumber(cell) && !isMark(cell) && /[\p{L}\p{Extended_Pictographic}#]/u.test(cell);

/** Whether the rows pass the rule, and nothing about them says that they are something else. */
function isBoard(rows: Row[], { rules }: ParseOptions, isWholeText: boolean): boolean {
  const size = rows.length;
  const names = new Set<string>();
  const fits = ({ cells }: Row): boolean =>
    cells.length === size && cells.every((cell) => names.add(cell).size <= size);
  if (!rows.every(fits) || names.size !== size) return false;
  const cells = cellsOf(rows);
  if (rules === 'regions') return size >= SMALLEST_SURE || isWholeText;
  // What `format` writes for the smallest boards.
  if (isWholeText && cells.every((cell) => REGION_LETTERS.slice(0, size).includes(cell)))
    return true;
  if (!couldBeRegions(cells)) return false;
  // A title above a drawing may bring the number of different signs up to its size.
  if (2 * rows.filter((row) => row.cells.every(isMark)).length > size) return false;
  if (cells.some(isName)) return true;
  return REGIONS_LABEL.test(rows[0]?.group.label ?? '') && cells.every(isNumber);
}

/** In regions, a square is often like the one beside it. In words, a letter seldom is. */
function looksLikeRegions({ cells, group }: Row, { rules }: ParseOptions): boolean {
  const mayBeRegion = (cell: string): boolean =>
    isName(cell) || (rules === 'regions' && !isMark(cell));
  const alike = cells.filter((cell, col) => cell === cells[col - 1] && mayBeRegion(cell));
  const isSpelt =
    cells.length > SMALLEST_SURE &&
    group.words.length === cells.length &&
    cells.every((cell) => cell.length === 1);
  return 3 * alike.length >= cells.length || (isSpelt && !!alike[0]);
}

interface Reading {
  boards: Row[][];
  /** Rows next to each other that are in no board, and yet look like those of one. */
  spoilt?: Row[];
}

/** The rows round `index` that have no gap between them, and are about as long as it is. */
function gridRound(rows: Row[], index: number): Row[] {
  const { length: width } = (rows[index] as Row).cells;
  const goesOn = (row: Row | undefined, from: Row | undefined): boolean =>
    !!row &&
    !!from &&
    Math.abs(row.group.line - from.group.line) <= 2 &&
    2 * Math.abs(row.cells.length - width) <= width;
  let [first, last] = [index, index];
  while (goesOn(rows[first - 1], rows[first])) first--;
  while (goesOn(rows[last + 1], rows[last])) last++;
  return rows.slice(first, last + 1);
}

function readingOf(rows: Row[], options: ParseOptions): Reading {
  const boards: Row[][] = [];
  const leftOver: number[] = [];
  for (let index = 0; index < rows.length; ) {
    const size = (rows[index] as Row).cells.length;
    const some = size <= limits.rules ? rows.slice(index, index + size) : [];
    if (some.length === size && isBoard(some, options, size === rows.length)) {
      boards.push(some);
      index += size;
    } else leftOver.push(index++);
  }
  // Beside a board, one row that could be its own is a fault. With none, it takes a few to show one.
  const names = new Set(boards.flatMap(cellsOf));
  const couldBeRow = (row: Row): boolean =>
    looksLikeRegions(row, options) ||
    (row.cells.length >= SMALLEST_SURE &&
      row.cells.every((cell) => names.has(cell)) &&
      !row.cells.every(isMark));
  const suspects = leftOver.filter((index) => couldBeRow(rows[index] as Row));
  const spoilt = suspects
    .slice(0, 100)
    .map((index) => gridRound(rows, index))
    .find((grid) =>
      boards[0] ? grid[1] : grid.length > 2 && 3 * grid.filter(couldBeRow).length > grid.length,
    );
  return { boards, spoilt };
}

const askForRules = (line: number, cause: string): never =>
  failAsUnclear(line, cause, "For regions, set rules: 'regions'.", 'rules');

function refuseSpoilt(rows: Row[]): never {
  const { line } = (rows[0] as Row).group;
  checkShape(
    rows.map((row) => ({ line: row.group.line, length: row.cells.length })),
    line,
  );
  regionBoard(line, rows.length, cellsOf(rows), '');
  return askForRules(line, 'these may be regions.');
}

/** The line `6 6 1` above a board gives its sides, and the stars in each region. */
const HEADER = /(?:^|\n) *(\d+)[ ,\t]+\1(?:[ ,\t]+(\d+))?\s*$/;

const lettersIn = (text: string): string => text.replace(/\P{L}/gu, '');

/**
 * What was not tried as a row must not vanish among the rows. They may each have the label that the
 * first has in `above`, as the grammar accounts for that one.
 */
function checkIsUnbroken(rows: Row[], text: string, above: string): void {
  const lettersAbove = lettersIn(above);
  for (const [index, { group }] of rows.entries()) {
    const { end, line } = rows[index - 1]?.group ?? group;
    const between = text.slice(end, group.start);
    const strayLine = /(?<=\n).*[\p{L}\d].*(?=\n)/u.exec(between);
    const isLabel = lettersAbove.endsWith(lettersIn(between));
    const stray = strayLine ?? (isLabel ? /\d+[ ,]+\d.*/ : /\p{L}.*/u).exec(between);
    if (!stray) continue;
    const cause = `${quoted(stray[0])} is not a row of the regions.`;
    fail(lineAt({ line, text: between }, stray.index), cause);
  }
}

function islandOf(rows: Row[], { text }: Span): Island {
  const [{ line, start }, { end }] = [(rows[0] as Row).group, (rows.at(-1) as Row).group];
  const above = text.slice(Math.max(0, start - 200), start);
  const [sides = '', side, stars = 1] = HEADER.exec(above) ?? [];
  const [numbers = ''] = /.*\n$/.exec(above) ?? [];
  const hasSides = Number(side) === rows.length;
  checkIsUnbroken(rows, text, above);
  if (hasSides) checkStars(line - 1, Number(stars));
  return {
    start: start - (hasSides ? sides : isEdge(numbers) ? numbers : '').length,
    // The line ends that were taken out of a wrapped row are behind its bracket.
    end: end + (/^\],?\n+/.exec(text.slice(end, end + 99))?.[0].length ?? 0),
    read: () => [regionBoard(line, rows.length, cellsOf(rows), 'a grid of regions')],
  };
}

const MAY_BE_NAME = /[^\d\s,;.qxo"'[\](){}/+|-]/i;
const REGIONS_LABEL = /region|colou?r|grid/i;

/** Most texts are told cheaply to have no regions, which need a name or a label. */
const mayBeOfRegions = ({ words, label }: Group): boolean =>
  REGIONS_LABEL.test(label) || words.some((word) => MAY_BE_NAME.test(word));

/** The boards of a span, by whichever way of cutting its lines finds most. */
export function regionsIn(written: Span, options: ParseOptions): Island[] {
  if (written.text.length > LONGEST_TEXT) return [];
  if (!options.rules && !MAY_BE_NAME.test(written.text)) return [];
  const span = { line: written.line, text: unwrapped(written.text) };
  const groups = groupsIn(span);
  if (!options.rules && !groups.some(mayBeOfRegions)) return [];
  const readings = CUTS.map((cut) => readingOf(rowsIn(groups, cut), options));
  const covered = ({ boards }: Reading): number =>
    boards.reduce((sum, { length }) => sum + length ** 2, 0);
  const best = readings.reduce((a, b) => (covered(b) > covered(a) ? b : a));
  const spoilt = best.boards[0] ? best.spoilt : readings.findLast((some) => some.spoilt)?.spoilt;
  if (spoilt) refuseSpoilt(spoilt);
  return best.boards.map((rows) => islandOf(rows, span));
}

/** Numbers that pass the rule can be lists too, so the caller has to say which they are. */
export function checkAreNotRegions(span: Span): void {
  if (span.text.length > 1e4 || span.text.length < SMALLEST_SURE ** 2) return;
  const groups = groupsIn({ line: span.line, text: unwrapped(span.text) });
  const isOne = (rows: Row[]): boolean => couldBeRegions(cellsOf(rows));
  const [rows] = CUTS.flatMap((cut) =>
    readingOf(rowsIn(groups, cut), { rules: 'regions' }).boards.filter(isOne),
  );
  if (!rows) return;
  const cause = 'these numbers may be lists, or the regions of one board.';
  askForRules((rows[0] as Row).group.line, cause);
}
