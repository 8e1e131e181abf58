import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { outputOf, root, runScript, scratchFolder } from '../support/processes.js';

test('npm installs the latest commit from a git address, and builds it', {
  timeout: 1_800_000,
}, () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'package.json'), '{}');
  const address = `git+${pathToFileURL(root).href}#${outputOf('git', ['rev-parse', 'HEAD'])}`;
  outputOf('npm', ['install', address], { cwd, timeout: 1_800_000 });
  expect(runScript('console.log(await queens.count(16, { workers: 2 }))', [], { cwd })).toBe(
    '14772512n',
  );
});
