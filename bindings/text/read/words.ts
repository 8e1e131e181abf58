// What the words in a text say about the positions beside them.
import type { Passage } from './form.ts';

const either = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'gi');

/** `n = 8`, `board size is 8`, `8 x 8` or `row(1..8)`, but not `population size 8`. */
const SIZE = either(
  /(?:\bn|(?:(?<![a-z_] ?)|\b(?:board|grid|problem|of|the|for|with|letting|const|int)[ _-]?)(?:size|dim|dimension))\b["']?[\s:=,;]{1,20}(?:(?:is|be|of) +)?(\d+)(?!\d|\.0*[1-9]| ?x ?\d| +\d+ +\d| ?(?:[kmg]i?b|bytes)\b)/,
  /(?<!\w)(?<side>[1-9]\d*) ?(?:x|by) ?\k<side>(?!\w)/,
  /\b(?:board|rows?|col|column|size|dim|num|number|index)\(1\.\.(\d+)\)/,
);

/** Numbers that go together and are no position: a size, a date or time, thousands, or tallies. */
export const NO_POSITION = either(
  SIZE,
  /(?<!\d)(?:\d{4}[-/]\d\d[-/]\d\dT?|\d\d?[./-]\d\d?[./-]\d{4}|\d\d?:\d\d(?::\d\d)?(?![\d}]|, ?\d))/,
  /(?<=[a-z] )\d\d?,? (?:19|20)\d\d\b|(?<![\w,([/])(?:\d{1,3}(?:,\d{3})+|\d+\/\d+)(?!,?\d|[\w/])/,
  /\b(?:seeds|scores|times|timings|counts|totals?|nodes)(?![\d\s:=,]{1,200}\b1\b)[\s:=]{1,9}[\d\s,./]+/,
);

/** Numbers that the words next to them account for. */
export const EXPLAINED = either(
  NO_POSITION,
  /^\W*\d+[.:)] |(?<![:=] ?|\d)\d+ ?:|#\d+|(?<!\d)\d+(?:\.\d[\d.]*| of \d+)|\b(?:1[5-9]|20)\d\d\b/,
  /\b(?!n?queens|board|size|n\d)[a-z]+\d\w*/,
  /\b(?:solution|answer|model|puzzle|example|exercise|question|problem|case|test|run|page|week|chapter|homework|version|seed|step|time|check|conflict|generation|iteration|score|call)s?[\s:=]{1,20}\d+/,
  /(?<!\d)\d+[ -]?(?:%|(?:[mnuµ]?s|sec|second|minute|solution|step|node|trie|check|conflict|backtrack|move|point)s?\b)/,
);
export const SPELT = '- one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const sizesIn = (words: string): number[] =>
  Array.from(words.matchAll(SIZE), (match) => Number(match[1] ?? match[2] ?? match[3]));

export const withoutSizes = (words: string): string => words.replace(SIZE, ' ');

/** What may be a size, or else a count: the 8 of `8 queens`, and with `isAny` all unexplained. */
export function mayBeSizesIn(words: string, isAny: boolean): number[] {
  const rest = words.replace(isAny ? EXPLAINED : SIZE, ' ').toLowerCase();
  const found = rest.match(isAny ? /\d+|[a-z]+/g : /(?<![\w.])\d+(?=[ -]?queens)/g) ?? [];
  return found.map((word) => Number(word) || SPELT.indexOf(word)).filter((number) => number > 3);
}

const ROLE =
  /(?<!\b(?:not?|non)[ -])\b(?:letting +)?(?:(block(?:s|ed)?|forbidden|excluded|obstacles?)|q|queens?|givens?|init)(?:[ _](?:squares?|cells?|queens|are|is|placed))*( +(?:on|at|be))?([\s:=]*)(\[ ?\]|\{ ?\}|none|0)?[\s;,.]*$/i;

/** What `Blocked:` or `queen` says of the next squares. A line of words must lead on to them. */
export function roleIn(words: string, isLabel: boolean): 'queens' | 'blocked' | undefined {
  const [isRole, isBlocked, verb, sign = '', isNone] = ROLE.exec(words.slice(-100)) ?? [];
  if (!isRole || !(isLabel || verb || sign.trim())) return undefined;
  return isBlocked && !isNone ? 'blocked' : 'queens';
}

const WORD = /(?<!\p{L})(?!(?:letting|const|int|the)\b)\p{L}/iu;
/** Whether there is more to the words than a size and a role. */
export const saysMore = (words: string) => WORD.test(words.replace(SIZE, '').replace(ROLE, ''));

/** Words for something on a board other than the queens' squares. */
export const NOT_QUEENS =
  /block|forbid|exclu|obstac|hole|wall|diag|\bban(?:ned)?\b|unavail|unusable|disabled|taboo|avoid|\b(?:mines|(?:king|rook|bishop|knight|pawn)s?)\b|^\W*(?:rows?|y) *=|^p /i;
const DENIAL =
  /\b(?:not?|never|except|without|free|empty)\b|n't|cannot|remov|attack|threat|conflict/i;
const FOR_QUEENS =
  /queen|solution|answer|board|position|placement|puzzle|result|attempt|\b(?:q|qs|x|s|sols?|ans|res|pos|cols?|columns?|place|put|start|given|init|initial|state|input|output|found|best|final|try|guess|example|test|case|model|layout|arrangement|config|configuration|perm|permutation|chromosome|individual|generation|step|valid|invalid|good|bad|right|wrong|white|black|here|my|first|second|int|array)(?![a-z])/i;

/** Whether a label says that what follows is queens, or says nothing, as a numbering does. */
export const namesQueens = (label: string): boolean =>
  !/[\p{L}%]|#(?!\d)|\/\//u.test(label.replace(SIZE, '')) ||
  (FOR_QUEENS.test(label) && !DENIAL.test(label));

/** From a header such as `col,row`. */
export function orderIn(words: string, earlier: Passage['order']): Passage['order'] {
  if (/\bfile\W{1,9}rank\b/i.test(words)) return '(file, rank)';
  if (/\b(?:c|col|column|file|x)\W{1,9}(?:r|row|rank|y)\b/i.test(words)) return '(column, row)';
  return /\b(?:r|row|y)\W{1,9}(?:c|col|column|x)\b/i.test(words) ? undefined : earlier;
}
