import { getSystemErrorMap } from 'node:util';
import { visible } from '../module/visible.ts';

export const EXIT = { done: 0, noSolution: 1, badInput: 2, gaveUp: 3, failed: 4 };

/** A fault of the machine, such as a full disk, and not of the input. */
export class Failure extends Error {}

/** The system's own words, such as "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** A line for people, on standard error. A user's text in it cannot steer their terminal. */
export function tell(line: string): void {
  process.stderr.write(`${visible(line)}\n`);
}

process.stderr.on('error', () => {
  // With nobody to read the messages, the results still count.
});

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  tell(`nqueens: The output could not be written: ${causeOf(error)}.`);
  process.exit(EXIT.failed);
});

/** Resolves once the reader has taken the line, so that output never piles up in memory. */
export function print(line: string): Promise<void> {
  return new Promise((resolve) => {
    process.stdout.write(`${line}\n`, (error) => error || resolve());
  });
}

/** Prints in batches while lines come fast, and at once while they do not. Gives their number. */
export async function printAll(lines: Iterable<string>): Promise<number> {
  const [MOST_LINES, LONGEST_WAIT_MS] = [256, 20];
  let batch: string[] = [];
  let [count, dueAt] = [0, 0];
  for (const line of lines) {
    count++;
    if (batch.push(line) < MOST_LINES && performance.now() < dueAt) continue;
    await print(batch.join('\n'));
    [batch, dueAt] = [[], performance.now() + LONGEST_WAIT_MS];
  }
  if (batch.length > 0) await print(batch.join('\n'));
  return count;
}
