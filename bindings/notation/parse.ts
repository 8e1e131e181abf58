// Text is normalised, cut into passages by what its lines look like, and handed to small readers.
import type { ParsedBoard, ParseOptions } from '../api/solve.ts';
import { QueensError } from '../errors.ts';
import { HUGE_SIZE, readSize } from '../input/boards.ts';
import {
  counted,
  describe,
  oneOf,
  optionsOf,
  refuse,
  wholeNumber,
  withCommas,
} from '../input/values.ts';
import { readFens, readGrids } from './read/grid.ts';
import type { Form } from './read/lines.ts';
import { readNumbers } from './read/lists.ts';
import { normalise } from './read/normalise.ts';
import { OBJECT, readObjects } from './read/objects.ts';
import { outline } from './read/passages.ts';
import { fail, MOST_SQUARES, quoted, type Reader } from './read/reader.ts';
import { readSquares } from './read/squares.ts';

const LONGEST_TEXT = 128 * 2 ** 20;
const EXAMPLES = 'Write squares (b4 d5), a list (1 3 0 2), digits (2413), a grid, FEN or JSON.';

const READERS: Record<Form, Reader> = {
  grid: readGrids,
  fen: readFens,
  numbers: readNumbers,
  squares: readSquares,
  role: readSquares,
};

function readOptions(value: unknown, call: string): ParseOptions {
  const { size, listOf, base } = optionsOf(value, call, ['size', 'listOf', 'base']);
  return {
    size: size === undefined ? size : readSize(size, { call, size: HUGE_SIZE }),
    listOf: listOf === undefined ? listOf : oneOf(listOf, 'listOf', ['columns', 'ranks'] as const),
    base: base === undefined ? base : (wholeNumber(base, 'base', 0, 1) as 0 | 1),
  };
}

function noteOn(titles: number[]): string {
  if (titles.length === 0) return '';
  if (titles.length === 1) return ` Line ${titles[0]} was ignored as a title.`;
  const more = titles.length > 3 ? ` and ${withCommas(titles.length - 3)} more` : '';
  return ` Lines ${titles.slice(0, 3).join(', ')}${more} were ignored as titles.`;
}

function* boardsIn(text: string, options: ParseOptions): Generator<ParsedBoard> {
  const lines = normalise(text);
  const whole = text.includes('{') || text.includes('｛') ? lines.join('\n') : '';
  if (OBJECT.test(whole)) return yield* readObjects(whole, options, boardsIn);

  const { passages, titles } = outline(lines);
  const note = noteOn(titles);
  let isEmpty = true;
  try {
    for (const passage of passages) {
      // A heading such as `Queens:` with nothing under it is a board only if that is all there is.
      if (passage.form === 'role' && (passages.length > 1 || !passage.statedSize)) continue;
      for (const board of READERS[passage.form](passage, options)) {
        isEmpty = false;
        board.reading += note;
        yield board;
      }
    }
  } catch (error) {
    // The line that was taken for a title may be the damaged one.
    if (error instanceof QueensError) throw new QueensError(error.code, error.message + note);
    throw error;
  }
  if (!isEmpty) return;
  // A line with a number or a queen in it is likelier than a heading to be the one that was meant.
  const meant = lines.findIndex((line) => /\d|\bQ\b/.test(line));
  const index = meant >= 0 ? meant : lines.findIndex((line) => line.trim() !== '');
  if (text.includes('\0') || text.includes('\ufffd')) {
    refuse('The text has characters of an unknown encoding. Save it as UTF-8.');
  }
  if (index < 0) refuse(`The text is empty. ${EXAMPLES}`);
  fail(index + 1, `${quoted((lines[index] as string).trim())} is not a position. ${EXAMPLES}`);
}

function read(text: unknown, options: unknown, call: string): Generator<ParsedBoard> {
  if (typeof text !== 'string') refuse(`${call} takes a string, not ${describe(text)}.`);
  if (text.length > LONGEST_TEXT) {
    const length = counted(text.length, 'character');
    throw new QueensError('too-large', `The text has ${length}, and ${call} takes up to 128 MB.`);
  }
  return boardsIn(text, readOptions(options, call));
}

export function parse(text: unknown, options: unknown): ParsedBoard {
  const boards = read(text, options, 'parse');
  const first = boards.next().value as ParsedBoard;
  let count = 1;
  while (!boards.next().done) count++;
  if (count === 1) return first;
  throw new QueensError(
    'ambiguous',
    `The text holds ${counted(count, 'board')}. Give one of them, or read them all with parseAll.`,
  );
}

export function parseAll(text: unknown, options: unknown): ParsedBoard[] {
  // A board takes about as much memory as this many squares.
  const OVERHEAD = 8;
  const boards: ParsedBoard[] = [];
  let squares = 0;
  for (const board of read(text, options, 'parseAll')) {
    squares += OVERHEAD + board.queens.length + board.blocked.length;
    if (squares > 2 * MOST_SQUARES) {
      const held = `more than the ${counted(boards.length, 'board')} that fit in memory`;
      throw new QueensError('too-large', `The text holds ${held}. Read it in parts.`);
    }
    boards.push(board);
  }
  return boards;
}
