import type { Queens } from 'nqueens-wasm';
import { duration } from '../../ui/numbers.ts';
import { type Job, type Language, LIMITS, type RunJob, type RunProgress } from '../sandbox/job.ts';
import { plainOf } from '../sandbox/value.ts';
import { firstOf, languageCauses } from './causes.ts';
import type { Case, CodingExercise, Sample } from './exercise.ts';
import type { Verdict } from './verdict.ts';

/** Up to here any program is quick, however wrong, and its answers show what is wrong with it. */
export const SMALL = 6;
const SMALL_TIME_MS = 5000;

export interface Submitted {
  language: Language;
  code: string;
}

/** What judging needs. */
export interface Bench {
  engine: Queens;
  run: RunJob;
  exercise: CodingExercise;
  signal?: AbortSignal;
  /** While the program runs, `size` is that of the call under way. */
  onProgress?(progress: RunProgress, size?: number): void;
}

export interface Trial {
  samples: Sample[];
  /** On each call that was made, in order. One that did not return is the last. */
  verdicts: Verdict[];
}

export const isAccepted = ({ outcome }: Verdict): boolean => outcome === 'Accepted';

/** Makes the calls in one run of the program, and judges each. */
export async function trial(
  { engine, run, exercise, signal, onProgress }: Bench,
  program: Submitted,
  tests: Case[],
  options: Pick<Job, 'isFreshEachCall' | 'timeLimitMs'> = {},
): Promise<Trial> {
  const isSmall = tests.every(({ board }) => board.size <= SMALL);
  const { timeLimitMs = isSmall ? SMALL_TIME_MS : LIMITS.timeMs } = options;
  const calls = tests.map(({ args }) => args);
  const { results, failure } = await run(
    { ...program, entry: exercise.entry, calls, ...options, timeLimitMs },
    {
      signal,
      onProgress: (progress) =>
        onProgress?.(progress, 'call' in progress ? tests[progress.call]?.board.size : undefined),
    },
  );

  const samples: Sample[] = [];
  const verdicts = results.map((result, index): Verdict => {
    const test = tests[index] as Case;
    const { value, printed } = result;
    const isCut = typeof value === 'object' && value?.kind === 'list' && value.isCut;
    const sample = { ...test, value: plainOf(value), printed, isCut };
    samples.push(sample);
    const { isRight, text, figure } = exercise.judge.check(engine, sample);
    const { size } = test.board;
    const about = { where: `for n = ${size}`, text, figure, call: { ...result, test } };
    return isRight
      ? { outcome: 'Accepted', ...about }
      : { outcome: 'Wrong answer', size, ...about };
  });
  if (!failure) return { samples, verdicts };

  const { kind, name, line, printed, isPrintedCut } = failure;
  const test = tests[results.length] as Case;
  const { size } = test.board;
  const message = name ? `${name}: ${failure.message}` : failure.message;
  const onLine = line === undefined ? undefined : `on line ${line}`;
  const call = { test, printed, isPrintedCut };
  if (kind === 'time') {
    const text = `It was stopped after ${duration(timeLimitMs)}.`;
    const causes = firstOf({ endless: size <= 4 });
    verdicts.push({
      outcome: 'Time limit',
      where: `for n = ${size}`,
      text,
      causes,
      size,
      line,
      call,
    });
  } else if (kind === 'syntax' || kind === 'missing' || kind === 'unavailable') {
    verdicts.push({
      outcome: 'Error',
      where: onLine,
      message,
      line,
      causes: kind === 'syntax' ? languageCauses(program.language, program.code, line) : [],
      isUnjudged: kind === 'unavailable',
    });
  } else {
    const where = [onLine, `for n = ${size}`].filter(Boolean).join(', ');
    verdicts.push({ outcome: 'Error', where, message, size, line, call });
  }
  return { samples, verdicts };
}
