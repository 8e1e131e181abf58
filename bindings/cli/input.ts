import { createReadStream, existsSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Board } from '../api/board.ts';
import type { Queens } from '../api/queens.ts';
import type { ParsedBoard, ParseOptions } from '../api/solve.ts';
import { QueensError } from '../errors.ts';
import { oneOf, refuse } from '../input/values.ts';
import { asNumber, numberOption, type Request } from './arguments.ts';
import { causeOf, tell } from './output.ts';

/** The longest text that `parse` takes, in UTF-16. */
const MOST_BYTES = 2 ** 28 + 2;

/** UTF-8, or UTF-16 as Windows marks it: the Encoding standard's `decode`. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes);

async function contentOf(path: string): Promise<string> {
  const name = path === '-' ? 'Standard input' : path;
  if (path === '-' && process.stdin.isTTY) tell('Type or paste a position, then press Ctrl-D.');
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      length += chunk.length;
      if (length > MOST_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    refuse(`${name} could not be read: ${causeOf(error)}.`);
  }
  if (length > MOST_BYTES)
    throw new QueensError('too-large', `${name} has more than 128 MB of text.`);
  return decode(Buffer.concat(chunks));
}

/** 15863724, or the same from 0 if it starts with one, as no size does. */
function isPackedSolution(word: string): boolean {
  const digits = word.startsWith('0') ? '0123456789' : '123456789';
  return word.length >= 4 && [...word].sort().join('') === digits.slice(0, word.length);
}

/** The size that a bare number stands for, unless it is a position in packed digits. */
function sizeIn(word: string, request: Request): number | undefined {
  if (/^[-+]?\d{1,3}(?:\.\d\d?)?$/.test(word) && !(Number(word) > 0 && /^\d+$/.test(word))) {
    refuse(`A size is a whole number of 1 or more, not ${word}.`);
  }
  const [number, size] = [asNumber(word), numberOption(request, 'size')];
  if (number === undefined) return undefined;
  if (size !== undefined) {
    if (number === size) return size;
    if (word.length === size) return undefined;
    refuse(`BOARD has size ${isPackedSolution(word) ? word.length : word}, but --size is ${size}.`);
  }
  // Nobody checks an empty board, and digits with a mistake in them are just what check is for.
  const mayHaveMistake =
    request.name === 'check' && new RegExp(`^[0-${Math.min(word.length, 9)}]{4,9}$`).test(word);
  return isPackedSolution(word) || mayHaveMistake ? undefined : number;
}

/** A mistyped name such as run1/b4.txt, out/a1 or sol8 must not be searched for squares. */
const looksLikeFileName = (word: string): boolean =>
  (/^[^\s,]*[^\s.]\.[a-z]{3,5}$/i.test(word) && !/\.[qxo]+$/i.test(word)) ||
  /^(?:\.{0,2}\/)?(?![qxo]+\b|q[a-z]{1,2}\d)[a-z_-]{3,}(?:\d+|\d*\/[\w./-]+)$/i.test(word);

function parseOptions(request: Request): ParseOptions {
  const listOf = request.options['list-of'];
  return {
    size: numberOption(request, 'size'),
    base: numberOption(request, 'base') as ParseOptions['base'],
    listOf:
      listOf === undefined ? listOf : oneOf(listOf, '--list-of', ['columns', 'ranks'] as const),
  };
}

/** The boards that BOARD stands for. How a text was read goes to standard error. */
export async function boardsOf(queens: Queens, request: Request): Promise<Board[]> {
  const options = parseOptions(request);
  const word = request.board;
  const size = word === undefined ? options.size : sizeIn(word, request);
  if (size !== undefined) return [{ size }];
  if (!word)
    refuse(`${request.name} needs a BOARD: a size, a position, a file, or - for standard input.`);

  const isFile = word === '-' || (asNumber(word) === undefined && existsSync(word));
  if (!isFile && looksLikeFileName(word)) refuse(`There is no file ${word}.`);
  const text = isFile ? await contentOf(word) : word;
  // A 0 is the solution of size 1, and longer numbers may be packed digits.
  const mayBeSize = isFile && request.name !== 'check' && /^[1-9]\d{0,2}$/.test(text.trim());
  const sizeInFile = mayBeSize ? sizeIn(text.trim(), request) : undefined;
  if (sizeInFile !== undefined) return [{ size: sizeInFile }];
  let boards: ParsedBoard[];
  try {
    boards = queens.parseAll(text, options);
  } catch (error) {
    if (!(error instanceof QueensError)) throw error;
    const message = error.message.replace('set base to 0 or 1', 'add --base 0 or --base 1');
    throw new QueensError(error.code, isFile && word !== '-' ? `${word}: ${message}` : message);
  }
  if (!request.options.json) new Set(boards.map(({ reading }) => reading)).forEach(tell);
  return boards;
}

export async function boardOf(queens: Queens, request: Request): Promise<Board> {
  const boards = await boardsOf(queens, request);
  if (boards.length === 1) return boards[0] as Board;
  throw new QueensError(
    'ambiguous',
    `The text holds ${boards.length} boards, and ${request.name} takes one.`,
  );
}
