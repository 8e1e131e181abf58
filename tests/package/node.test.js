import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { outputOf, root } from '../support/processes.js';
import { REPORT, reportSource, userProject } from './project.js';

const { cwd, tarball, write } = userProject();
const node = (...args) => outputOf(process.execPath, args, { cwd });
const tool = (name, args) => outputOf(join(root, 'node_modules/.bin', name), args, { cwd });

const report = reportSource("require('node:worker_threads')", 'on');
write(
  'import.js',
  `import { createRequire } from 'node:module';
   import { load } from 'nqueens-wasm';
   const require = createRequire(import.meta.url);
   ${report}
   console.log(await report(load));`,
);
write('require.cjs', `${report} report(require('nqueens-wasm').load).then(console.log);`);

test('it brings no other package, and its command runs', () => {
  expect(readdirSync(join(cwd, 'node_modules'))).toEqual([
    '.bin',
    '.package-lock.json',
    'nqueens-wasm',
  ]);
  expect(outputOf(join(cwd, 'node_modules/.bin/nqueens'), ['count', '8'], { cwd })).toBe('92');
});

test('import, with no code made from strings', () => {
  expect(node('--disallow-code-generation-from-strings', 'import.js')).toBe(REPORT);
});

test('require, also where it cannot load an ES module', () => {
  expect(node('require.cjs')).toBe(REPORT);
  expect(node('--no-experimental-require-module', 'require.cjs')).toBe(REPORT);
});

test('import and require share one QueensError', () => {
  const script =
    "import('nqueens-wasm').then((m) => console.log(m.QueensError === require('nqueens-wasm').QueensError))";
  expect(node('--input-type=commonjs', '--eval', script)).toBe('true');
});

test.each(['node', 'jsdom'])('Jest, in its %s environment', (environment) => {
  write(
    `jest/${environment}.test.cjs`,
    `const { load, QueensError } = require('nqueens-wasm');
     test('long and short calls', async () => {
       const queens = await load();
       expect(await queens.count(16, { workers: 2 })).toBe(14772512n);
       expect(await queens.count(16, { workers: 0 })).toBe(14772512n);
       expect(queens.isSolution(await queens.solve(200000))).toBe(true);
       expect(await queens.solve(queens.parse('b4', { size: 4 }))).toEqual([1, 3, 0, 2]);
       expect([...queens.steps(4)]).toHaveLength(61);
       expect(queens.hint(queens.puzzle({ seed: 1 }))).toHaveProperty('type');
       await expect(queens.count(99)).rejects.toBeInstanceOf(QueensError);
       await expect(queens.count(24, { signal: AbortSignal.timeout(1) })).rejects.toHaveProperty('name', 'TimeoutError');
       jest.useFakeTimers();
       expect(await queens.solve(8)).toHaveLength(8);
     }, 60000);`,
  );
  const testEnvironment = createRequire(import.meta.url).resolve(`jest-environment-${environment}`);
  const config = JSON.stringify({ testEnvironment, cacheDirectory: join(cwd, 'jest/cache') });
  const report = tool('jest', ['--json', '--config', config, `jest/${environment}`]);
  expect(JSON.parse(report)).toMatchObject({ numPassedTests: 1, success: true });
});

test.each([
  ['picture', 'readPicture()'],
  ['words', 'explain(null, null, null, 0)'],
  ['game', 'palette(0)'],
])('nqueens-wasm/%s throws the same QueensError, imported or required', (entry, call) => {
  const script = `const check = ({ QueensError }, entry) => {
      try { entry.${call}; } catch (error) { console.log(error instanceof QueensError); }
    };
    const names = ['nqueens-wasm', 'nqueens-wasm/${entry}'];
    check(...names.map(require));
    Promise.all(names.map((name) => import(name))).then((modules) => check(...modules));`;
  for (const flags of [[], ['--no-experimental-require-module']]) {
    expect(node(...flags, '--input-type=commonjs', '--eval', script)).toBe('true\ntrue');
  }
});

test('on a server, the element is imported and required to no effect', () => {
  const script = `const before = Object.keys(globalThis).join();
    require('nqueens-wasm/element');
    import('nqueens-wasm/element').then(() => console.log(before === Object.keys(globalThis).join()));`;
  expect(node('--no-experimental-require-module', '--input-type=commonjs', '--eval', script)).toBe(
    'true',
  );
});

