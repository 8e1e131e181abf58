// Boards and squares as JSON, or as JavaScript and Python print them.
import type { Square } from '../../api/board.ts';
import type { ParsedBoard, ParseOptions } from '../../api/solve.ts';
import { unpackSquares } from '../../core/packing.ts';
import { QueensError } from '../../errors.ts';
import { HUGE_SIZE, readPosition, readProblem, readSize, readSquares } from '../../input/boards.ts';
import { impliedSize } from '../chess.ts';
import { boardOf, checkSize, fail } from './reader.ts';
import { reachOf } from './squares.ts';

export const OBJECT = /\{\s*(?:\/\/.{0,200}\n\s*)?["']?[a-z_]+["']?\s*:/i;

const LIMIT = { call: 'parse', size: HUGE_SIZE };
const STRING_OR_COMMENT = /"[^"\n]*"|'[^'\n]*'|\/\/.*/;

/** Each outermost pair of braces, with the line that it starts on. */
function* objectsIn(text: string): Generator<{ line: number; source: string }> {
  const tokens = new RegExp(`${STRING_OR_COMMENT.source}|[{}\n]`, 'g');
  const first = text.search(OBJECT);
  let line = text.slice(0, first).split('\n').length;
  let [depth, start, startLine] = [0, 0, 0];
  tokens.lastIndex = first;
  for (const { 0: token, index } of text.matchAll(tokens)) {
    if (token === '\n') line++;
    if (token === '{' && depth++ === 0) [start, startLine] = [index, line];
    if (token === '}' && depth > 0 && --depth === 0) {
      yield { line: startLine, source: text.slice(start, index + 1) };
    }
  }
  if (depth > 0) fail(startLine, 'the { here is not closed. Is the text cut short?');
}

/** Quotes bare keys, and drops comments and trailing commas. */
const toStrictJson = (source: string): string =>
  source
    .replace(new RegExp(`${STRING_OR_COMMENT.source}|\\b[a-z_]\\w*(?= ?:)`, 'gi'), (token) => {
      if (token.startsWith('//')) return '';
      return token.startsWith('"') ? token : JSON.stringify(token.replace(/^'|'$/g, ''));
    })
    .replace(/,(?=\s*[\]}])/g, '');

function fieldsOf(source: string, line: number): Record<string, unknown> {
  try {
    return JSON.parse(source);
  } catch {
    try {
      return JSON.parse(toStrictJson(source));
    } catch (error) {
      return fail(line, `the JSON that starts here is damaged (${(error as Error).message}).`);
    }
  }
}

function onLine<Result>(line: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof QueensError)
      fail(line, error.message.replace(/^Line 1: /, ''), error.code);
    throw error;
  }
}

/** `readText` takes the queens of an object that has them in another notation, such as a list. */
export function* readObjects(
  text: string,
  options: ParseOptions,
  readText: (text: string, options: ParseOptions) => Iterable<ParsedBoard>,
): Generator<ParsedBoard> {
  const loose: Square[] = [];
  for (const { line, source } of objectsIn(text)) {
    const { n, ...fields } = fieldsOf(source, line);
    if (n !== undefined) fields.size ??= n;
    if ('row' in fields) {
      const size = options.size ?? HUGE_SIZE;
      loose.push(...unpackSquares(onLine(line, () => readSquares([fields], 'squares', size))));
      continue;
    }
    const { queens, ...others } = fields;
    if (Array.isArray(queens) && /^(number|string)$/.test(typeof [queens[0]].flat()[0])) {
      const stated = others.size ?? options.size;
      const size = stated === undefined ? stated : onLine(line, () => readSize(stated, LIMIT));
      for (const board of onLine(line, () => [
        ...readText(JSON.stringify(queens), { ...options, size }),
      ])) {
        checkSize(line, board.size, options);
        const { blocked } = onLine(line, () => readProblem({ size: board.size, ...others }, LIMIT));
        yield { ...board, blocked: unpackSquares(blocked) };
      }
      continue;
    }
    const board = onLine(line, () => readProblem({ size: options.size, ...fields }, LIMIT));
    checkSize(line, board.size, options);
    // As the command line prints it. A puzzle has a solution too, but its queens are the position.
    if (fields.solution && !fields.queens) {
      const solved = onLine(line, () => readPosition(fields.solution, LIMIT));
      checkSize(line, solved.size, { size: board.size });
      board.queens = solved.queens;
    }
    yield boardOf(board.size, unpackSquares(board.queens), unpackSquares(board.blocked), 'JSON');
  }
  if (loose.length > 0) {
    const size = options.size ?? impliedSize(loose.length, reachOf(loose));
    yield boardOf(size, loose, [], 'JSON squares, counted from 0 at the top left');
  }
}
