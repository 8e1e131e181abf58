// The tests share one clone, and run in order, so that the core is compiled once.
import { spawn } from 'node:child_process';
import {
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect as expectOfPage } from '@playwright/test';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { outputOf, root, runScript, scratchFolder } from '../support/processes.js';

const timeout = 1_800_000;
vi.setConfig({ testTimeout: timeout });

const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'nqueens clone-')));
afterAll(() => rmSync(cwd, { recursive: true, force: true }));
outputOf('git', ['clone', root, cwd]);

const npm = (...args) => outputOf('npm', args, { cwd, timeout });

/** Throws on any error in the file. Trying each refactoring on one line is enough. */
const clangd = (file, program = process.env.CLANGD) =>
  outputOf(program, [`--check=${file}`, '--check-lines=1'], { cwd });

function edit(path, from, to) {
  const text = readFileSync(join(cwd, path), 'utf8');
  expect(text).toMatch(from);
  writeFileSync(join(cwd, path), text.replace(from, to));
}

test('clangd reads the core before anything is built', () => {
  expect(() => clangd('cpp/count/job.cpp')).not.toThrow();
});

test("in a fresh clone, npm pack makes a package with no script to run, whatever the user's settings", () => {
  const user = scratchFolder();
  // This is how npm hands a setting of the user's own .npmrc on to a script.
  const env = { ...process.env, npm_config_allow_scripts: 'esbuild' };
  const args = ['pack', '--json', '--pack-destination', user];
  const [{ filename }] = JSON.parse(outputOf('npm', args, { cwd, timeout, env }));
  expect(outputOf('git', ['status', '--porcelain'], { cwd })).toBe('');
  writeFileSync(join(user, 'package.json'), '{}');
  outputOf('npm', ['install', '--offline', `./${filename}`], { cwd: user });
  expect(runScript('console.log(await queens.count(8))', [], { cwd: user })).toBe('92n');
  const { scripts } = JSON.parse(
    readFileSync(join(user, 'node_modules/nqueens-wasm/package.json')),
  );
  expect(
    Object.keys(scripts).filter((name) => /^(prepare|(pre|post)?install)$/.test(name)),
  ).toEqual([]);
});

test('npm ci --omit=dev builds the package, and leaves no dependency', () => {
  for (const folder of ['node_modules', 'dist']) rmSync(join(cwd, folder), { recursive: true });
  npm('ci', '--omit=dev');
  expect(outputOf(process.execPath, ['dist/cli.js', 'count', '8'], { cwd })).toBe('92');
  expect(existsSync(join(cwd, 'node_modules'))).toBe(false);
});

test('after npm run editor, clangd reads every kind of file', () => {
  npm('run', 'editor');
  for (const file of [
    'cpp/search/algorithms.hpp',
    'cpp/count/split/simd/wasm.cpp',
    'bindings/embind/convert.hpp',
    'tests/core/count_test.cpp',
  ]) {
    expect(() => clangd(file, join(cwd, 'build/clangd'))).not.toThrow();
  }
});

test('npm run dev follows edits to the site, the bindings and the core', async () => {
  const server = spawn(process.execPath, ['scripts/run.mjs', 'dev'], { cwd });
  onTestFinished(() => server.kill());
  let printed = '';
  for (const stream of [server.stdout, server.stderr]) {
    stream.on('data', (text) => {
      printed += text;
    });
  }
  const address = await vi.waitUntil(() => /is at (\S+)/.exec(printed)?.[1], { timeout: 300_000 });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const soon = expectOfPage.configure({ timeout: 300_000 });
  await page.goto(`${address}#/watch`);
  await soon(page.getByRole('grid').first()).toBeVisible();

  const show = `import * as module from 'nqueens-wasm';
    const solution = (await module.load()).construct(4);
    document.body.dataset.shown = [module.added, ...solution].join(' ').trim();`;
  const expectShown = (text) => soon(page.locator('body')).toHaveAttribute('data-shown', text);
  edit('site/main.tsx', /$/, show);
  await expectShown('1 3 0 2');

  edit('bindings/module/index.ts', /$/, "export const added = 'added';");
  await expectShown('added 1 3 0 2');

  edit('cpp/board/construct.cpp', /return (\w+);\n}\n\n} +\/\/ namespace nqueens/, 'BROKEN $1;}}');
  await soon(page.locator('vite-error-overlay')).toBeAttached();
  edit('cpp/board/construct.cpp', /BROKEN (\w+)/, 'return Solution($1.rbegin(), $1.rend())');
  await expectShown('added 2 0 3 1');
});
