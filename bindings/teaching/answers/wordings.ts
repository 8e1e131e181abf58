// The numbers on a line that could be a total, and how surely their words call them one.
import { anyOf } from '../../text/span.ts';
import { hidden } from './layouts/layout.ts';

/** A total's clause has one number, and no word but these. */
const WORDINGS = {
  sure: 'solutions ways arrangements models total found'.split(' '),
  /** Programs also number their boards with these, or count other things. */
  likely: 'answer ans count result output'.split(' '),
  unique: 'unique distinct fundamental'.split(' '),
  other: `a all are board different exist final for has i is n no num number of on place possible
    problem puzzle queen queens s solution the there to valid was we were`.split(/\s+/),
};

const KNOWN = new Set(Object.values(WORDINGS).flat());

export const WEIGHT = { none: 0, likely: 1, sure: 2 };

const NONE = anyOf(
  'i',
  /\bno (?:valid |possible )?(?:solution|answer|arrangement|placement|way)s?\b/,
  /\bsolutions? (?:(?:does not|doesn't|do not|don't) exist|not found)/,
  /\b(?:cannot|can't|could not|couldn't) (?:place|be placed|find (?:a |any )?solution)/,
  /\b(?:not possible|impossible|infeasible|unsat|unsatisfiable|unsolvable)\b/,
);

const MEASURE = anyOf(
  'giu',
  /(?<!\d)\d+(?:\.0+)? ?(?:[mnuµμ]?s|m|secs?|(?:milli|micro|nano)?seconds?|minutes?|[kmg]b|%)(?!\p{L})/u,
  /(?<!\S)\S{1,99}\.(?:py|js|c|cpp|java|pl|lp|mzn|exe|out|txt)\b/,
  /\b(?:line|code) \d+|(?<=[:=] ?|^ {0,9})-\d+/,
);
const NUMBER = /(?<![\d,])\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.0+)?/g;
const CLAUSE_END = anyOf(
  'u',
  /[;|{}[\]]|,(?!\d{3})|\((?!s\))|(?<!\(s)\)| (?:in|after|with|and|-) /,
  /\.\s+(?=\p{Lu})|: (?=\p{L})|(?<=[:=] ?\d{1,30})\s+(?=\p{L}+ ?[:=])/u,
);

export interface Figure {
  line: number;
  stated: bigint;
  /** The words of its clause. */
  wording: string;
  weight: number;
  /** "12 unique solutions" may leave out turns and mirrors. */
  mayBeUnique?: boolean;
  /** The size on its own line, or else the last one above it. */
  size?: number;
  hasOwnSize?: boolean;
}

export const mayHaveFigure = (line: string): boolean => /\d/.test(line) || NONE.test(line);

/** Times, amounts of memory, the names of files and the codes of errors are no totals. */
export const withoutMeasures = (line: string): string => line.replace(MEASURE, hidden);

export const noneOn = (line: number): Figure => ({
  line,
  stated: 0n,
  wording: 'none',
  weight: WEIGHT.sure,
});

function figuresInClause(clause: string, line: number): Figure[] {
  const numbers = Array.from(clause.matchAll(NUMBER));
  const spaced = clause.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  const words: string[] = spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
  const has = (kind: keyof typeof WORDINGS): boolean =>
    WORDINGS[kind].some((word) => words.includes(word));
  const isNumbering = /solution #?\d/i.test(clause);
  const isKnown = numbers.length === 1 && !isNumbering && words.every((word) => KNOWN.has(word));
  const isSure = has('sure') || /\d ?solution|solution.?count/i.test(clause);
  const weight = !isKnown ? WEIGHT.none : isSure ? WEIGHT.sure : Number(has('likely'));
  const wording = words.slice(0, 20).join(' ');
  // The 3 of python3 is part of a name.
  const apart = numbers.filter(
    ({ index }) => weight > WEIGHT.none || !/[a-z]/i.test(clause.charAt(index - 1)),
  );
  return apart.map(([digits]) => {
    const stated = BigInt(digits.slice(0, 99).replace(/,|\.0*$/g, ''));
    return { line, stated, wording, weight, mayBeUnique: has('unique') };
  });
}

export function figuresOn(text: string, line: number): Figure[] {
  const figures = text.split(CLAUSE_END).flatMap((clause) => figuresInClause(clause, line));
  if (!figures[0]) return NONE.test(text) ? [noneOn(line)] : [];
  const isAlone = /^\s*[\d,]+\s*$/.test(text) && !figures[1];
  return isAlone ? [{ ...figures[0], weight: WEIGHT.likely }] : figures;
}