test("inside a user's worker thread", () => {
  write('parent.js', "import { Worker } from 'node:worker_threads'; new Worker('./import.js');");
  expect(node('parent.js')).toBe(REPORT);
});

test.each([
  ['import.js', 'esm', 'bundle.js'],
  ['require.cjs', 'cjs', 'bundle.cjs'],
])('%s bundled for Node by esbuild', (entry, format, outfile) => {
  buildSync({
    absWorkingDir: cwd,
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    format,
    outfile,
  });
  expect(node(outfile)).toBe(REPORT);
});

test.each([
  ['nodenext', 'nodenext', 'use.mts'],
  ['nodenext', 'nodenext', 'use.cts'],
  ['bundler', 'preserve', 'use.ts'],
])('TypeScript with %s resolution, as %s, in %s', (resolution, module, file) => {
  write(
    file,
    `import { load, QueensError, type Step } from 'nqueens-wasm';
     import { type PictureBoard, readPicture } from 'nqueens-wasm/picture';
     import { createGame } from 'nqueens-wasm/game';
     import { explain } from 'nqueens-wasm/words';
     import 'nqueens-wasm/element';
     export function follow(element = document.createElement('n-queens')): number {
       element.addEventListener('step', ({ detail }) => detail.index.toFixed());
       element.addEventListener('change', ({ detail }) => detail.size.toFixed());
       element.addEventListener('keydown', ({ key }) => key.trim());
       // @ts-expect-error: a solution is a list
       element.addEventListener('solved', ({ detail }) => detail.index);
       return element.step;
     }
     export const read: (picture: ImageData) => PictureBoard = readPicture;
     load().then(async (queens) => {
       const steps: Step[] = [...queens.steps(4)];
       // @ts-expect-error: a count is a bigint
       const count: number = await queens.count(16, { workers: 2 });
       const { state } = createGame(queens, { size: 4 });
       console.log(steps.length, count, QueensError.name, explain(queens, { size: 4 }, state)?.move.mark);
     });`,
  );
  const options = [
    '--strict',
    '--target',
    'es2022',
    '--module',
    module,
    '--moduleResolution',
    resolution,
  ];
  tool('tsc', [...options, '--outDir', 'compiled', file]);
  expect(node(`compiled/${file.replace('ts', 'js')}`)).toBe('61 14772512n QueensError cross');
});

test('TypeScript written against 1.0.0 still compiles, beside the new types', () => {
  write('old.ts', readFileSync(new URL('../fixtures/program-v1.ts.txt', import.meta.url), 'utf8'));
  write(
    'new.ts',
    `import type { Board, Hint } from 'nqueens-wasm';
     export const board: Board = { size: 1, rules: 'regions', regions: [[0]] };
     export const regionOf = (hint: Hint): number | undefined =>
       hint.rule === 'confined' ? hint.within[0]?.region : undefined;`,
  );
  const options = ['--strict', '--noEmit', '--target', 'es2022', '--module', 'nodenext'];
  expect(tool('tsc', [...options, 'old.ts', 'new.ts'])).toBe('');
});

test('publint, attw and a dry run of publishing have nothing to say', () => {
  expect(tool('publint', ['--strict', tarball])).toContain('All good');
  expect(tool('attw', [tarball])).toContain('No problems found');
  // Offline, nothing is asked of this registry. Without a token for it, npm would warn of that.
  const registry = ['--offline', '--registry=http://127.0.0.1/', '--//127.0.0.1/:_authToken=none'];
  const args = ['publish', '--dry-run', ...registry, tarball];
  const { status, stderr } = spawnSync('npm', args, { cwd, encoding: 'utf8' });
  expect(stderr).toContain('dist/index.js');
  expect(stderr).not.toMatch(/npm (warn|error)/);
  expect(status).toBe(0);
});

test('it has the notices of the runtime, and of each part of what it bundles', () => {
  const text = readFileSync(
    join(cwd, 'node_modules/nqueens-wasm/dist/THIRD-PARTY-LICENSES.txt'),
    'utf8',
  );
  for (const words of [
    'Emscripten authors',
    'Rich Felker',
    '# preact',
    '# exif-reader',
    'Copyright 2011 notmasteryet',
    'TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION',
    'Adobe Systems Incorporated',
  ]) {
    expect(text).toContain(words);
  }
});
