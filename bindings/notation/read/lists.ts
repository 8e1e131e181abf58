import type { Square } from '../../api/board.ts';
import type { ParsedBoard, ParseOptions } from '../../api/solve.ts';
import { gridsIn } from './grid.ts';
import { isEdge, type Row, rowsOf } from './grid-rows.ts';
import { type Groups, groupsOf } from './groups.ts';
import { BLOCKING, ROLE } from './lines.ts';
import { boardOf, checkSize, chunksOf, fail, type Passage } from './reader.ts';
import { readPairs } from './squares.ts';
import { listsIn } from './tables.ts';

/** What programs write for a line that has no queen yet. */
const NO_QUEEN = -1;

function baseOf(values: number[], line: number): 0 | 1 {
  if (values.includes(0) || values.every((value) => value === NO_QUEEN)) return 0;
  if (values.some((value) => value >= values.length || value < NO_QUEEN)) return 1;
  const cause = `the list holds neither 0 nor its length, ${values.length}, so it may count from 0 or from 1`;
  return fail(line, `${cause}. Say which: set base to 0 or 1.`, 'ambiguous');
}

function listOf(
  values: number[],
  lineOf: (index: number) => number,
  options: ParseOptions,
  noun = 'a list',
): ParsedBoard {
  const size = values.length;
  if (size === 1 && (values[0] as number) > 1) {
    const digits = 'Packed digits, such as 2413, go from 1 to their length, which is 9 at most';
    fail(lineOf(0), `the number ${values[0]} alone is not a position. ${digits}.`);
  }
  checkSize(lineOf(0), size, options);
  const base = options.base ?? baseOf(values, lineOf(0));
  const isRanks = options.listOf === 'ranks';
  const queens: Square[] = [];
  values.forEach((value, index) => {
    if (value === NO_QUEEN) return;
    if (value < base || value >= size + base) {
      const range = `${size} numbers, counted from ${base}, go up to ${size + base - 1}`;
      fail(lineOf(index), `${value} is off the board: ${range}.`);
    }
    const line = value - base;
    queens.push(isRanks ? { row: size - 1 - line, col: index } : { row: index, col: line });
  });
  const meaning = isRanks ? 'the rank of each file' : 'the column of each row';
  const gaps = queens.length < size ? ', with -1 for no queen' : '';
  return boardOf(size, queens, [], `${noun}: ${meaning}, counted from ${base}${gaps}`);
}

/** Words such as 15863724, if the passage has nothing else. */
function packedIn({ line, lines }: Passage): { line: number; digits: number[] }[] | undefined {
  const words: { line: number; digits: number[] }[] = [];
  const boards = lines.filter((text) => /^\s*\d{4,10}\s*$/.test(text));
  // Their size or their number may stand on a line of its own.
  const counts = [boards[0]?.trim().length, boards.length];
  for (const [index, text] of lines.entries()) {
    if (boards.length > 0 && /^\s*\d{1,3}\s*$/.test(text) && counts.includes(Number(text)))
      continue;
    for (const [word] of text.matchAll(/-?\d+(?:\.\d+)?/g)) {
      if (word.length > 10 || word.length !== (words[0]?.digits ?? word).length) return undefined;
      const digits = [...word].map(Number);
      const highest = word.includes('0') ? word.length - 1 : word.length;
      if (!digits.every((digit) => digit <= highest)) return undefined;
      if (word.length === 1 && words.length > 0) return undefined;
      words.push({ line: line + index, digits });
    }
  }
  return words;
}

function* readLists(groups: Groups, options: ParseOptions): Generator<ParsedBoard> {
  const { lists, leftOut } = listsIn(groups);
  for (const [start, end] of lists) {
    const values = groups.values.slice(start, end);
    const board = listOf(values, (index) => groups.lineOf(start + index), options);
    if (leftOut) board.reading += ` ${leftOut}`;
    yield board;
  }
}

/** Rows of 0 and 1, if the passage has nothing else but coordinates. */
function matrixIn(passage: Passage, mayBeTwo: boolean): Row[] | undefined {
  // Most lists are told by one line, without the cost of taking them apart as a grid.
  const filled = passage.lines.filter((line) => /\d/.test(line));
  const sample = filled[filled.length >> 1] ?? '';
  const numbers = sample.slice(0, 1000).match(/\d+/g) ?? [];
  const labels = numbers.filter((number) => /[2-9]/.test(number));
  const marks = numbers.join('').length - labels.join('').length;
  if (labels.length > 0 && (labels.length > 2 || marks < 3) && !isEdge(sample)) return undefined;
  const lines = passage.lines.map((line) =>
    line.replace(/(?<=\d)(?:(?:\.0*)?e\+00|\.0*)(?!\d)/gi, ''),
  );
  const rows = rowsOf({ ...passage, lines });
  const [first] = rows;
  if (!first || rows.some(({ marks }) => /[^01 ]/.test(marks))) return undefined;
  if (rows.length === 1) return sample.includes('[') ? unflattened(first) : undefined;
  const width = first.marks.length;
  return width > 2 || (width === rows.length && mayBeTwo) ? rows : undefined;
}

/** The rows of a matrix that was written as one array. */
function unflattened({ line, marks }: Row): Row[] | undefined {
  const size = Math.sqrt(marks.length);
  if (!Number.isInteger(size) || size < 4) return undefined;
  return chunksOf([...marks], size).map((row) => ({ line, marks: row.join('') }));
}

export function readNumbers(passage: Passage, options: ParseOptions): Iterable<ParsedBoard> {
  const hasRoles = passage.lines.some((line) => line.search(ROLE) >= 0);
  // Otherwise, numbers in twos are pairs and not a board of size 2.
  const mayBeTwo =
    (options.size ?? passage.statedSize ?? 2) === 2 &&
    !passage.lines.some((line) => /[[)][ ,]?\(|\), \(/.test(line));
  const matrix = hasRoles ? undefined : matrixIn(passage, mayBeTwo);
  if (matrix) return gridsIn(matrix, options);

  const packed = packedIn(passage);
  if (packed?.length) {
    return packed.map(({ line, digits }) => {
      const base = options.base ?? (digits.includes(0) ? 0 : 1);
      const settled = { ...options, base, listOf: options.listOf ?? (base ? 'ranks' : 'columns') };
      return listOf(digits, () => line, settled, 'packed digits');
    });
  }

  const groups = groupsOf(passage);
  const { values, ends } = groups;
  const sizes = ends[0] === 1 && ends.length > 1 ? 1 : 0;
  const pairs = ends.filter((end, index) => end - (ends[index - 1] ?? 0) === 2).length;
  const fitsTwo = (value: number): boolean => value <= (values.includes(0) ? 1 : 2);
  const isShortList = mayBeTwo && !hasRoles && values.length === 2 && values.every(fitsTwo);
  // Mostly pairs: the one that is not gets named, where it would be misread as a list.
  const isPairs = 2 * pairs > ends.length - sizes && !isShortList;
  const hasBlocks = hasRoles && passage.lines.some((line) => BLOCKING.test(line));
  return isPairs || hasBlocks ? readPairs(passage, groups, options) : readLists(groups, options);
}
