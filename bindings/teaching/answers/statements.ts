// What a program says about its boards: their size, and how many there are.
import { checkAmount, isPermutation, linesOf, type Stretch } from '../../text/read/form.ts';
import { SPELT, sizesIn, withoutSizes } from '../../text/read/words.ts';

interface StatedSize {
  line: number;
  size: number;
}

export interface StatedTotal {
  line: number;
  count: bigint;
  /** That of its line, or else the last one above it. */
  size?: number;
  /** "12 unique solutions" may leave out turns and mirrors. */
  mayBeUnique?: boolean;
}

export interface Statements {
  /** Each differs from the one before. */
  sizes: StatedSize[];
  totals: StatedTotal[];
}

const MOST_SIZES = 1000;

/** `8 queens`, `number of queens: 8` or `solveNQueens(8)`, which the reader of one board leaves open. */
const QUEENS =
  /(?<![\w.])(\d+)[ -]?queens?\b|\b(?:queens|of n) ?[:=?] ?(\d+)(?![\d.]|[ ,]+\d| solution)|(?:queens|solve|\bq)\((\d+)\)/gi;
const SPELT_SIZE = new RegExp(`\\b(?:${SPELT.slice(4).join('|')})(?=[ -]queens)`, 'gi');
const TIME = /(?<![\d.])\d+\.\d+|(?<!\d)\d+ ?(?:[mnuµ]?s|secs?|(?:milli|micro|nano)?seconds?)\b/gi;

