import { join } from 'node:path';
import { command } from '../cli/command.js';
import { root } from '../support/processes.js';

export const PROGRAM = join(
  root,
  'build',
  process.env.NQUEENS_PRESET ?? 'sanitize',
  'nqueens-count',
);

export const native = command(PROGRAM);
