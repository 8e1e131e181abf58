import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { fixture, naiveSolutions } from '../support/reference.js';
import {
  clickAll,
  EASY,
  expectSquares,
  figure,
  HARD,
  openPastLesson,
  radio,
  sentence,
  setHidden,
  stopTime,
  unfold,
  wait,
} from './play.js';
import { button, cell, expect, expectAccessible, test } from './site.js';

const SAVED = fixture('play-progress-v1.json');

async function openWith(page, text) {
  await page.goto('#/solutions?n=4');
  await page.evaluate((value) => localStorage.setItem('nqueens:play', value), text);
  await page.goto('#/play?n=5');
}

const importText = (page, text) =>
  page
    .locator('input[type="file"]')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });

async function downloadedBy(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

test('two tabs share a game, a clock and its switch', async ({ page, context }) => {
  const other = await context.newPage();
  await stopTime(page);
  await page.goto('#/play?n=4');
  await other.goto('#/play?n=4');
  await clickAll(page, 'a2');
  await expectSquares(other, 'queen', 'a2');
  await clickAll(other, 'b4');
  await expectSquares(page, 'queen', 'a2 b4');
  await other.goto('#/play?n=5');

  await wait(page, 120);
  await setHidden(page, true);
  await wait(page, 600);
  await setHidden(page, false);
  await expect(page.getByRole('timer')).toHaveText(/^2:/);
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText(/^2:/);
  await unfold(page, 'Settings');
  await page.getByRole('checkbox', { name: 'Timer' }).uncheck();
  await expect(other.getByRole('timer')).toHaveCount(0);
});

test('a daily puzzle stays in hand past midnight, with today one tap away', async ({ page }) => {
  await page.clock.setFixedTime('2031-03-09T23:58');
  await page.goto('#/play?mode=daily');
  await expect(page.getByText('until midnight tomorrow')).toBeVisible();
  await clickAll(page, 'b7');
  await page.clock.setFixedTime('2031-03-10T00:01');
  await page.reload();
  await expect(page.getByText('until midnight tonight')).toBeVisible();
  await button(page, "Today's puzzle").click();
  await expectSquares(page, 'given', 'b6 e1 h5');
  await button(page, 'Past puzzles').click();
  await button(page, 'Sunday 9 March: begun').click();
  await clickAll(page, HARD.rest.slice(3));
  await expect(sentence(page)).toContainText('It counts for 9 March, and your streak is 1 day.');
  await button(page, "Today's puzzle").click();
  await button(page, 'Skip').click();
  await expect(page).toHaveURL(/mode=daily&rules=regions$/);
  await expect(page.locator('hgroup')).toHaveText('Monday 10 MarchRegions daily, 7 × 7, easy');
  await radio(page, 'Classic').click();
  await expect(page).toHaveURL(/mode=daily$/);
});

test('progress is imported and exported, and what cannot be read is kept aside', async ({
  page,
}) => {
  const newer = JSON.stringify({ ...SAVED, version: 99 });
  await page.clock.setFixedTime('2031-03-10T12:00');
  await stopTime(page);
  await openWith(page, newer);
  await expect(page.getByRole('alert')).toContainText('newer version');
  await unfold(page, 'Your progress');
  expect(await downloadedBy(page, 'Download data kept aside')).toBe(newer);

  await importText(page, JSON.stringify(SAVED));
  await expect(page.getByRole('alert')).toContainText('Added 4 games');
  await expect(figure(page, 'Classic daily streak')).toHaveText('2 days');
  await expect(figure(page, 'Classic hard 10 × 10, best')).toHaveText('1:02:05');
  await expect(figure(page, 'Empty board 8 × 8, best')).toHaveText('1:23');
  const backup = await downloadedBy(page, 'Export');
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await importText(page, backup);
  await expect(figure(page, 'Classic daily streak')).toHaveText('2 days');
  await expect(figure(page, 'Classic hard 10 × 10, best')).toHaveText('1:02:05');
  await button(page, 'Classic puzzle, 8 × 8, medium').press('Enter');
  await expect(page.getByRole('timer')).toHaveText('12:34');
});

test('a streak that yesterday can still save is named beside any board', async ({ page }) => {
  await page.clock.setFixedTime('2031-03-10T12:00');
  const days = ['2031-03-06', '2031-03-07', '2031-03-08'];
  await openWith(page, JSON.stringify({ ...SAVED, games: [], days }));
  const reminder = page.locator('.at-stake');
  await expect(reminder).toContainText('save your streak of 3 days');
  await expect(reminder).toBeInViewport();
  await button(page, "Play yesterday's").click();
  await clickAll(page, HARD.rest);
  await expect(sentence(page)).toContainText('your streak is 4 days');
  await expect(reminder).toHaveCount(0);
});

test('an older export leaves the later position, and its own within reach', async ({ page }) => {
  await page.goto('#/play?n=8');
  await clickAll(page, 'a1 b3 c5');
  await unfold(page, 'Your progress');
  const backup = await downloadedBy(page, 'Export');
  for (const _ of [1, 2]) await button(page, 'Undo').click();
  await clickAll(page, 'b5');
  await importText(page, backup);
  await expect(page.getByRole('alert')).toContainText('Empty board, 8 × 8');
  await expectSquares(page, 'queen', 'a1 b5');
  await expectAccessible(page);
  await button(page, 'Switch to it').click();
  await expectSquares(page, 'queen', 'a1 b3 c5');
  await button(page, 'Switch to it').click();
  await expectSquares(page, 'queen', 'a1 b5');
});

test('with storage full, a game can still be won', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await page.goto(EASY.link);
  await expect(page.getByRole('alert')).toContainText('cannot save');
  await button(page, 'Dismiss').click();
  await clickAll(page, EASY.rest);
  await expect(sentence(page)).toContainText('A medium puzzle asks');
});

