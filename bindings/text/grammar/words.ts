// The words that a position may have beside it, and what a run of them says. There are no others.
import { anyOf, type Span } from '../span.ts';

/** docs/notations.md prints this in full. */
const VOCABULARY = {
  /** The squares after these are queens. A word for one square may come again on the same board. */
  queen: 'queen q',
  queens: 'queens given givens init qs',
  block: 'block obstacle',
  blocked: 'blocked blocks forbidden excluded obstacles',
  squares: 'square squares cell cells',
  /** A new position starts after these. */
  name: `answer attempt best board cols columns example fen position puzzle result solution
    solutions start`,
  verb: 'are at be is on placed',
  joining: 'a and const for int letting my of the with',
  /** In a title, a number before one of these is no size. */
  unit: 'boards ms nodes s seconds steps',
  /** What follows these is not where queens stand, even if it looks like a solution. */
  other: 'diagonals diags holes numdiags row rows walls y',
};

type Kind = keyof typeof VOCABULARY;

const KINDS = new Map(
  Object.entries(VOCABULARY).flatMap(([kind, words]) =>
    words.split(/\s+/).map((word) => [word, kind as Kind]),
  ),
);

export const kindOf = (word: string): Kind | undefined => KINDS.get(word.toLowerCase());

/** `n = 10`, `size is 10`, `10x10` or `row(1..10)`. It is not the label of a list. */
export const SIZE = anyOf(
  'giu',
  /(?<![a-z])(?:n|size|dim|dimension)\b["']?[ \t:=,;]{1,20}(?:(?:is|be|of) +)?\d+(?:\.0+)?(?!\d|\.\d| ?x ?\d| +\d+ +\d)/,
  /(?:\bsize[ :=]{1,9})?(?<![\w.])(?<side>[2-9]|[1-9]\d+) ?(?:x|by) ?\k<side>(?!\w)/,
  /\b(?:board|rows?|col|column|size|dim|num|number|index)\(1\.\.\d+\)/,
);

export const sizeOf = (phrase: string): number =>
  Number(/\d+(?=(?:\.0+)?\)?$)/.exec(phrase.replace(/\.0+$/, ''))?.[0]);

/** A date, or a time of day. */
export const STAMP =
  /(?<![\d:./-])(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d?:\d\d:\d\d(?:[.,]\d{3,9})?)(?![\d:]|[./-]\d)/g;

export const FRACTION = /(?<![\d.,])\d+\.0*[1-9]\d*(?:\.\d+)?(?![.,]?\d)/g;

/** A number that cannot be a row or a column, as it has a fraction or thousands. */
export const MEASURE = anyOf('g', FRACTION, /(?<![\d.,])\d{1,3}(?:,\d{3})+(?![.,]?\d)/);

/** `row,col`, `(x, y)` or `file,rank`. */
const ORDER =
  /\(?\b(?:r|row|rank|y|c|col|column|file|x)\W{1,9}(?:r|row|rank|y|c|col|column|x)\b\)?/gi;

/** `Blocked: none` and `blocked = []` say nothing of the squares after them. */
export const NOTHING = /(?<=[:=] {0,9})(?:\[ ?\]|\{ ?\}|none\b)/gi;

export interface Words extends Span {
  /** A title has its line to itself. A label is before a position, and a remark after one. */
  place: 'title' | 'label' | 'remark';
}

export interface Meaning {
  sizes: number[];
  kinds: Set<Kind>;
  /** Whether it has a word that is not in the vocabulary. */
  isProse: boolean;
  /** What it says that the next squares are, if it is made as a label is. */
  role?: 'queens' | 'blocked';
  /** Whether that role is for one square. */
  isSingular: boolean;
  /** The 8 of `8 queens`, which is a size or a count. */
  queenCounts: number[];
  /** The numbers that no word accounts for. */
  looseNumbers: number[];
}

export const mentions = ({ kinds }: Meaning, ...some: Kind[]): boolean =>
  some.some((kind) => kinds.has(kind));

const ROLES: Partial<Record<Kind, Meaning['role']>> = {
  queen: 'queens',
  queens: 'queens',
  block: 'blocked',
  blocked: 'blocked',
};

/** In `population size 100`, the word before it makes it the size of something else. */
export function isOfBoard(phrase: string, before: string): boolean {
  const [, word] = /(\p{L}+)[ _-]?$/u.exec(before.slice(-40)) ?? [];
  return !/^[sd]/i.test(phrase) || !word || kindOf(word) !== undefined;
}

const NO_MEANING = anyOf('gi', STAMP, MEASURE, ORDER);

export function meaningOf(text: string): Meaning {
  const sizes: number[] = [];
  const rest = text
    .replace(SIZE, (phrase: string, ...others) => {
      const offset = others.find((other) => typeof other === 'number');
      if (!isOfBoard(phrase, text.slice(0, offset))) return phrase;
      sizes.push(sizeOf(phrase));
      return ' ';
    })
    .replace(NO_MEANING, ' ');
  const tokens = rest.match(/\p{L}+|\d+|[,;.#%]|\/\//gu) ?? [];
  const meaning: Meaning = {
    sizes,
    kinds: new Set(),
    isProse: false,
    isSingular: false,
    queenCounts: [],
    looseNumbers: [],
  };
  const roles = new Set<Meaning['role']>();
  for (const [index, token] of tokens.entries()) {
    const [before = '', after = ''] = [tokens[index - 1], tokens[index + 1]];
    const kind = kindOf(token);
    if (/\d/.test(token)) {
      const isNumbering = before === '#' || ['name', 'queen'].includes(kindOf(before) ?? '');
      const isCounted = kindOf(after) === 'unit' || /^solution/i.test(after);
      if (/^queens$/i.test(after)) meaning.queenCounts.push(Number(token));
      else if (!isNumbering && !isCounted) meaning.looseNumbers.push(Number(token));
    } else if (/^[,;.]/.test(token)) {
      // A role reaches no further than its clause, which `Q1.` only numbers.
      meaning.role = undefined;
    } else if (kind && kind !== 'unit') {
      meaning.kinds.add(kind);
      if (!ROLES[kind]) continue;
      roles.add(ROLES[kind]);
      meaning.role = ROLES[kind];
      meaning.isSingular = kind === 'queen' || kind === 'block';
    } else meaning.isProse ||= !(token === '#' && /\d/.test(after)) && !/^none$/i.test(token);
  }
  const saysNothing = text.search(NOTHING) >= 0;
  if (saysNothing) for (const kind of ['block', 'blocked'] as const) meaning.kinds.delete(kind);
  if (saysNothing || meaning.isProse || roles.size > 1) meaning.role = undefined;
  return meaning;
}
