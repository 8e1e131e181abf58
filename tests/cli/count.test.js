import { expect, test, vi } from 'vitest';
import { totalOf, uniqueOf } from '../support/reference.js';
import { nqueens, start } from './command.js';

const PATIENCE = { timeout: 60_000, interval: 5 };

test('a count is plain digits, with no progress unless on a terminal', () => {
  expect(nqueens('count 12 --workers 2')).toEqual({
    status: 0,
    stdout: `${totalOf(12)}\n`,
    stderr: '',
  });
  expect(JSON.parse(nqueens('count 10 --unique --json').stdout).count).toBe(String(uniqueOf(10)));
});

test('a terminal gets a progress bar', async () => {
  const { child } = start('count 21 --workers 0', [
    '--import',
    'data:text/javascript,process.stderr.isTTY=true;process.env.TERM="xterm"',
  ]);
  let shown = '';
  child.stderr.on('data', (chunk) => {
    shown += chunk;
  });
  await vi.waitFor(() => expect(shown).toMatch(/\r\[[#-]+\] +\d+\.\d% .* left/), PATIENCE);
});
