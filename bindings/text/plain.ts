// Takes off what editors, terminals and programming languages add to a text. Lines stay as they are.
import { limits } from '../module/api/limits.ts';
import { QueensError } from '../module/errors.ts';
import { counted, describe, refuse } from '../module/input/values.ts';
import { checkAmount, countLineEnds, cutterOf, type Span } from './span.ts';

const MOST_LINES = 6_000_000;
const MOST_LINES_OF_NUMBERS = 10_500_000;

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
  if (head.split('\0').length > 2) {
    refuse('The text has characters of an unknown encoding. Save it as UTF-8.');
  }
  if (text.length > limits.text) {
    const length = counted(text.length, 'character');
    throw new QueensError('too-large', `The text has ${length}, and ${call} takes up to 128 MB.`, {
      limit: limits.text,
    });
  }
}

type Rule = [pattern: RegExp, plain: string | ((match: string) => string)];

const LINE_ENDS_AND_INVISIBLES: Rule[] = [
  [/\r\n?|[\u0085\u2028\u2029]/g, '\n'],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes start with Escape.
  [/\x1b(?:\[[\d;?]*[A-Za-z]|c)|[\p{Cf}\p{Variation_Selector}]/gu, ''],
  [/…/g, '...'],
];

const LOOK_ALIKES: Rule[] = [
  [/[！-～]/g, (wide) => wide.normalize('NFKC')],
  [/[♕♛]/g, 'Q'],
  [/[\p{Zs}\f\v]/gu, ' '],
  [/[‘’‚′]/g, "'"],
  [/[“”„«»″]/g, '"'],
  [/[‐-―−─━═]/g, '-'],
  [/[│┃║¦]/g, '|'],
  [/[┌-╬]/g, '+'],
  [/[·•∙⋅□▢☐◻⬜]/g, '.'],
  [/[×✕✖✗❌■◼⬛█]/g, 'X'],
  [/、/g, ','],
  [/→/g, '>'],
  [/[⟨〈【]/g, '['],
  [/[⟩〉】]/g, ']'],
];

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/** As long as the words were, so that nothing moves. */
const asBits = (words: string): string =>
  words.replace(/true/gi, '1.00').replace(/false/gi, '0.000');

/** `1.2e+01` becomes `12.0000`. */
function withoutExponent(number: string): string {
  const whole = `${Number(number)}.`.padEnd(number.length, '0');
  return Number.isInteger(Number(number)) && whole.length === number.length ? whole : number;
}

/** What stands round the numbers of an array, or in place of them. */
const PRINTING: Rule[] = [
  // Markdown's bold words, fences and inline code, and LaTeX's tables.
  [/\*\*[A-Za-z][a-z]{2}[^*\n]{0,80}\*\*/g, (bold) => `  ${bold.slice(2, -2)}  `],
  [/^ *(?:```|~~~)\w* *$|`|\\\\|\\hline|\\(?:begin|end)(?:\{[\w|]+\})+/gm, blank],
  [/&/g, ','],
  // A comment after a row of an array. One after a pair may give its role, and so stays.
  [/(?:#|\/\/)(?<=(?:,[^[\],\n]{1,40}){3}\], {1,99}..?) .*/g, blank],
  // MiniZinc.
  [/\barray\dd\((?:\d+\.\.\d+, ?){1,2}/g, (start) => '('.padEnd(start.length)],
  [/(?<=\[)\||\|(?=\])/g, blank],
  // NumPy and its kin, Java, and a browser's console.
  [/\b\d(?:\.\d*)?e\+?0?\d\b/gi, withoutExponent],
  [/\b(?:np|numpy)\.u?int\d+\(\d+\)/g, (one) => one.replace(/^.*\(|\)/g, blank)],
  [/\b(?:np\.)?(?:array|matrix|tensor|list|vector|c)(?=\()|\bdtype=[\w.'<]+/gi, blank],
  [/\b(?:u?int\d+array|int)[([]\d+[)\]](?= ?[[{])/gi, blank],
  // The indices that R and MATLAB put beside and above their numbers, and the names of columns.
  [/^\[\[\d+\]\](?=\n *\[1\] )|^ *\[,\d+\][ [\],\d]*$|^ *\[\d+,?\] +(?=[^[(\s])/gm, blank],
  [/^ *Columns? \d+(?: (?:through|and) \d+)?:? *$/gm, blank],
  [/^"?([a-z])[01](?:[",;\t| ]+\1\d+){2,99}"?$(?=\n"?\d)/gim, blank],
  // Nothing in a list, and a run of booleans. One alone is a word, such as Prolog's last `false.`
  [/\b(?:None|null|nil)(?<=[[,] ?\w+)(?= ?[,\]])/g, (nothing) => '-1'.padEnd(nothing.length)],
  [/(?:\b(?:true|false)\b[\s,;|]{0,40}){2,3000}/gi, asBits],
];

/** A million characters at a time, as replacing keeps every match in memory. */
const replacedInPieces = (text: string, rulesFor: (piece: string) => Rule[]): string =>
  text.replace(/.{1,999999}(?:\n|$)|.{1,999999} |.{1,999999}/gs, (piece) =>
    rulesFor(piece).reduce(
      (rest, [pattern, plain]) => rest.replace(pattern, plain as string),
      piece,
    ),
  );

const isAscii = (text: string): boolean => !/[^\t\n -~]/.test(text);

export interface Plain {
  /** As a reader sees it on the screen. */
  visible: string;
  /** In plain signs. Each character is where it is in `visible`. */
  text: string;
}

export function plain(written: string): Plain {
  const unmarked = written.replace(/^\ufeff/, '');
  const lines = countLineEnds(unmarked);
  checkAmount(MOST_LINES_OF_NUMBERS + 1, lines, MOST_LINES_OF_NUMBERS, 'line');
  // The longest texts are bare numbers, and a copy would double their memory.
  if (unmarked.length > 1e6 && !/[^\d\t\n\r ,]|\r(?!\n)/.test(unmarked)) {
    return { visible: unmarked, text: unmarked };
  }
  checkAmount(MOST_LINES + 1, lines, MOST_LINES, 'line');
  const visible = isAscii(unmarked)
    ? unmarked
    : replacedInPieces(unmarked, () => LINE_ENDS_AND_INVISIBLES);
  const text = replacedInPieces(visible, (piece) =>
    isAscii(piece) ? PRINTING : [...LOOK_ALIKES, ...PRINTING],
  );
  return { visible, text };
}

/** The comments that `plain` took off the rows of arrays. */
export function* commentsIn({ visible, text }: Plain): Generator<Span> {
  const cut = cutterOf({ line: 1, text: visible });
  for (const { 0: comment, index } of visible.matchAll(/(?:#|\/\/)(?<=\], {1,99}..?) .*/g)) {
    if (text[index] === ' ') yield cut(index, index + comment.length);
  }
}
