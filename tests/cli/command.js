import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { root } from '../support/processes.js';

export const CLI = join(root, 'dist/cli.js');

const wordsOf = (args) => (typeof args === 'string' ? args.split(' ').filter(Boolean) : args);

function outcomeOf(program, args, options) {
  const settings = { encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 100_000, ...options };
  const { status, stdout, stderr } = spawnSync(program, args, settings);
  return { status, stdout, stderr };
}

/** Starts a program. `ended` gives how it ended, and what it said on standard error. */
function started([program, ...args]) {
  const child = spawn(program, args);
  onTestFinished(() => child.kill('SIGKILL'));
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  const ended = new Promise((resolve) => {
    child.on('close', (status, signal) => resolve({ status, signal, stderr }));
  });
  return { child, ended };
}

/** The ways to run a program, given the words that come before its arguments. */
export function command(...first) {
  const line = (args) => [...first, ...wordsOf(args)];
  return {
    run: (args, options) => outcomeOf(first[0], line(args).slice(1), options),
    /** Under the shell's `ulimit`, which binds root too. */
    limited: (limit, args, options) =>
      outcomeOf('sh', ['-c', `ulimit ${limit} && exec "$@"`, 'sh', ...line(args)], options),
    start: (args) => started(line(args)),
  };
}

export const { run: nqueens, limited } = command(process.execPath, CLI);

export const start = (args, flags = []) => command(process.execPath, ...flags, CLI).start(args);
