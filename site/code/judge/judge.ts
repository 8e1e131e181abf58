import { counted } from '../../../bindings/teaching/index.ts';
import { range } from '../../ui/numbers.ts';
import type { Cause } from './causes.ts';
import type { Case } from './exercise.ts';
import { race } from './race.ts';
import { type Bench, isAccepted, SMALL, type Submitted, trial } from './trial.ts';
import type { Verdict } from './verdict.ts';

/** A program that draws lots may be right once by luck. */
const SECOND_CHANCES = 4;

const casesOf = ({ engine, exercise }: Bench, least: number, most: number): Case[] =>
  range(least, most).flatMap((size) => exercise.cases(engine, size));

/**
 * Runs the small sizes again, loading the program afresh for each call, and reads the answers.
 * `suspect` is a call that failed after others had been made, and may be right without them.
 */
async function causesFor(bench: Bench, program: Submitted, suspect?: Case): Promise<Cause[]> {
  const { engine, exercise } = bench;
  const chances = suspect && suspect.board.size > SMALL ? 1 : SECOND_CHANCES;
  const retries = suspect ? Array.from({ length: chances }, () => suspect) : [];
  const tests = [...retries, ...casesOf(bench, exercise.sizes.least, SMALL)];
  const { samples, verdicts } = await trial(bench, program, tests, { isFreshEachCall: true });

  const isStateKept = !!suspect && verdicts.slice(0, retries.length).every(isAccepted);
  const all = samples.slice(retries.length);
  const wrong = all.filter((_, index) => !isAccepted(verdicts[retries.length + index] as Verdict));
  const found = wrong.length > 0 ? exercise.judge.causes(engine, all, wrong) : [];
  return isStateKept ? ['state', ...found] : found;
}

/** The verdict on the first call that fails, with its likely causes, or else on the first call. */
async function judged(bench: Bench, program: Submitted, tests: Case[]): Promise<Verdict> {
  const { verdicts } = await trial(bench, program, tests);
  const index = verdicts.findIndex((verdict) => !isAccepted(verdict));
  const verdict = verdicts[Math.max(index, 0)] as Verdict;
  const suspect = index > 0 ? tests[index] : undefined;
  if (verdict.outcome === 'Wrong answer') {
    return { ...verdict, causes: await causesFor(bench, program, suspect) };
  }
  if (verdict.outcome === 'Error' && suspect) {
    const isStateKept = (await causesFor(bench, program, suspect)).includes('state');
    if (isStateKept) return { ...verdict, causes: ['state'] };
  }
  return verdict;
}

/** What Run does. */
export async function judgeSize(bench: Bench, program: Submitted, size: number): Promise<Verdict> {
  const tests = casesOf(bench, size, size);
  const verdict = await judged(bench, program, tests);
  if (!isAccepted(verdict)) return verdict;
  const others =
    tests.length > 1 && `That is the first of ${counted(tests.length, 'call')}, all right.`;
  const text = [verdict.text, others, 'Submit tries every size.'].filter(Boolean).join(' ');
  return { ...verdict, text };
}

/** What Submit does. The small sizes go first, so that a wrong program is not waited for. */
export async function judgeAll(bench: Bench, program: Submitted): Promise<Verdict> {
  const { sizes, race: rivals, remark } = bench.exercise;
  for (const [least, most] of [
    [sizes.least, SMALL],
    [SMALL + 1, sizes.judged],
  ] as const) {
    const verdict = await judged(bench, program, casesOf(bench, least, most));
    if (!isAccepted(verdict)) return verdict;
  }
  const verdict: Verdict = rivals
    ? await race(bench, program, rivals[program.language])
    : {
        outcome: 'Accepted',
        text: `It is right for every size from ${sizes.least} to ${sizes.judged}.`,
      };
  const word = isAccepted(verdict) && remark?.(program.code);
  return word ? { ...verdict, text: `${verdict.text} ${word}` } : verdict;
}
