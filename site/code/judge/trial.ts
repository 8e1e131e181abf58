import type { Queens } from 'nqueens-wasm';
import { duration } from '../../ui/numbers.ts';
import {
  type Job,
  type Language,
  LIMITS,
  type RunJob,
  type RunOutcome,
  type RunProgress,
} from '../sandbox/job.ts';
import type { Recording } from '../sandbox/supervise.ts';
import { isList, plainOf } from '../sandbox/value.ts';
import type { Case, CodingExercise, Sample } from './exercise.ts';
import { foreignLine } from './language.ts';
import type { Verdict } from './verdict.ts';

/** Up to here any program that ends is quick, however wrong. */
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
  record: RunJob<Recording>;
  exercise: CodingExercise;
  signal?: AbortSignal;
  /** While the program runs, `size` is that of the call under way. */
  onProgress?(progress: RunProgress, size?: number): void;
}

interface Trial<Outcome> {
  outcome: Outcome;
  samples: Sample[];
  /** On each call that was made, in order. One that did not return is the last. */
  verdicts: Verdict[];
}

type TrialOptions = Pick<Job, 'isFreshEachCall' | 'timeLimitMs'>;

export const isAccepted = ({ outcome }: Verdict): boolean => outcome === 'Accepted';

/** Whatever the judge did with the program that its author may not expect. */
function notesOn({ loading }: RunOutcome, { entry: [wanted] }: CodingExercise): string[] {
  const { name = wanted, driverLine } = loading ?? {};
  return [
    name !== wanted && `The program has no \`${wanted}\`, so \`${name}\` was called.`,
    driverLine !== undefined &&
      `Line ${driverLine} asks for input or exits, so the code outside the functions was run only as far as that.`,
  ].filter((note) => note !== false);
}

/** A program that fails as it loads may be a whole script, whose author has yet to learn the name. */
function nameWanted({ entry }: CodingExercise, code: string): string | undefined {
  const letters = code.replaceAll('_', '').toLowerCase();
  if (entry.some((name) => letters.includes(name.toLowerCase()))) return undefined;
  return `The function to write is \`${entry[0]}\`, and the program has nothing of that name.`;
}

function failed(
  failure: NonNullable<RunOutcome['failure']>,
  call: NonNullable<Verdict['call']>,
  exercise: CodingExercise,
  { language, code }: Submitted,
  timeLimitMs: number,
): Verdict {
  const { kind, name, line } = failure;
  const { size } = call.test.board;
  const message = name ? `${name}: ${failure.message}` : failure.message;
  const onLine = line === undefined ? undefined : `on line ${line}`;
  if (kind === 'time') {
    const stage = call.name ? '' : ', while the code outside the function was still running';
    const text = `It was stopped after ${duration(timeLimitMs)}${stage}.`;
    return { outcome: 'Time limit', where: `for n = ${size}`, text, size, call };
  }
  if (kind === 'syntax' || kind === 'missing' || kind === 'unavailable') {
    const cause = kind === 'syntax' ? foreignLine(language, code) : undefined;
    const isUnjudged = kind === 'unavailable';
    return { outcome: 'Error', where: onLine, message, line, cause, isUnjudged };
  }
  // Without a name, the program failed as it was loaded, and no call was made.
  if (!call.name) {
    const text = nameWanted(exercise, code);
    return { outcome: 'Error', where: onLine, message, text, line, call };
  }
  const where = [onLine, `for n = ${size}`].filter(Boolean).join(', ');
  return { outcome: 'Error', where, message, size, line, call };
}

/** Makes the calls in one run of the program, and judges each. */
export async function trialOn<Outcome extends RunOutcome>(
  { engine, exercise, signal, onProgress }: Bench,
  run: RunJob<Outcome>,
  program: Submitted,
  tests: Case[],
  options: TrialOptions = {},
): Promise<Trial<Outcome>> {
  const isSmall = tests.every(({ board }) => board.size <= SMALL);
  const { timeLimitMs = isSmall ? SMALL_TIME_MS : LIMITS.timeMs } = options;
  const calls = tests.map(({ args }) => args);
  const outcome = await run(
    { ...program, entry: exercise.entry, calls, ...options, timeLimitMs },
    {
      signal,
      onProgress: (progress) =>
        onProgress?.(progress, 'call' in progress ? tests[progress.call]?.board.size : undefined),
    },
  );
  const { loading, results, failure } = outcome;
  const [name, notes] = [loading?.name, notesOn(outcome, exercise)];

  const samples: Sample[] = [];
  const verdicts = results.map((result, index): Verdict => {
    const test = tests[index] as Case;
    const { value, printed } = result;
    const isCut = isList(value) && value.isCut;
    const sample = { ...test, value: plainOf(value), printed, isCut };
    samples.push(sample);
    const { isRight, ...finding } = exercise.judge.check(engine, sample);
    const { size } = test.board;
    const about = { where: `for n = ${size}`, ...finding, notes, call: { ...result, name, test } };
    return isRight
      ? { outcome: 'Accepted', ...about }
      : { outcome: 'Wrong answer', size, ...about };
  });
  if (failure) {
    const { printed, isPrintedCut } = failure;
    const call = { name, test: tests[results.length] as Case, printed, isPrintedCut };
    verdicts.push({ ...failed(failure, call, exercise, program, timeLimitMs), notes });
  }
  return { outcome, samples, verdicts };
}

export const trial = (
  bench: Bench,
  program: Submitted,
  tests: Case[],
  options?: TrialOptions,
): Promise<Trial<RunOutcome>> => trialOn(bench, bench.run, program, tests, options);
