import { AsyncLocalStorage } from 'node:async_hooks';
import { spawn, spawnSync } from 'node:child_process';
import { basename, delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** A copy, as building the site sets NODE_ENV in this process, and later programs must not see that. */
const inherited = { ...process.env };

export type Environment = Record<string, string>;

/** A failure whose message tells the user what to do, so that no stack trace is needed. */
export class TaskError extends Error {}

/** Progress goes to standard error, because `npm pack --json` owns standard output. */
export function announce(message: string): void {
  console.error(`\n▸ ${message}`);
}

export function pathWith(...folders: string[]): string {
  return [...folders, process.env.PATH].join(delimiter);
}

interface RunOptions {
  env?: Environment;
  cwd?: string;
  /** The output is the task's result, not its progress, and so belongs on standard output. */
  isResult?: boolean;
}

const background = new AsyncLocalStorage<true>();

/** The programs that `work` runs give way to all others, and print only once they have ended. */
export const inBackground = <Result>(work: () => Result): Result => background.run(true, work);

export function run(command: string, args: string[], options: RunOptions = {}): Promise<void> {
  const isBackground = background.getStore();
  const [program = '', ...words] = [
    ...(isBackground ? ['nice', '-n', '19'] : []),
    command,
    ...args,
  ];
  const output = options.isResult ? process.stdout : process.stderr;
  return new Promise((resolve, reject) => {
    const child = spawn(program, words, {
      cwd: options.cwd ?? root,
      env: { ...inherited, ...options.env },
      stdio: isBackground ? ['ignore', 'pipe', 'pipe'] : ['ignore', output.fd, 2],
    });
    const held: Buffer[] = [];
    for (const stream of [child.stdout, child.stderr])
      stream?.on('data', (chunk) => held.push(chunk));
    child.on('error', (error) => reject(new TaskError(`Cannot run ${command}: ${error.message}`)));
    child.on('close', (status, signal) => {
      output.write(Buffer.concat(held));
      if (status === 0) resolve();
      else
        reject(
          new TaskError(
            `${[basename(command), ...args].join(' ').slice(0, 100)} failed (${signal ?? status}).`,
          ),
        );
    });
  });
}

/** Runs a program from the npm dependencies. */
export function runPackage(name: string, args: string[], env: Environment = {}): Promise<void> {
  return run(join(root, 'node_modules/.bin', name), args, { env, isResult: name !== 'tsc' });
}

/** What a command prints, or undefined if it is missing or fails. */
export function outputOf(command: string, args: string[], env?: Environment): string | undefined {
  const result = spawnSync(command, args, {
    cwd: root,
    env: { ...inherited, ...env },
    encoding: 'utf8',
  });
  return result.status === 0 ? result.stdout.trim() : undefined;
}
