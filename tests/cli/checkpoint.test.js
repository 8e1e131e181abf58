import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/processes.js';
import { testCheckpointFiles } from './checkpoint-cases.js';
import { limited, nqueens, start } from './command.js';

const counting = (size, path) => ['count', String(size), '--workers', '0', '--checkpoint', path];

testCheckpointFiles({ run: nqueens, limited, start }, counting, 18);

test('a disk with room for half a checkpoint does not get half of one', () => {
  const folder = scratchFolder();
  const half = Array.from({ length: 24 }, (_, row) => (row % 2 ? '.#' : '#.').repeat(12));
  const input = ['.'.repeat(24), '.'.repeat(24), ...half.slice(2)].join('\n');
  const outcome = limited('-f 1', counting('-', join(folder, 'count.json')), { input });
  expect([outcome.status, readdirSync(folder)]).toEqual([4, []]);
});
