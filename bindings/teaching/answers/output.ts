// Reads what a program printed. `parseAll` refuses a text for one bad line; this reads it with the
// same forms, and a bad line spoils only its own board.
import type { Queens } from '../../module/api/queens.ts';
import type { ParsedBoard, ParseOptions } from '../../module/api/solve.ts';
import { QueensError } from '../../module/errors.ts';
import { formsFor } from '../../text/collect.ts';
import { checkIsText } from '../../text/parse.ts';
import { claimsIn } from '../../text/read/claims.ts';
import type { Form, Found, Passage, Stretch } from '../../text/read/form.ts';
import { checkAmount, fail, linesOf, quoted } from '../../text/read/form.ts';
import { normalise } from '../../text/read/normalise.ts';
import { type Fragment, piecesIn, piecesOfLine } from '../../text/read/pieces.ts';
import { orderIn } from '../../text/read/words.ts';
import { CUTS, type Cut } from './cuts.ts';
import { bareTotalsIn, loneStatementsIn, type Statements, statementsIn } from './statements.ts';

export interface Answer {
  line: number;
  board?: ParsedBoard;
  /** What its rows and columns were counted from, if they were written as numbers. */
  base?: number;
  shows?: Found['shows'];
  /** Why there is no board. */
  fault?: string;
}

export interface Output extends Statements {
  answers: Answer[];
}

/** `size` is that of the boards that were asked for. */
export type OutputOptions = Pick<ParseOptions, 'base' | 'listOf'> & { size: number };

const MOST_BOARDS = 1_000_000;
const MOST_UNREADABLE = 100_000;
/** Refusals are slow. After this many, no more cuts are tried. */
const MOST_REFUSALS = 50_000;

/** The size that the text last stated, on this line or above it. */
export const sizeAt = ({ sizes }: Statements, line: number): number | undefined =>
  sizes.findLast((stated) => stated.line <= line)?.size;

/** By name, as the site has the module's own class of them beside this one. */
export const isRefusal = (error: unknown): error is QueensError =>
  error instanceof Error && error.name === 'QueensError';

/** A refusal as the fault of one board. A limit holds for the whole text. */
function asFault(error: unknown, line: number): Answer {
  if (!isRefusal(error) || error.code === 'too-large') throw error;
  return { line: error.line ?? line, fault: error.reason ?? error.message };
}

/** Three numbers in a row, a pair, a list, two squares, or marks beside a queen. */
const LIKE_BOARD =
  /\d(?:[\s,;|]{1,4}-?\d+){2}|\(\d+, ?\d+\)|\[\d|\b[a-p]\d\d?\W+[a-p]\d|[._/-] ?Q\b|\bQ ?[._/-]/;

/** `Trying queen at (2, 3)` is a step of the search, and no part of a solution. */
const TRACE = /\b(?:try(?:ing)?|placing|remov\w+|backtrack\w*|checking|(?:un)?safe|debug|undo)\b/i;
const ONE_SQUARE = /^\D*\d+(?:\D+\d+)?\D*$/;

/** Whether a line with words in it was meant as a board, and is not a time, a tally or an error. */
function isMeant({ text }: Stretch, size: number): boolean {
  const packed = `(?:^\\W*|(?:solution|board)[ #\\d]*[:=] *)\\d{${size}}\\b(?! \\w*s\\b|[-./:]\\d)`;
  return LIKE_BOARD.test(text) || (size > 3 && new RegExp(packed, 'i').test(text.slice(0, 200)));
}

/** Cuts a line into pieces as the reader does, but keeps its refusals, and passes over chatter. */
const forgiving =
  (size: number, onFault: (answer: Answer) => void): typeof piecesOfLine =>
  (whole, isTitle) => {
    const { line, text } = whole;
    const asTitle: Fragment[] = [{ ...whole, kind: 'title' }];
    const hasWords = /\p{L}{3}/u.test(text);
    try {
      const pieces = [...piecesOfLine(whole, isTitle)];
      const positions = pieces.filter(({ kind }) => kind === 'position');
      if (!hasWords || positions.length === pieces.length) return pieces;
      if (!positions[0]) {
        const isSkipped = /\d{4}/.test(text) && !LIKE_BOARD.test(text) && isMeant(whole, size);
        return isSkipped ? fail(line, `${quoted(text)} is not a position.`) : pieces;
      }
      if (TRACE.test(text) && positions.every((piece) => ONE_SQUARE.test(piece.text)))
        return asTitle;
      const isBoard = (piece: Fragment) => LIKE_BOARD.test(piece.text) || isMeant(piece, size);
      return /queen\b/i.test(text) || positions.some(isBoard) ? pieces : asTitle;
    } catch (error) {
      const fault = asFault(error, line);
      if (!hasWords || isMeant(whole, size)) onFault(fault);
      return asTitle;
    }
  };

class BoardReader {
  readonly #queens: Queens;
  readonly #options: OutputOptions;
  /** A wrong board may not show where its numbers start, but the program's other boards do. */
  readonly #usualBase: 0 | 1;
  #refusals = 0;

  constructor(queens: Queens, options: OutputOptions, positions: string[]) {
    this.#queens = queens;
    this.#options = options;
    this.#usualBase = positions.some((text) => /(?<![\d.])0|\d{3}0|0\d{3}/.test(text)) ? 0 : 1;
  }

  /** Whether it is surely one whole board, and neither a part of one nor several run together. */
  #isWhole({ board }: Answer, size: number): boolean {
    if (!board || board.queens.length !== board.size) return false;
    // A row of a matrix can be read as a list.
    if (board.size === size) return size < 3 || board.queens.some(({ col }) => col > 1);
    return board.size > 3 && this.#queens.isSolution(board);
  }

  #attempt(form: Form, passage: Passage): Answer[] {
    const answers: Answer[] = [];
    try {
      for (const { board, line, base, shows } of form.read(passage)) {
        checkAmount(line, answers.push({ board, line, base, shows }), MOST_BOARDS, 'board');
      }
      return answers;
    } catch (error) {
      this.#refusals++;
      return [asFault(error, passage.line)];
    }
  }

  /** Where a passage is not all whole boards, the first cut that finds more of them is taken. */
  read(form: Form, passage: Passage, size: number, cuts: Cut[] = CUTS): Answer[] {
    const wholeIn = (answers: Answer[]): number =>
      answers.filter((answer) => this.#isWhole(answer, size)).length;
    const unaided = this.#attempt(form, passage);
    if (unaided[0] && wholeIn(unaided) === unaided.length) return unaided;
    const aided = this.#attempt(form, {
      ...passage,
      size,
      base: this.#options.base ?? this.#usualBase,
    });
    const uncut = wholeIn(unaided) > wholeIn(aided) ? unaided : aided;
    const found = wholeIn(uncut);
    // Squares do not show where a board ends, and one long list may be several.
    const isSettled = ({ board, shows }: Answer) =>
      board && shows !== 'squares' && board.queens.length <= size;
    if ((found > 0 && found === uncut.length) || uncut.every(isSettled)) return uncut;
    for (const [index, cut] of cuts.entries()) {
      if (this.#refusals > MOST_REFUSALS) break;
      const parts = cut(passage, size);
      if (parts.length < 2) continue;
      const finer = cuts.slice(index + 1);
      const readPart = (part: Stretch) => this.read(form, { ...passage, ...part }, size, finer);
      const answers = parts.flatMap(readPart);
      if (wholeIn(answers) > found) return answers;
    }
    return uncut;
  }
}

