import { pathToFileURL } from 'node:url';
import { test as unwatched } from '@playwright/test';
import { ONLY_NOTHING_WORKED, tryingEveryWayOut } from '../support/confinement.js';
import { host } from '../support/host.js';
import { fixture } from '../support/reference.js';
import { button, expect, expectAccessible, SITE_FOLDER, test } from './site.js';

const CODE = '#/code?exercise=all&language=';

const program = (name) => fixture('submissions.json').find((it) => it.name === name).code;
const verdict = (page) => page.getByRole('status', { name: 'Verdict' });
const isKept = (page) =>
  page.evaluate(() => navigator.serviceWorker.controller?.state === 'activated');

async function press(page, name, code) {
  await page.getByRole('textbox', { name: 'Your code' }).fill(code);
  await button(page, name).click();
}

// These breach the policy on purpose, which the usual fixture would report.
for (const [where, serviceWorkers] of [
  ['on a host', 'block'],
  ['under the service worker', 'allow'],
  ['in the one file', 'block'],
]) {
  unwatched(`a program ${where} reaches nothing`, async ({ browser }) => {
    const site = await host(SITE_FOLDER);
    const page = await browser.newPage({ serviceWorkers });
    const file = pathToFileURL(`${SITE_FOLDER}/nqueens.html`);
    await page.goto(`${where.includes('file') ? file : site.address}${CODE}javascript`);
    if (serviceWorkers === 'allow') await expect.poll(() => isKept(page)).toBe(true);
    await page.evaluate(() => {
      window.channel = new BroadcastChannel('reached');
      window.channel.onmessage = () => Object.assign(window, { wasReached: true });
    });
    await press(page, 'Run', tryingEveryWayOut(site.address));
    await expect(page.getByRole('region', { name: 'Result' })).toContainText(ONLY_NOTHING_WORKED);
    expect(site.requests.filter((path) => path.includes('reached'))).toEqual([]);
    expect(await page.evaluate(() => window.wasReached)).toBeUndefined();
    await expect(page.locator('iframe')).toHaveCount(0);
    await page.close();
    site.close();
  });
}

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Python is fetched when it is first run, and then works with the host gone', async ({
    page,
  }) => {
    test.slow();
    const site = await host(SITE_FOLDER);
    const ofPython = () => site.requests.filter((path) => path.includes('/python/'));
    await page.goto(`${site.address}${CODE}python`);
    await expect.poll(() => isKept(page)).toBe(true);
    expect(ofPython()).toEqual([]);
    await press(page, 'Run', program('sets and a grid'));
    const kept = () =>
      page.evaluate(async () => {
        const name = (await caches.keys()).find((key) => key.startsWith('nqueens-python'));
        return (await (await caches.open(name)).keys()).length;
      });
    await expect.poll(kept).toBe(3);
    site.close();
    await page.reload();
    await press(page, 'Submit', program('sets and a grid'));
    await expect(verdict(page)).toHaveText(/^Accepted/, { timeout: 120_000 });
    expect(ofPython()).toHaveLength(3);
  });
});

test('a program that fills memory is told so, and the next is watched', async ({ page }) => {
  await page.goto(`${CODE}javascript`);
  await press(
    page,
    'Run',
    'function solveNQueens() {\nfor (const a = []; ; ) a.push(Array(1e5).fill(0)) }',
  );
  await expect(verdict(page)).toHaveText(/^Error on line 2.*memory/);

  await press(page, 'Watch my code', program('a grid of characters'));
  const replay = page.getByRole('region', { name: 'Watch my code' });
  const queens = replay.getByRole('gridcell', { name: /, queen/ });
  await expect(replay).toContainText('0 of 16');
  for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(replay).toContainText('Line 15 places a queen on row 1, column 2.');
  await expect(replay.locator('[aria-current=step]')).toHaveText("board[row][col] = 'Q';");
  await expect(replay.getByRole('region', { name: 'Variables' })).toContainText('col2');
  await expect(queens).toHaveCount(2);
  await expectAccessible(page);
  await replay.getByLabel('Speed').selectOption('60 a second');
  await button(page, 'Play').click();
  await expect(replay).toContainText('16 of 16');
  await button(page, 'Play backwards').click();
  await expect(replay).toContainText('Step 1 of');
  await expect(queens).toHaveCount(0);
});
