// The examples as a user gets them: from the packed tarball.
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chromium, expect as expectOfPage } from '@playwright/test';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { host } from '../support/host.js';
import { examplesIn } from '../support/manual.js';
import { outputOf, root } from '../support/processes.js';
import { userProject } from './project.js';

const { cwd, write } = userProject();
const installed = join(cwd, 'node_modules/nqueens-wasm');
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
afterAll(() => browser.close());

// The game's own dependencies are lent from here, so that no registry is needed.
const app = join(cwd, 'game');
cpSync(join(installed, 'examples/game'), app, { recursive: true });
const { dependencies, devDependencies } = JSON.parse(readFileSync(join(app, 'package.json')));
for (const name of [...Object.keys({ ...dependencies, ...devDependencies }), '.bin']) {
  mkdirSync(dirname(join(app, 'node_modules', name)), { recursive: true });
  symlinkSync(join(root, 'node_modules', name), join(app, 'node_modules', name));
}

async function pageAt(folder, path = '') {
  const site = await host(folder);
  const page = await browser.newPage({ timezoneId: 'Pacific/Auckland' });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(async () => {
    await page.close();
    site.close();
    expect(errors).toEqual([]);
  });
  // It is the 10th there already.
  await page.clock.install({ time: '2031-03-09T18:00Z' });
  await page.goto(site.address + path);
  const press = (name) => page.getByRole('button', { name }).click();
  return { page, press, status: expectOfPage(page.getByRole('status')) };
}

test('the React game builds, shows the daily, gives hints to the end, and keeps its moves', async () => {
  outputOf('npm', ['run', 'build'], { cwd: app, env: { ...process.env, NODE_ENV: undefined } });
  const { page, press, status } = await pageAt(join(app, 'dist'));
  await expectOfPage(page.getByRole('heading')).toHaveText('Queens for 2031-03-10');
  await expectOfPage(page.locator('.board button')).toHaveCount(49);

  for (const name of ['a1', 'a1', 'b1', 'b1']) await press(new RegExp(`^${name},`));
  await expectOfPage(page.locator('.clash')).toHaveCount(2);
  await page.reload();
  await press('Undo');
  await expectOfPage(page.getByRole('button', { name: /^b1, \w+, cross/ })).toBeVisible();

  for (let hints = 0; hints < 50; hints++) {
    if (await page.getByRole('button', { name: 'Hint' }).isDisabled()) break;
    await press('Hint');
    await status.toHaveText(/^(Look at|Suppose)/);
    await expectOfPage(page.locator('.hinted').first()).toBeVisible();
    await press('Show why');
    await press('Do it');
  }
  await status.toHaveText(/^Solved/);
  await expectOfPage(page.getByRole('button', { name: /queen$/ })).toHaveCount(7);
});

test('the plain page tells a search, and plays it to its solution', async () => {
  const { page, press, status } = await pageAt(installed, 'examples/search/index.html');
  await page.getByRole('option', { name: 'annealing' }).waitFor({ state: 'attached' });
  await press('Step');
  await status.toHaveText('1. Try a6: can a queen go there?');
  await page.getByLabel('Method').selectOption('forward-checking');
  await press('Play');
  await page.clock.runFor(120_000);
  await status.toHaveText(/Solved: the board holds 6 queens/);
  const columns = await page.evaluate(() =>
    Array.from(document.querySelectorAll('td'))
      .filter((cell) => cell.textContent)
      .map((cell) => cell.cellIndex),
  );
  expect(columns).toEqual([1, 3, 5, 0, 2, 4]);
});

test("the manual's <n-queens> in React passes tsc, and a wrong one does not", () => {
  const [example] = examplesIn('docs/element.md', 'tsx');
  write(
    'game/element.tsx',
    `${example}
     export const usual = <n-queens view="play" className="wide" key="a" ref={(it) => void it?.step} />;
     // @ts-expect-error: there is no such attribute
     export const misspelt = <n-queens algoritm="annealing" />;
     // @ts-expect-error: a solution is a list
     export const wrong = <n-queens onsolved={(event) => event.detail.index} />;`,
  );
  expect(outputOf(join(root, 'node_modules/.bin/tsc'), [], { cwd: app })).toBe('');
});

test('the terminal example animates a search to its solution', () => {
  const printed = outputOf(process.execPath, [join(installed, 'examples/animate.js'), '4', '0']);
  expect(printed.split('\n').slice(-5)).toEqual([
    '. Q . .',
    '. . . Q',
    'Q . . .',
    '. . Q .',
    'Step 61: solution',
  ]);
});
