import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { outputOf, root, runScript, scratchFolder } from '../support/processes.js';

const timeout = 1_800_000;
vi.setConfig({ testTimeout: timeout });

const address = `git+${pathToFileURL(root).href}#${outputOf('git', ['rev-parse', 'HEAD'])}`;

test('npm installs the latest commit from a git address, and builds it', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'package.json'), '{}');
  outputOf('npm', ['install', '--allow-git=root', address], { cwd, timeout });
  expect(runScript('console.log(await queens.count(16, { workers: 2 }))', [], { cwd })).toBe(
    '14772512n',
  );
});

test('npm install --global from a git address gives the command', () => {
  const cwd = scratchFolder();
  outputOf('npm', ['install', '--allow-git=root', '--global', '--prefix', cwd, address], {
    cwd,
    timeout,
  });
  expect(outputOf(join(cwd, 'bin/nqueens'), ['count', '8'], { cwd })).toBe('92');
});

test('npm 12 installs from git with the option that the README gives', () => {
  const [tools, cwd] = [scratchFolder(), scratchFolder()];
  const PATH = [join(tools, 'bin'), dirname(process.env.NODE_24), process.env.PATH].join(delimiter);
  const options = { cwd, timeout, env: { ...process.env, PATH } };
  outputOf('npm', ['install', '--global', '--prefix', tools, 'npm@12.2.3'], options);
  writeFileSync(join(cwd, 'package.json'), '{}');
  expect(() => outputOf('npm', ['install', address], options)).toThrow('EALLOWGIT');
  const [option] = readFileSync(join(root, 'README.md'), 'utf8').match(/--allow-git=\w+/);
  outputOf('npm', ['install', option, address], options);
  expect(runScript('console.log(await queens.count(8))', [], { cwd })).toBe('92n');
});
