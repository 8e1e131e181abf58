import type { Square } from '../../api/board.ts';
import type { ParsedBoard, ParseOptions } from '../../api/solve.ts';
import { counted } from '../../input/values.ts';
import { type Row, rowsOf } from './grid-rows.ts';
import { fenRanks } from './lines.ts';
import {
  boardOf,
  checkAmount,
  checkSize,
  fail,
  LARGEST_GRID,
  type Passage,
  quoted,
} from './reader.ts';

const EMPTY_MARKS = ' ._-0';
/** What these mean depends on the rest of the grid. */
const OPEN_MARKS = '*XO@';

/** Whether a mark is just the colour of every other square. */
const isChequer = (rows: Row[], mark: string, queen: string): boolean =>
  rows.length > 3 &&
  [0, 1].some((colour) =>
    rows.every(({ marks }, row) =>
      [...marks].every(
        (other, col) => other === queen || (other === mark) === ((row + col) % 2 === colour),
      ),
    ),
  );

/** The mark of a queen, and the marks of blocked squares. All others are empty. */
function meaningOf(rows: Row[]): { queen: string; blocks: string[] } {
  const lineWith = (mark: string) => rows.find(({ marks }) => marks.includes(mark))?.line;
  const isOneARow = (mark: string) => rows.every(({ marks }) => marks.split(mark).length === 2);
  const used = (marks: string) => [...marks].filter(lineWith);

  const queen = used('Q1')[0] ?? used(OPEN_MARKS).find(isOneARow) ?? 'Q';
  const others = used(`${OPEN_MARKS}1`).filter(
    (mark) => mark !== queen && !isChequer(rows, mark, queen),
  );
  // A grid has to have some mark for its empty squares.
  if (used(EMPTY_MARKS).length === 0 && lineWith(queen) && others.length === 1) others.pop();
  const unclear = others.find((mark) => !'*X'.includes(mark));
  if (unclear) {
    const advice = 'Write Q for a queen, # for a blocked square and . for an empty one.';
    fail(
      lineWith(unclear) as number,
      `it is not clear what ${unclear} marks. ${advice}`,
      'ambiguous',
    );
  }
  return { queen, blocks: [...used('#'), ...others] };
}

function squaresMarked(rows: Row[], wanted: string[]): Square[] {
  const squares: Square[] = [];
  rows.forEach(({ marks }, row) => {
    for (let col = 0; col < marks.length; col++) {
      if (wanted.includes(marks.charAt(col))) squares.push({ row, col });
    }
  });
  return squares;
}

function checkShape(rows: Row[], size: number): void {
  rows.forEach(({ line, marks }, index) => {
    const stray = /[^ ._\-01*XO@Q#]/.exec(marks)?.[0];
    if (stray) fail(line, `${quoted(stray)} in row ${index + 1} is not a mark for a square.`);
    if (marks.length !== size) {
      fail(
        line,
        `row ${index + 1} has ${counted(marks.length, 'square')}, but the grid is ${size} wide.`,
      );
    }
  });
  if (rows.length < size) {
    const found = `${counted(rows.length, 'row')} of ${size} squares`;
    fail((rows[0] as Row).line, `the grid that starts here has ${found}. A board is square.`);
  }
}

/** The width that most of the first three rows have, so that a short first row gets the blame. */
function widthAt(rows: Row[], start: number): number {
  const [first = 0, second, third] = rows.slice(start, start + 3).map(({ marks }) => marks.length);
  return first > 1 && second !== undefined && second === third ? second : first;
}

export function* gridsIn(rows: Row[], options: ParseOptions): Generator<ParsedBoard> {
  for (let start = 0; start < rows.length; ) {
    const size = Math.max(widthAt(rows, start), 1);
    const grid = rows.slice(start, start + size);
    const { line } = grid[0] as Row;
    checkShape(grid, size);
    checkAmount(line, size, LARGEST_GRID, 'row');
    checkSize(line, size, options);
    const { queen, blocks } = meaningOf(grid);
    const blocking = blocks.length > 0 ? ` and ${blocks.join(' or ')} for a blocked square` : '';
    const form = `a grid, top row first, with ${queen} for a queen${blocking}`;
    yield boardOf(size, squaresMarked(grid, [queen]), squaresMarked(grid, blocks), form);
    start += size;
  }
}

export const readGrids = (passage: Passage, options: ParseOptions): Iterable<ParsedBoard> =>
  gridsIn(rowsOf(passage), options);

export function* readFens(passage: Passage, options: ParseOptions): Generator<ParsedBoard> {
  for (const [index, text] of passage.lines.entries()) {
    const line = passage.line + index;
    const ranks = fenRanks(text);
    if (!ranks) continue;
    const size = ranks.length;
    checkAmount(line, size, LARGEST_GRID, 'row');
    const queens: Square[] = [];
    ranks.forEach((rank, row) => {
      let col = 0;
      for (const [token] of rank.matchAll(/\d+|./g)) {
        if (/[kprbn]/i.test(token)) fail(line, `the FEN has a piece ${token} that is no queen.`);
        if (/\d/.test(token)) col += Number(token);
        else if (col++ < size) queens.push({ row, col: col - 1 });
      }
      if (col !== size) {
        fail(
          line,
          `row ${row + 1} of the FEN, ${quoted(rank)}, has ${counted(col, 'square')}, but there are ${size} rows.`,
        );
      }
    });
    checkSize(line, size, options);
    yield boardOf(size, queens, [], 'FEN');
  }
}
