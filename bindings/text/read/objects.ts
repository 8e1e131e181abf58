// Boards and squares as JSON, or as JavaScript and Python print them.
import type { ParsedBoard } from '../../module/api/solve.ts';
import { unpackBoard } from '../../module/core/packing.ts';
import { QueensError } from '../../module/errors.ts';
import { HUGE_SIZE, readProblem, readSize } from '../../module/input/boards.ts';
import { boardOf, type Form, fail, lineAt, lineEndsOf, type Stretch } from './form.ts';
import { numbersIn } from './numbers.ts';
import { readSquares } from './squares.ts';

export const OBJECT = /\{\s*(?:\/\/.{0,200}\n\s*)?["']?[a-z_]+["']?\s*:/i;

const LIMIT = { call: 'parse', size: HUGE_SIZE };
const STRING_OR_COMMENT = /"[^"\n]*"|'[^'\n]*'|\/\/.*\n?/.source;
const BRACES = new RegExp(`${STRING_OR_COMMENT}|[{}]`, 'g');
/** Also bare keys, and commas with nothing after them. */
const LOOSE_JSON = new RegExp(`${STRING_OR_COMMENT}|\\b[a-z_]\\w*(?= ?:)|,(?=\\s*[\\]}])`, 'gi');

/** A square alone, with its column first or second. */
const SQUARE = /\{\W*(row|col)["']? ?: ?(-?\d+),\W*(?!\1)(?:row|col)["']? ?: ?(-?\d+)[\s,]*\}/g;

type ReadText = (text: string, size: number | undefined) => ParsedBoard[];

/** Just after the brace that closes the one at `start`, which is on `line`. */
export function objectEnd({ line, text }: Stretch, start: number): number {
  BRACES.lastIndex = start;
  for (let depth = 0; BRACES.test(text); ) {
    if (text[BRACES.lastIndex - 1] === '{') depth++;
    if (text[BRACES.lastIndex - 1] === '}' && --depth === 0) return BRACES.lastIndex;
  }
  return fail(line, 'the { here is not closed. Is the text cut short?');
}

function strict(token: string): string {
  if (token === ',' || token.startsWith('//')) return '';
  return token.startsWith('"') ? token : JSON.stringify(token.replace(/^'|'$/g, ''));
}

function boardsOf(source: string, given: number | undefined, readText: ReadText): ParsedBoard[] {
  const json =
    source.length > 1e6 && source[1] === '"' ? source : source.replace(LOOSE_JSON, strict);
  // The command prints a solution. A puzzle has one too, but its queens are the position.
  const { n = given, size = n, solution, queens = solution ?? [], ...others } = JSON.parse(json);
  const isText = Array.isArray(queens) && /number|string/.test(typeof [queens[0]].flat()[0]);
  const stated = size === undefined ? size : readSize(size, LIMIT);
  return (isText ? readText(JSON.stringify(queens), stated) : [{ size, queens }]).map((fields) => {
    const board = unpackBoard(readProblem({ ...fields, ...others }, LIMIT));
    return { ...board, ...boardOf(board.size, board.queens, board.blocked, 'JSON') };
  });
}

const asPair = (square: string, first: string, a: string, b: string): string =>
  `(${first === 'row' ? [a, b] : [b, a]})${lineEndsOf(square)}`;

export const objects = (readText: ReadText): Form => ({
  claims: (text) => text.search(OBJECT) === 0,
  *read(passage) {
    if (/^[^{]*\{\W*(?:row|col)/.test(passage.text)) {
      const pairs = { ...passage, text: passage.text.replace(SQUARE, asPair), order: undefined };
      const stray = pairs.text.search(/[a-z]/i);
      if (stray >= 0) fail(lineAt(pairs, stray), 'a square has a row and a col, and no more.');
      return yield* readSquares(pairs, numbersIn(pairs), 0);
    }
    for (let rest: Stretch = passage; OBJECT.test(rest.text); ) {
      const start = rest.text.search(OBJECT);
      const line = lineAt(rest, start);
      const end = objectEnd({ line, text: rest.text }, start);
      try {
        const boards = boardsOf(rest.text.slice(start, end), passage.size, readText);
        for (const board of boards) yield { board, line, shows: 'queens' };
      } catch (error) {
        if (error instanceof SyntaxError)
          fail(line, `the JSON here is damaged (${error.message}).`);
        if (!(error instanceof QueensError)) throw error;
        fail(line, error.reason ?? error.message, '', { ...error });
      }
      rest = { line: lineAt(rest, end), text: rest.text.slice(end) };
    }
  },
});
