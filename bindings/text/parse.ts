// `parse` and `parseAll`: checks the arguments, and collects the boards that the grammar finds.
//
// 1. plain.ts turns look-alike characters, and what languages print round an array, into plain signs.
// 2. grammar/pieces.ts cuts the text into words, the data between them, and boards that mark
//    themselves out: objects, links and grids of regions.
// 3. grammar/passages.ts gathers the data of one position, and grammar/blocks.ts offers it to the
//    notations. A reader takes a block whole or declines it, and never sees a word.
// 4. grammar/answering.ts accounts for each word, and grammar/boards.ts sees that each board stands
//    by itself.
//
// Time and memory grow in proportion to the text, apart from sorting squares that are out of order.
// To add a notation, put its Reader and its Writer in one file of notations/, and list them in
// grammar/blocks.ts and format.ts.
import type { ParsedBoard, ParseOptions } from '../module/api/solve.ts';
import { QueensError } from '../module/errors.ts';
import { HUGE_SIZE, readSize } from '../module/input/boards.ts';
import { RULES, readRules } from '../module/input/rules.ts';
import { counted, oneOf, optionsOf, wholeNumber } from '../module/input/values.ts';
import type { IsSolution } from './grammar/answering.ts';
import { boardsIn } from './grammar/boards.ts';
import type { Words } from './grammar/words.ts';
import { BOARD_WEIGHT, type Found, MOST, unpacked } from './notation.ts';
import { boardsInModels, isSolverOutput } from './notations/dimacs.ts';
import { checkIsText, commentsIn, plain } from './plain.ts';
import { checkAmount, fail, quoted } from './span.ts';

type Call = 'parse' | 'parseAll';

/** `parse` stops counting the boards of a text here, as it is going to refuse them anyway. */
const MOST_COUNTED = 100_000;

function readOptions(value: unknown, call: Call): ParseOptions {
  const { size, listOf, base, rules } = optionsOf(value, call, ['size', 'listOf', 'base', 'rules']);
  return {
    size: size === undefined ? size : readSize(size, { call, size: HUGE_SIZE }),
    listOf: listOf === undefined ? listOf : oneOf(listOf, 'listOf', ['columns', 'ranks'] as const),
    base: base === undefined ? base : (wholeNumber(base, 'base', 0, 1) as 0 | 1),
    rules: rules === undefined ? rules : oneOf(rules, 'rules', RULES),
  };
}

/** Holds a board against the options, and gives it the rules that were asked for. */
function applyOptions({ board, line }: Found, { size = board.size, rules }: ParseOptions): void {
  checkAmount(line, board.size, HUGE_SIZE, 'row');
  if (board.size !== size) {
    const cause = `this is a board of size ${board.size}, but the size was given as ${size}.`;
    fail(line, cause, '', { option: 'size' });
  }
  if (rules && board.rules && board.rules !== rules) {
    const cause = `this board has the rules '${board.rules}', not '${rules}'.`;
    fail(line, cause, '', { option: 'rules' });
  }
  if (rules && rules !== 'classic') board.rules = rules;
  if (board.rules) readRules({ rules: board.rules, regions: board.regions }, size);
}

/** The words that were not used, of which `reading` quotes the first few. */
class Skipped {
  readonly #first: Words[] = [];
  #others = 0;

  add(words: Words): void {
    if (this.#first.length < 3) this.#first.push(words);
    else this.#others++;
  }

  get note(): string {
    const notes = this.#first.map(({ place, line, text }) =>
      place === 'title'
        ? ` Line ${line} was ignored as a title: ${quoted(text)}.`
        : ` On line ${line}, ${quoted(text)} was ignored as a ${place}.`,
    );
    if (this.#others > 0) notes.push(` So were words in ${counted(this.#others, 'more place')}.`);
    return notes.join('');
  }
}

function refuseSeveral(amount: string): never {
  const reason = `The text holds ${amount}.`;
  const advice = 'Give one of them, or read them all with parseAll.';
  throw new QueensError('ambiguous', `${reason} ${advice}`, { reason });
}

function collect(
  isSolution: IsSolution,
  call: Call,
  written: string,
  options: ParseOptions,
): Found[] {
  const cleaned = plain(written);
  // A lone mark among other lines is a stray one, but `format` writes these for size 1.
  const text = cleaned.text.replace(/^\s{0,9}([.#])\s{0,9}$/, '[$1]');
  const skipped = new Skipped();
  for (const comment of commentsIn(cleaned)) skipped.add({ ...comment, place: 'remark' });
  const boards = isSolverOutput(text)
    ? boardsInModels(text, options.size)
    : boardsIn(text, options, {
        isSolution,
        onSkip: (words) => skipped.add(words),
        readQueens: (queens, size) =>
          collect(isSolution, 'parseAll', queens, { ...options, size, rules: 'classic' }).map(
            unpacked,
          ),
      });
  const all: Found[] = [];
  let weight = 0;
  for (const found of boards) {
    const { board, columns = board.queens } = found;
    if (call === 'parse' && all.length === MOST_COUNTED) {
      refuseSeveral(`more than ${counted(MOST_COUNTED, 'board')}`);
    }
    applyOptions(found, options);
    weight += BOARD_WEIGHT + columns.length + board.blocked.length;
    if (weight > MOST.squares) {
      const held = `more than the ${counted(all.length, 'board')} that fit in memory`;
      throw new QueensError('too-large', `The text holds ${held}. Read it in parts.`, {
        limit: all.length,
      });
    }
    // Boards that were read alike share one string.
    const before = all.at(-1)?.board.reading;
    if (board.reading === before) board.reading = before;
    all.push(found);
  }
  if (call === 'parse' && all.length > 1) refuseSeveral(counted(all.length, 'board'));
  const { note } = skipped;
  for (const { board } of all) board.reading += note;
  return all;
}

/** The boards of a text, each with how it was written. */
export function readText(
  isSolution: IsSolution,
  call: Call,
  text: unknown,
  options: unknown,
): Found[] {
  checkIsText(text, call);
  return collect(isSolution, call, text, readOptions(options, call));
}

export const parse = (isSolution: IsSolution, text: unknown, options: unknown): ParsedBoard =>
  unpacked(readText(isSolution, 'parse', text, options)[0] as Found);

export const parseAll = (isSolution: IsSolution, text: unknown, options: unknown): ParsedBoard[] =>
  readText(isSolution, 'parseAll', text, options).map(unpacked);
