// Takes the frame, coordinates and separators off a drawn grid, and leaves a character a square.
import { isRule, isSolid } from './lines.ts';
import { checkAmount, chunksOf, MOST_SQUARES, type Passage } from './reader.ts';

export interface Row {
  line: number;
  /** A space stands for a cell with nothing in it. */
  marks: string;
}

/** From the one that parts rows to the one that parts squares. */
const SEPARATORS = [']', '/', '|', ';', '\t', ',', ' '];

const LABELS = [/^[\s|"]*(\d+)"?(?::| ?[;,\t])?/, /[;,\t]?(?<!\d)(\d+)[ |]*$/];

/** Whether a line is the numbers of the columns. */
export function isEdge(line: string): boolean {
  const numbers = line.length < 1e5 && !/[^\d\s,;|"]/.test(line) && line.match(/\d+/g);
  if (!numbers) return false;
  const labels = numbers.length === 1 ? [...numbers[0]] : numbers;
  const first = Number(labels[0]);
  return first <= 1 && labels.length > 2 && labels.every((label, i) => Number(label) === first + i);
}

/** Numbers at one end of every row are coordinates if they count up or down. */
function withoutLabels(rows: Row[], pattern: RegExp): Row[] {
  const labels = rows.map(({ marks }) => Number(pattern.exec(marks)?.[1]));
  const counts = labels.every(
    (label, index) => label === labels[0] || Math.abs(label - (labels[index - 1] as number)) === 1,
  );
  if (!counts || labels[0] === labels[1] || !labels.slice(1).some((label) => label > 1))
    return rows;
  return rows.map(({ line, marks }) => ({ line, marks: marks.replace(pattern, '') }));
}

/** The rows in a piece of a line: one if it parts into single marks, or else those of its parts. */
function split(text: string, level = 0): string[] {
  const separator = SEPARATORS[level];
  if (separator === undefined) return [text];
  if (!text.includes(separator)) return split(text, level + 1);
  let parts = text.split(separator).map((part) => part.replace(/^ +|(?<! ) +$/g, ''));
  if (separator === ' ' || separator === ']') parts = parts.filter((part) => /[^,;]/.test(part));
  if (separator === '|' && parts[0] === '' && parts.at(-1) === '') parts = parts.slice(1, -1);
  if (parts.every((part) => part.length <= 1)) return [parts.map((part) => part || ' ').join('')];
  return parts.filter(Boolean).flatMap((part) => split(part, level + 1));
}

const plainMarks = (line: string): string =>
  line
    .toUpperCase()
    .replace(/(["'])(.*?)\1/g, (_all, _quote, inside: string) => inside.replace(/^ $/, '.'))
    .replaceAll('[ ]', '[.]')
    .replace(/[[({"':]/g, '')
    .replace(/[)}]/g, ']')
    .replace(/\][ ,;]*/g, ']');

/** Printers of nested arrays wrap a long row, or give each square a line. Line numbers are kept. */
function unwrapped(lines: string[]): string[] {
  const text = lines.join('\n');
  if (!/\[\s*\[/.test(text)) return lines;
  const join = (row: string): string => row.replaceAll('\n', ' ') + row.replace(/[^\n]+/g, '');
  return text.replace(/\[[^[\]]*\]/g, join).split('\n');
}

/** Spreadsheets add empty rows and columns round a table. They go if that makes it square. */
function withoutPadding(rows: Row[]): Row[] {
  const isSquare = (some: Row[]): boolean => some.length % (some[0]?.marks.length ?? 0) === 0;
  const filled = rows.filter(({ marks }) => marks.trim() !== '');
  const blankAt = (index: number) => (row: Row) => row.marks.at(index) === ' ';
  const cut = (some: Row[], start: number, end?: number): Row[] =>
    some.map(({ line, marks }) => ({ line, marks: marks.slice(start, end) }));
  for (const some of [rows, filled]) {
    if (isSquare(some)) return some;
    if (some.every(blankAt(-1)) && isSquare(cut(some, 0, -1))) return cut(some, 0, -1);
    if (some.every(blankAt(0)) && isSquare(cut(some, 1))) return cut(some, 1);
  }
  return rows;
}

/** Lines that each hold a few rows, but no whole board, are boards side by side. */
function inBoardOrder(rowsByLine: Row[][]): Row[] {
  const [first = []] = rowsByLine;
  const size = first[0]?.marks.length ?? 0;
  const isSideBySide =
    first.length > 1 && first.length % size !== 0 && rowsByLine.length % size === 0;
  if (!isSideBySide) return rowsByLine.flat();
  return chunksOf(rowsByLine, size).flatMap((band) =>
    band
      .flatMap((rows) => rows.map((row, place) => ({ row, place })))
      .sort((a, b) => a.place - b.place)
      .map(({ row }) => row),
  );
}

export function rowsOf(passage: Passage): Row[] {
  const hasTabs = passage.lines.some((line) => line.includes('\t') && line.trim() !== '');
  const drawn = passage.lines.filter((line) => !isSolid(line) && !isRule(line)).join('');
  const usedMarks = [...'-_*'].filter((mark) => drawn.includes(mark));
  const longest = passage.lines.reduce((most, line) => Math.max(most, line.trim().length), 0);
  // A size or a numbering, which if it has only 0s and 1s is told from a row by being short.
  const isLoneNumber = (line: string): boolean =>
    /^ *\d{1,4} *$/.test(line) && (/[2-9]/.test(line) || 2 * line.trim().length < longest);

  let rows = unwrapped(passage.lines)
    .map((marks, index) => ({ line: passage.line + index, marks }))
    .filter(({ line, marks }) => {
      checkAmount(line, marks.length, MOST_SQUARES, 'character');
      const text = marks.trim();
      if (text === '') return hasTabs && marks.includes('\t');
      if (isSolid(text)) return usedMarks.includes(text.charAt(0));
      const isBracket = /^[[\](){}][[\](){},;\s]*$/.test(text) && !text.includes('[ ]');
      return !isBracket && !isRule(text) && !isEdge(text) && !isLoneNumber(marks);
    });
  for (const pattern of LABELS) rows = withoutLabels(rows, pattern);
  rows = inBoardOrder(
    rows.map(({ line, marks }) => split(plainMarks(marks)).map((row) => ({ line, marks: row }))),
  );
  // A rule in the grid's own mark is still told from a row by its length.
  const width = rows.find(({ marks }) => !isSolid(marks))?.marks.length;
  return withoutPadding(rows.filter(({ marks }) => !isSolid(marks) || marks.length === width));
}
