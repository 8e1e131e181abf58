import { limits } from '../module/api/limits.ts';
import type { ParsedBoard, ParseOptions } from '../module/api/solve.ts';
import { QueensError } from '../module/errors.ts';
import { HUGE_SIZE, readSize } from '../module/input/boards.ts';
import { RULES } from '../module/input/rules.ts';
import {
  counted,
  describe,
  oneOf,
  optionsOf,
  refuse,
  wholeNumber,
} from '../module/input/values.ts';
import { collect, type IsSolution, unpacked } from './collect.ts';
import type { Found } from './read/form.ts';

/** How other kinds of file begin, once their bytes have been taken for text. */
const OTHER_FILES: [RegExp, string][] = [
  [/<svg[\s>]/i, 'an SVG picture'],
  [/^.{1,3}PNG\r?\n/s, 'a PNG picture'],
  [/^[\ufffd\xd8-\xff]{3}/, 'a JPEG picture'],
  [/^GIF8[79]a|^RIFF.{4}WEBP/s, 'a picture'],
  [/^%PDF-/, 'a PDF document'],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are a ZIP file's first bytes.
  [/^PK\x03\x04/, 'a ZIP archive, such as a spreadsheet or a document'],
];

export function checkIsText(text: unknown, call: string): asserts text is string {
  if (typeof text !== 'string') refuse(`${call} takes a string, not ${describe(text)}.`);
  const head = text.slice(0, 1000);
  const kind = OTHER_FILES.find(([start]) => start.test(head))?.[1];
  if (kind) refuse(`This is ${kind}, and not a position in text.`);
  if (head.split('\0').length > 2)
    refuse('The text has characters of an unknown encoding. Save it as UTF-8.');
  if (text.length > limits.text) {
    const length = counted(text.length, 'character');
    throw new QueensError('too-large', `The text has ${length}, and ${call} takes up to 128 MB.`, {
      limit: limits.text,
    });
  }
}

function readOptions(value: unknown, call: string): ParseOptions {
  const { size, listOf, base, rules } = optionsOf(value, call, ['size', 'listOf', 'base', 'rules']);
  return {
    size: size === undefined ? size : readSize(size, { call, size: HUGE_SIZE }),
    listOf: listOf === undefined ? listOf : oneOf(listOf, 'listOf', ['columns', 'ranks'] as const),
    base: base === undefined ? base : (wholeNumber(base, 'base', 0, 1) as 0 | 1),
    rules: rules === undefined ? rules : oneOf(rules, 'rules', RULES),
  };
}

function wouldBeRegions(text: string, options: ParseOptions, isSolution: IsSolution): boolean {
  try {
    return (
      text.length < 1e4 &&
      (collect(text, { ...options, rules: 'regions' }, isSolution, true)[0] as Found).board.size > 3
    );
  } catch {
    return false;
  }
}

/** The boards of a text, each with how it was written. */
export function readText(
  isSolution: IsSolution,
  call: 'parse' | 'parseAll',
  text: unknown,
  given: unknown,
): Found[] {
  checkIsText(text, call);
  const options = readOptions(given, call);
  try {
    return collect(text, options, isSolution, call === 'parse');
  } catch (error) {
    if (options.rules || !wouldBeRegions(text, options, isSolution)) throw error;
    const reason = 'These numbers may be several lists, or the regions of one board.';
    throw new QueensError('ambiguous', `${reason} For regions, set rules: 'regions'.`, {
      option: 'rules',
      reason,
      cause: error,
    });
  }
}

export const parse = (isSolution: IsSolution, text: unknown, options: unknown): ParsedBoard =>
  unpacked(readText(isSolution, 'parse', text, options)[0] as Found);

export const parseAll = (isSolution: IsSolution, text: unknown, options: unknown): ParsedBoard[] =>
  readText(isSolution, 'parseAll', text, options).map(unpacked);
