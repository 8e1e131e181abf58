import { duration } from '../../ui/numbers.ts';
import { emptyBoardCase } from './exercise.ts';
import { type Bench, isAccepted, type Submitted, trial } from './trial.ts';
import type { Timing, Verdict } from './verdict.ts';

/** The most time that passes, as a multiple of the textbook's. It leaves room for a busy machine. */
export const ALLOWANCE = 1.5;
/** Beyond this, a second round would not change the verdict. */
const HOPELESS = 4;
/** No known way of counting comes near this. */
const TOO_GOOD = 1 / 30;
const CALLS = 3;

function compared({ ms, textbookMs }: Timing): string {
  const ratio = ms / textbookMs;
  const times = ratio.toFixed(ratio < 1 ? 2 : 1);
  return `It took ${duration(ms)}, which is ${times} times the textbook counter's ${duration(textbookMs)}.`;
}

/** Times a right program against the textbook's, each by its best call, with nothing remembered. */
export async function race(
  bench: Bench,
  program: Submitted,
  { size, code }: { size: number; code: string },
): Promise<Verdict> {
  const tests = Array.from({ length: CALLS }, () => emptyBoardCase(size));
  const timing = { size, ms: Number.POSITIVE_INFINITY, textbookMs: Number.POSITIVE_INFINITY };

  /** Gives the verdict on a call that failed. */
  async function time(runner: Submitted, key: 'ms' | 'textbookMs', timeLimitMs?: number) {
    const { verdicts } = await trial(bench, runner, tests, { isFreshEachCall: true, timeLimitMs });
    timing[key] = Math.min(timing[key], ...verdicts.map(({ call }) => call?.ms ?? timing[key]));
    return verdicts.find((verdict) => !isAccepted(verdict));
  }

  for (let round = 0; round < 2; round++) {
    if (await time({ ...program, code }, 'textbookMs')) {
      const text = 'The textbook counter could not be timed on this device. Submit again.';
      return { outcome: 'Error', text, isUnjudged: true };
    }
    const failed = await time(program, 'ms', Math.ceil(3000 + 2 * HOPELESS * timing.textbookMs));
    if (failed?.outcome === 'Time limit') {
      const text = `${failed.text} The textbook counter took ${duration(timing.textbookMs)}.`;
      return { ...failed, text };
    }
    if (failed) return failed;
    const ratio = timing.ms / timing.textbookMs;
    if (ratio <= ALLOWANCE || ratio > HOPELESS) break;
  }

  const ratio = timing.ms / timing.textbookMs;
  const where = `for n = ${size}`;
  if (ratio < TOO_GOOD) {
    const text =
      'The count is right, but came in less time than any search needs, so it was likely looked up in a table of known answers. This exercise is to work it out in the call.';
    return { outcome: 'Wrong answer', where, text, size, timing };
  }
  if (ratio > ALLOWANCE) {
    const text = `The counts are right. ${compared(timing)} The limit is ${ALLOWANCE} times.`;
    return { outcome: 'Time limit', where, text, size, timing };
  }
  return { outcome: 'Accepted', text: `The counts are right. ${compared(timing)}`, timing };
}
