import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { root } from '../support/processes.js';

export const CLI = join(root, 'dist/cli.js');

const wordsOf = (args) => (typeof args === 'string' ? args.split(' ').filter(Boolean) : args);

export function nqueens(args, options = {}) {
  const settings = { encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 100_000, ...options };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...wordsOf(args)], settings);
  return { status, stdout, stderr };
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
