import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { outputOf, root, runScript, scratchFolder } from '../support/processes.js';

const timeout = 1_800_000;
vi.setConfig({ testTimeout: timeout });

const address = `git+${pathToFileURL(root).href}#${outputOf('git', ['rev-parse', 'HEAD'])}`;

test('npm installs the latest commit from a git address, and builds it', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'package.json'), '{}');
  outputOf('npm', ['install', address], { cwd, timeout });
  expect(runScript('console.log(await queens.count(16, { workers: 2 }))', [], { cwd })).toBe(
    '14772512n',
  );
});

test('npm install --global from a git address gives the command', () => {
  const cwd = scratchFolder();
  outputOf('npm', ['install', '--global', '--prefix', cwd, address], { cwd, timeout });
  expect(outputOf(join(cwd, 'bin/nqueens'), ['count', '8'], { cwd })).toBe('92');
});
