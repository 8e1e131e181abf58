import { grouped } from '../../ui/numbers.ts';
import { LIMITS } from '../sandbox/job.ts';
import type { Recording } from '../sandbox/supervise.ts';

/** Why a recording stops short of the program's answer, or has nothing to show. */
export function endingOf({ steps, failure, isFull }: Recording): string | undefined {
  if (isFull) {
    return `These are the first ${grouped(steps.length)} steps, and the program went on. A recording holds at most ${grouped(LIMITS.steps)}.`;
  }
  if (!failure) return steps.length > 0 ? undefined : 'The function ran no line of your program.';
  const { name, line, message } = failure;
  const place = line ? ` on line ${line}` : '';
  const cause = name || line ? `${name ?? 'An error'}${place}: ${message}` : message;
  return steps.length > 0 ? `The recording ends early. ${cause}` : cause;
}
