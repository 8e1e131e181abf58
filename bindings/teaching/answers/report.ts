// Marks what a program printed, for `nqueens mark` and for the site's "Check my answer".
import type { Board, Solution } from '../../module/api/board.ts';
import type { Queens } from '../../module/api/queens.ts';
import { type Answer, type Output, sizeAt } from './output.ts';

export interface CheckedTotal {
  line: number;
  size: number;
  stated: bigint;
  actual: bigint;
}

/** `number` counts the boards from 1. */
export type Numbered = Answer & { number: number };

export interface Report {
  problem: Board;
  /** Whether the boards are every solution, each once, and each stated total is true. */
  isRight: boolean;
  expected: number;
  /** Those that were marked. */
  answers: Answer[];
  invalid: Numbered[];
  repeated: (Numbered & { first: Numbered })[];
  missing: Solution[];
  totals: CheckedTotal[];
  /** The text has boards of these sizes too, under headings that say so. They were not marked. */
  otherSizes: number[];
}

export const isWrong = ({ stated, actual }: CheckedTotal): boolean => stated !== actual;

/** Only the empty classic board has totals at other sizes, or without turns and mirrors. */
function checkTotals(queens: Queens, problem: Board, expected: number, { totals }: Output) {
  const { queens: given = [], blocked = [], rules = 'classic' } = problem;
  const isPlain = rules === 'classic' && given.length + blocked.length === 0;
  return totals.flatMap(({ line, count, size = problem.size, mayBeUnique }): CheckedTotal[] => {
    const known = isPlain ? queens.published(size) : undefined;
    if (mayBeUnique && count === known?.unique)
      return [{ line, size, stated: count, actual: count }];
    const actual = size === problem.size ? BigInt(expected) : known?.total;
    return actual === undefined ? [] : [{ line, size, stated: count, actual }];
  });
}

export function reportOn(queens: Queens, problem: Board, output: Output): Report {
  const isAside = ({ board, line }: Answer): boolean =>
    board !== undefined && board.size !== problem.size && board.size === sizeAt(output, line);
  const hasSection = output.sizes.some(({ size }) => size === problem.size);
  const aside = new Set(hasSection ? output.answers.filter(isAside) : []);
  const answers = output.answers.filter((answer) => !aside.has(answer));
  const marking = queens.mark(
    problem,
    answers.map(({ board }) => board ?? []),
  );

  const numbered = (index: number): Numbered => ({
    ...(answers[index] as Answer),
    number: index + 1,
  });
  const keyOf = (index: number) => String(answers[index]?.board?.queens.map(({ col }) => col));
  const invalid = new Set(marking.invalid);
  const firsts = new Map<string, number>();
  for (let index = answers.length - 1; marking.repeated.length > 0 && index >= 0; index--) {
    if (!invalid.has(index)) firsts.set(keyOf(index), index);
  }
  const totals = checkTotals(queens, problem, marking.expected, output);
  return {
    problem,
    isRight: marking.isRight && !totals.some(isWrong),
    expected: marking.expected,
    answers,
    invalid: marking.invalid.map(numbered),
    repeated: marking.repeated.map((index) => ({
      ...numbered(index),
      first: numbered(firsts.get(keyOf(index)) as number),
    })),
    missing: marking.missing,
    totals,
    otherSizes: [...new Set([...aside].flatMap(({ board }) => board?.size ?? []))],
  };
}
