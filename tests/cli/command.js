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

export const nqueens = (args, options) =>
  outcomeOf(process.execPath, [CLI, ...wordsOf(args)], options);

/** Runs the command under the shell's `ulimit`, which binds root too. */
export function limited(limit, args, options) {
  const command = [process.execPath, CLI, ...wordsOf(args)];
  return outcomeOf('sh', ['-c', `ulimit ${limit} && exec "$@"`, 'sh', ...command], options);
}

/** Starts the command. `ended` gives how it ended, and what it said on standard error. */
export function start(args, flags = []) {
  const child = spawn(process.execPath, [...flags, CLI, ...wordsOf(args)]);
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
