// Chooses the forms that a text may be in, and collects the boards that they find.
import type { Square } from '../module/api/board.ts';
import type { ParsedBoard, ParseOptions } from '../module/api/solve.ts';
import { inReadingOrder } from '../module/board/regions.ts';
import { unpackRows } from '../module/core/packing.ts';
import { QueensError } from '../module/errors.ts';
import { HUGE_SIZE } from '../module/input/boards.ts';
import { readRules } from '../module/input/rules.ts';
import { counted } from '../module/input/values.ts';
import { boardsInModels, isSolverOutput } from './dimacs.ts';
import { boardsIn, type Reader } from './read/decide.ts';
import { fen } from './read/fen.ts';
import { checkAmount, type Form, type Found, fail, MOST, quoted, weightOf } from './read/form.ts';
import { grid } from './read/grid.ts';
import { catalogue, numbers } from './read/lists.ts';
import { normalise } from './read/normalise.ts';
import { objects } from './read/objects.ts';
import type { Fragment } from './read/pieces.ts';
import { chessSquares } from './read/squares.ts';
import { sizesIn } from './read/words.ts';
import { regionGrid, showsRegions } from './regions/grid.ts';
import { link } from './regions/link.ts';

export type IsSolution = Reader['isSolution'];

/** Whether the board may be so wide that `ab3` or `Q3` on a line of its own is a square. */
function isWide(text: string, { size = 0 }: ParseOptions): boolean {
  const head = text.slice(0, 2000);
  const loneSquares = head.match(/^\W*[a-z]+\d+\W*$/gim)?.length ?? 0;
  return (
    loneSquares > 16 ||
    /^\s*[a-z]{1,5}\d+(?: [a-z]{1,5}\d+)*\s*$/.test(head) ||
    Math.max(size, ...sizesIn(head)) > 16
  );
}

export function formsFor(text: string, options: ParseOptions, isSolution: IsSolution): Form[] {
  // An object may have its queens in another notation, such as a list.
  const readQueens = (queens: string, size: number | undefined): ParsedBoard[] =>
    collect(queens, { ...options, size, rules: undefined }, isSolution, false).map(unpacked);
  const always = [objects(readQueens), link];
  if (options.rules === 'regions' || showsRegions(text)) return [...always, regionGrid];
  return [...always, fen, catalogue, numbers, chessSquares(isWide(text, options)), grid];
}

/** The board with its queens as squares. A long list is turned into them where it stands. */
export function unpacked({ board, columns }: Found): ParsedBoard {
  const queens: unknown[] = columns ?? board.queens;
  for (let row = 0; columns && row < columns.length; row++)
    queens[row] = { row, col: columns[row] };
  return columns ? { ...board, queens: queens as Square[] } : board;
}

/** Holds a board against the options, and gives it the rules that were asked for. */
function applyOptions({ board, line }: Found, { size = board.size, rules }: ParseOptions): void {
  checkAmount(line, board.size, HUGE_SIZE, 'row');
  if (board.size !== size) {
    const cause = `this is a board of size ${board.size}, but the size was given as ${size}.`;
    fail(line, cause, '', { option: 'size' });
  }
  if (rules && board.rules && board.rules !== rules) {
    fail(line, `this board has the rules '${board.rules}', not '${rules}'.`, '', {
      option: 'rules',
    });
  }
  if (rules && rules !== 'classic') {
    readRules({ rules, regions: board.regions }, board.size);
    board.rules = rules;
  }
  if (board.regions) board.regions = unpackRows(inReadingOrder(board.regions.flat()), size);
}

/** The sentences of `reading` on the first words that were not used, of `count` in all. */
function noteOn(skipped: Fragment[], count: number): string {
  const notes = skipped.map(({ kind, line, text }) =>
    kind === 'title'
      ? ` Line ${line} was ignored as a title: ${quoted(text)}.`
      : ` On line ${line}, ${quoted(text)} was ignored as a ${kind}.`,
  );
  if (count > skipped.length)
    notes.push(` So were words in ${counted(count - skipped.length, 'more place')}.`);
  return notes.join('');
}

/** With `isOne`, several boards are refused. */
export function collect(
  text: string,
  options: ParseOptions,
  isSolution: IsSolution,
  isOne: boolean,
): Found[] {
  const MOST_COUNTED = 100_000;
  // A lone mark among other lines is a stray one, but `format` writes these for size 1.
  const plain = normalise(text).replace(/^\s{0,9}([.#])\s{0,9}$/, '[$1]');
  const skipped: Fragment[] = [];
  let skips = 0;
  const onSkip = (words: Fragment): unknown => skips++ < 3 && skipped.push(words);
  const reading = isSolverOutput(plain)
    ? boardsInModels(plain, options.size)
    : boardsIn(plain, {
        ...options,
        forms: formsFor(plain, options, isSolution),
        isSolution,
        onSkip,
      });
  const all: Found[] = [];
  let [next, squares] = [reading.next(), 0];
  for (; !next.done && !(isOne && all.length === MOST_COUNTED); next = reading.next()) {
    const { board } = next.value;
    applyOptions(next.value, options);
    squares += (next.value.columns ?? board.queens).length + board.blocked.length;
    if (weightOf(all.length + 1, squares) > MOST.squares) {
      const held = `more than the ${counted(all.length, 'board')} that fit in memory`;
      throw new QueensError('too-large', `The text holds ${held}. Read it in parts.`, {
        limit: all.length,
      });
    }
    // Boards that were read alike share one string.
    const before = all.at(-1)?.board.reading;
    if (board.reading === before) board.reading = before;
    all.push(next.value);
  }
  if (isOne && all.length > 1) {
    const reason = `The text holds ${next.done ? '' : 'more than '}${counted(all.length, 'board')}.`;
    throw new QueensError(
      'ambiguous',
      `${reason} Give one of them, or read them all with parseAll.`,
      { reason },
    );
  }
  const note = noteOn(skipped, skips);
  for (const { board } of all) board.reading += note;
  return all;
}