test('the making of a large puzzle can be cancelled, and a puzzle has a link', async ({ page }) => {
  await openPastLesson(page, '#/play?mode=puzzle&rules=regions&n=6');
  // Every slice of work is over at once, and the next one waits for `resume`.
  await page.evaluate(() => {
    let time = performance.now();
    performance.now = () => (time += 20);
    globalThis.setImmediate = (run) => {
      globalThis.resume = () => {
        delete performance.now;
        delete globalThis.setImmediate;
        run();
      };
    };
  });
  await page.getByLabel('Board size').selectOption('14');
  await button(page, 'Cancel').click();
  await expect(page.getByLabel('Board size')).toHaveValue('6');
  await page.evaluate(() => globalThis.resume());

  await page.getByLabel('Board size').selectOption('11');
  await expect(cell(page, 'k11')).toBeVisible();
  await unfold(page, 'Share and print');
  await expect(page.getByLabel('Link to this board')).toHaveCount(0);
  await page.getByLabel('Public address of the site').fill('example.org');
  const link = `https://example.org/${new URL(page.url()).hash}`;
  await expect(page.getByLabel('Link to this board')).toHaveValue(link);
  await page.goBack();
  await expect(page.getByRole('gridcell')).toHaveCount(36);
});

test('the worksheet has puzzles on one page and their answers on the next', async ({ page }) => {
  await page.goto(EASY.link);
  await page.getByRole('grid').waitFor();
  const prints = new Set();
  for (const format of ['A4', 'Letter']) {
    const margin = { top: '12mm', bottom: '12mm' };
    const pdf = (await page.pdf({ format, margin })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
    prints.add(await page.locator('.worksheet').innerHTML());
  }
  expect(prints.size).toBe(1);
  const boards = await page.locator('.worksheet .picture').evaluateAll((pictures) => {
    const squaresIn = (text, pattern) =>
      [...text.matchAll(pattern)].map(([, x, y]) => ({ row: y / 100, col: x / 100 }));
    return pictures.map((picture) => ({
      size: 8,
      queens: squaresIn(picture.innerHTML, /translate\((\d+)px, (\d+)px/g),
      blocked: squaresIn(picture.querySelector('.blocks').getAttribute('d'), /M(\d+) (\d+)/g),
    }));
  });
  expect(boards).toHaveLength(12);
  expect(boards[0].queens).toEqual([
    { row: 0, col: 0 },
    { row: 6, col: 1 },
  ]);
  expect(boards.slice(0, 6).map((board) => naiveSolutions(board))).toEqual(
    boards.slice(6).map(({ queens }) => [queens.map(({ col }) => col)]),
  );
});

test("the browser's own Print gives a whole Regions sheet, pale even in the dark theme", async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.clock.setFixedTime('2031-03-09T12:00');
  await openPastLesson(page, '#/play?mode=daily&rules=regions');
  await expect(page.getByText('9 × 9, hard').first()).toBeVisible();
  await page.pdf();
  await page.emulateMedia({ media: 'print' });
  const pictures = page.locator('.worksheet .picture');
  await expect(pictures).toHaveCount(12);
  for (const [printed, least] of [
    [pictures.first(), 0.75],
    [page.locator('.worksheet section').first(), 0.9],
  ]) {
    const { data } = PNG.sync.read(await printed.screenshot());
    const channels = data.filter((_, index) => index % 4 < 3);
    expect(channels.reduce((sum, value) => sum + value, 0) / channels.length / 255).toBeGreaterThan(
      least,
    );
  }
});
