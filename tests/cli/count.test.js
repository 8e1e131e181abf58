import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { outputOf, root, scratchFolder } from '../support/processes.js';
import { totalOf, uniqueOf } from '../support/reference.js';
import { CLI, nqueens, start } from './command.js';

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

test('the manual’s recipe for GNU Parallel gives the published count', () => {
  const manual = readFileSync(join(root, 'docs/command-line.md'), 'utf8');
  const [, recipe] = manual.match(/### GNU Parallel.*?```sh\n(.*?)```/s);
  const folder = scratchFolder();
  const bin = join(folder, 'bin');
  mkdirSync(bin);
  writeFileSync(join(bin, 'nqueens'), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, {
    mode: 0o755,
  });
  const PATH = [bin, process.env.PATH, dirname(process.env.GNU_PARALLEL)].join(delimiter);
  const small = recipe.replace(/^N=\d+ K=\d+$/m, 'N=14 K=5');
  expect(small).not.toBe(recipe);
  const env = { ...process.env, PATH, PARALLEL_HOME: folder };
  expect(outputOf('sh', ['-ec', small], { cwd: folder, env })).toBe(String(totalOf(14)));
});