/** Whole, perhaps with thousands, and not the start of a list. */
const COUNT = /(?<![\w.,#])(\d{1,3}(?:,\d{3})+|\d{1,20})(?!\w|[ ,]+\d+[ ,]+\d|\.\d)/.source;
const BOARDS = '(?:solutions|ways|arrangements|configurations|placements|boards|answers|results)';
/** The likeliest first. */
const TOTALS = [
  `${COUNT} (?:(?:unique|fundamental|distinct|different|valid|possible|total) ){0,2}(?:${BOARDS}|solution)\\b(?! ?[:=] ?\\d+$)`,
  `(?:\\b|_|num|total)(?:${BOARDS}|solution[ _]?count)\\b[a-z ,()]{0,60}(?:[:=]|->|\\b(?:is|are|found))[ \\t]*${COUNT}`,
  `\\b(?:total|of) ${BOARDS} ${COUNT}$`,
  `^${COUNT} (?:in )?total$`,
  `(?:^|[,;:(-]) *(?:the )?(?:total|count|total count|total found|found)(?: for| is)?[ \\t:=]+${COUNT} *(?:$|[.,;()]|in\\b)`,
].map((source) => new RegExp(source, 'i'));
/** `Answer: 92`. Said more than once of one size, it is the numbering of boards. */
const ANSWER = new RegExp(
  `(?:^|[,;] *)(?:(?:the|my|final) )*(?:answer|ans|result|res|output|cnt|num)(?: for)? *(?:[:=]|[-=]>|is:?)[ \\t]*${COUNT} *(?:$|[.,;(])`,
  'i',
);
const NONE = /\bno (?:\w+ )?solutions?\b|\bsolutions? (?:does not|doesn't|do not) exist/i;
const PARTIAL = /\b(?:first|last|top|showing|printing|next) [\d,]+(?! of|[\d,])|\bmore\b/i;

const asCount = (digits: string): bigint => BigInt(digits.replaceAll(',', ''));

/** 2413 is a board, and so is any number with as many digits as a board has rows. */
const isPacked = (digits: string, size: number): boolean =>
  digits.length > 3
    ? digits.length === size || isPermutation(Array.from(digits, Number))
    : size === 1 && digits.length === 1;

const inDigits = (words: string): string =>
  words.replace(SPELT_SIZE, (word) => `${SPELT.indexOf(word.toLowerCase())}`);

function sizeIn(words: string): number | undefined {
  const named = Array.from(words.matchAll(QUEENS), (match) => match[1] ?? match[2] ?? match[3]);
  return sizesIn(words).at(-1) ?? (Number(named[0]) || undefined);
}

const withoutMeasures = (words: string): string =>
  withoutSizes(words).replace(QUEENS, ' ').replace(TIME, ' ').replace(/ +/g, ' ').trim();

function totalIn(
  words: string,
  size: number,
  patterns: RegExp[],
): Omit<StatedTotal, 'line'> | undefined {
  const rest = withoutMeasures(words).replace(/\bfor \d+\b/i, 'for');
  if (PARTIAL.test(rest)) return undefined;
  const digits = patterns.map((pattern) => pattern.exec(rest)?.[1]).find(Boolean);
  if (digits === undefined) return NONE.test(rest) ? { count: 0n } : undefined;
  if (size > 3 && isPacked(digits, size)) return undefined;
  return { count: asCount(digits), mayBeUnique: /unique|fundamental|distinct|symm/i.test(rest) };
}

/** The statements in words. Of a total that is stated again and again, the last counts. */
export function statementsIn(text: string, size: number): Statements {
  const sizes: StatedSize[] = [];
  const totals = new Map<string, StatedTotal>();
  const answers = new Map<number | undefined, StatedTotal | undefined>();
  for (const { line, text: whole } of linesOf({ line: 1, text })) {
    if (!/[a-pr-wyz]|\dx\d|\d x \d|q\(/i.test(whole)) continue;
    // All the boards may be on the line too, between its words.
    const words = inDigits(
      whole.length > 400 ? `${whole.slice(0, 200)} … ${whole.slice(-200)}` : whole,
    );
    const stated = sizeIn(words);
    if (stated && stated !== sizes.at(-1)?.size) {
      checkAmount(line, sizes.push({ line, size: stated }), MOST_SIZES, 'stated size');
    }
    const total = totalIn(words, size, TOTALS);
    const about = sizes.at(-1)?.size;
    if (total) totals.set(`${about} ${total.mayBeUnique}`, { ...total, line, size: about });
    const answer = !total && totalIn(words, size, [ANSWER]);
    if (answer)
      answers.set(about, answers.has(about) ? undefined : { ...answer, line, size: about });
  }
  // Beside a plain total, "Result: 1" may mean anything.
  const isAlone = (answer?: StatedTotal): answer is StatedTotal =>
    !!answer && !totals.has(`${answer.size} false`);
  return { sizes, totals: [...totals.values(), ...[...answers.values()].filter(isAlone)] };
}

const LONE_NUMBER = /^[ \t]*(\d{1,3}(?:,\d{3})*|\d{1,18})[ \t]*$/;

/**
 * The lines that are just the size or the total, as in a judge's format. More than two numbers
 * alone, or two that count up, are the rows or the numbering of boards.
 */
export function loneStatementsIn(text: string, size: number): Statements {
  const lone: Stretch[] = [];
  let hasPacked = false;
  let isInList = false;
  for (const { line, text: whole } of linesOf({ line: 1, text })) {
    const digits: string | undefined = isInList ? undefined : LONE_NUMBER.exec(whole)?.[1];
    isInList = /^\s*(?:-?\d+,|\[)\s*$/.test(whole);
    if (digits && isPacked(digits, size)) hasPacked = true;
    else if (digits && lone.push({ line, text: digits }) > 2) return { sizes: [], totals: [] };
  }
  const numbers = lone.filter((some) => !hasPacked || some.text.length < 4);
  const [first, second] = numbers.map((some) => Number(some.text));
  if (first === 1 && second === 2) return { sizes: [], totals: [] };
  const isSize = first === size && text.trim() !== `${size}`;
  return {
    sizes: numbers.splice(0, Number(isSize)).map(({ line }) => ({ line, size })),
    totals: numbers.map((some) => ({ line: some.line, count: asCount(some.text) })),
  };
}

/** In a text with no boards: one number, as in `Lösungen: 92`, or a size and a total to a line. */
export function bareTotalsIn(text: string): StatedTotal[] {
  const rows: StatedTotal[] = [];
  for (const { line, text: words } of linesOf({ line: 1, text: inDigits(text.slice(0, 1e4)) })) {
    const rest = withoutMeasures(words);
    const numbers = rest.match(/\d{1,3}(?:,\d{3})+(?!\d)|\d+/g) ?? [];
    const count = numbers.pop();
    if (count === undefined) continue;
    const size = sizeIn(words) ?? (numbers[0] ? Number(numbers.shift()) : undefined);
    const isAnnounced = size || /^\d|[:=>] ?[\d,]+\W*$/.test(rest);
    if (numbers[0] || !isAnnounced || /[[{]/.test(rest)) return [];
    rows.push({ line, size, count: asCount(count) });
  }
  const ascends = rows.every(({ size = 0 }, index) => size > (rows[index - 1]?.size ?? 0));
  return rows.length === 1 || ascends ? rows : [];
}
