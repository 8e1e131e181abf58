import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { outputOf, root, runScript, scratchFolder } from '../support/processes.js';

test('the packed tarball counts size 16 from another folder, and its types resolve', () => {
  const cwd = scratchFolder();
  outputOf('npm', ['pack', '--ignore-scripts', '--pack-destination', cwd]);
  const [tarball] = readdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
  outputOf('npm', ['install', '--offline', `./${tarball}`], { cwd });
  expect(readdirSync(join(cwd, 'node_modules'))).toEqual(['.package-lock.json', 'nqueens-wasm']);

  const strict = ['--disallow-code-generation-from-strings'];
  expect(runScript('console.log(await queens.count(16))', strict, { cwd })).toBe('14772512n');

  writeFileSync(
    join(cwd, 'use.ts'),
    `import { load, type Step } from 'nqueens-wasm';
     const queens = await load();
     export const steps: Step[] = [...queens.steps(4)];
     // @ts-expect-error: a count is a bigint
     export const count: number = await queens.count(4);`,
  );
  const options = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022'];
  expect(outputOf(join(root, 'node_modules/.bin/tsc'), [...options, 'use.ts'], { cwd })).toBe('');
});