/** `{"n": 4, "solutions": […]}` is no Board: its keys are labels. */
const unwrapped = (text: string): string =>
  text.replace(/^\{(?=[^[{]{0,200}\bsolutions["']?\s*:\s*\[)(.*)\}/ms, ' $1 ');

function withoutLines(text: string, stated: Statements): string {
  const gone = new Set([...stated.sizes, ...stated.totals].map(({ line }) => line));
  if (gone.size === 0) return text;
  const lines = Array.from(linesOf({ line: 1, text }));
  return lines.map((some) => (gone.has(some.line) ? '' : some.text)).join('\n');
}

/** A program may show each board twice, as a list and then as a picture. */
function withoutTwins(answers: Answer[]): Answer[] {
  const squaresAt = (index: number): string => JSON.stringify(answers[index]?.board?.queens);
  const areTwins = answers.every(
    ({ board }, index) =>
      board?.reading !== answers[index ^ 1]?.board?.reading &&
      squaresAt(index) === squaresAt(index ^ 1),
  );
  return areTwins ? answers.filter((_, index) => index % 2 === 0) : answers;
}

function answersIn(queens: Queens, text: string, stated: Statements, options: OutputOptions) {
  const { size, base, listOf } = options;
  const faults: Answer[] = [];
  const onFault = (fault: Answer): void =>
    checkAmount(fault.line, faults.push(fault), MOST_UNREADABLE, 'unreadable line');
  const forms = formsFor(text, { size }, queens.isSolution);
  const claims = [...claimsIn(text, piecesIn(text, forms, forgiving(size, onFault)))];
  const positions = claims.map((claim) => (claim.forms[0] ? claim.text : ''));
  const reader = new BoardReader(queens, options, positions);
  let order: Passage['order'];
  const answers = claims.flatMap(({ forms: [form], words, line, text }) => {
    const heading = words.map((some) => some.text).join('\n');
    order = orderIn(heading, order);
    const passage = { line, text, heading, order, base, listOf };
    const start = line + (/^\s*/.exec(text)?.[0].split('\n').length ?? 1) - 1;
    return form ? reader.read(form, passage, sizeAt(stated, start) ?? size) : [];
  });
  checkAmount(answers.at(-1)?.line ?? 1, answers.length, MOST_BOARDS, 'board');
  return withoutTwins(answers)
    .concat(faults)
    .sort((a, b) => a.line - b.line);
}

/** Refuses a text that has something in it, but neither a board nor a total. */
export function readOutput(queens: Queens, written: string, options: OutputOptions): Output {
  checkIsText(written, 'mark');
  const text = unwrapped(normalise(written));
  const [said, lone] = [statementsIn(text, options.size), loneStatementsIn(text, options.size)];
  const sizes = [...lone.sizes, ...said.sizes].sort((a, b) => a.line - b.line);
  const totals = [...said.totals, ...lone.totals];
  const answers = answersIn(queens, withoutLines(text, lone), { sizes, totals }, options);
  if (answers.some(({ board }) => board && board.queens.length === board.size)) {
    return { answers, sizes, totals };
  }
  const bare = totals[0] ? [] : bareTotalsIn(text);
  if (bare[0]) return { answers: [], sizes, totals: bare };
  if (!totals[0] && !answers.some(({ board }) => board) && /[^\s[\](){}]/.test(text)) {
    const [{ line, fault } = { line: 1 }] = answers as (Answer | undefined)[];
    if (fault) fail(line, fault);
    throw new QueensError('invalid-input', 'There is no board in the text, and no total.');
  }
  return { answers, sizes, totals };
}
