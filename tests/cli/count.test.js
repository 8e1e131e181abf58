import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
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

test.each(['SIGINT', 'SIGKILL'])('after %s the same command resumes', async (signal) => {
  const folder = scratchFolder();
  const path = join(folder, 'count.json');
  const args = ['count', '17', '--workers', '0', '--checkpoint', path];
  const { child, ended } = start(args);
  await vi.waitFor(() => expect(existsSync(path)).toBe(true), PATIENCE);
  child.kill(signal);
  expect((await ended).signal).toBe(signal);

  expect(nqueens(args)).toEqual({
    status: 0,
    stdout: `${totalOf(17)}\n`,
    stderr: expect.stringMatching(/^Resuming from .* at \d\d?%/),
  });
  expect(nqueens(args)).toMatchObject({
    stdout: `${totalOf(17)}\n`,
    stderr: expect.stringMatching(/100%/),
  });
  expect(readdirSync(folder)).toEqual(['count.json']);
});

test('a file that is not this count’s checkpoint is refused and left alone', () => {
  const path = join(scratchFolder(), 'count.json');
  nqueens(['count', '8', '--checkpoint', path]);
  const eight = readFileSync(path, 'utf8');
  for (const [content, message] of [
    [eight, /another job/],
    [eight.slice(0, 60), /damaged/],
    ['{"name": "my project"}', /not a checkpoint/],
  ]) {
    writeFileSync(path, content);
    const outcome = nqueens(['count', '9', '--checkpoint', path]);
    expect(outcome).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
    expect(readFileSync(path, 'utf8')).toBe(content);
  }
});

test('a checkpoint that cannot be written is refused before hours are spent', () => {
  const outcome = nqueens(['count', '21', '--checkpoint', join(scratchFolder(), 'no/such.json')]);
  expect(outcome).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/could not be written/),
  });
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
