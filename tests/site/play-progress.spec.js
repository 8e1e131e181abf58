import { readFileSync } from 'node:fs';
import { fixture, naiveSolutions } from '../support/reference.js';
import {
  clickAll,
  EASY,
  expectSquares,
  figure,
  HARD,
  radio,
  sentence,
  setHidden,
  unfold,
} from './play.js';
import { button, cell, expect, test } from './site.js';

const SAVED = fixture('play-progress-v1.json');

async function openWith(page, text) {
  await page.goto('#/solutions?n=4');
  await page.evaluate((value) => localStorage.setItem('nqueens:play', value), text);
  await page.goto('#/play');
}

const importText = (page, text) =>
  page
    .locator('input[type="file"]')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });

async function downloadedBy(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** Time then passes only in `wait`. Timers still fire, which the page needs in order to draw. */
const stopTime = (page) =>
  page.addInitScript(() => {
    window.waited = 0;
    performance.now = () => window.waited;
  });

const wait = (page, seconds) => page.evaluate(`window.waited += ${1000 * seconds}`);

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
  await page.getByRole('checkbox', { name: 'Timer' }).uncheck();
  await expect(other.getByRole('timer')).toHaveCount(0);
});

test('a daily puzzle stays in hand past midnight, with today one tap away', async ({ page }) => {
  await page.clock.setFixedTime('2031-03-09T23:58');
  await page.goto('#/play?mode=daily');
  await expect(page.getByText('counts until midnight tomorrow')).toBeVisible();
  await clickAll(page, 'b7');
  await page.clock.setFixedTime('2031-03-10T00:01');
  await page.reload();
  await expect(page.getByText('counts until midnight tonight')).toBeVisible();
  await button(page, "Today's puzzle").click();
  await expectSquares(page, 'given', 'b6 e1 h5');
  await button(page, "Finish yesterday's by midnight").click();
  await clickAll(page, HARD.rest.slice(3));
  await expect(sentence(page)).toContainText('It counts for 9 March, and your streak is 1 day.');
  await button(page, "Today's puzzle").click();
  await radio(page, 'Regions').click();
  await expect(page).toHaveURL(/mode=daily&rules=regions$/);
  await expect(page.getByText('Regions daily for 10 March, 7 × 7, easy')).toBeVisible();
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
  const { games } = JSON.parse(await downloadedBy(page, 'Export'));
  expect(games).toEqual(expect.arrayContaining(SAVED.games));
  await button(page, 'Classic puzzle, 8 × 8, medium').press('Enter');
  await expect(page.getByRole('timer')).toHaveText('12:34');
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
  await expect(sentence(page)).toContainText('That was an easy puzzle.');
});

test('a large puzzle is made on a worker, can be cancelled, and has a link', async ({ page }) => {
  await page.goto('./');
  let resolve;
  const cancelled = new Promise((settle) => {
    resolve = settle;
  });
  await page.route(/worker/, (route) => cancelled.then(() => route.continue()));
  await page.getByLabel('Board size').selectOption('14');
  await button(page, 'Cancel').click();
  await expect(page.getByLabel('Board size')).toHaveValue('6');
  resolve();

  const worker = page.waitForEvent('worker');
  await page.getByLabel('Board size').selectOption('11');
  await worker;
  await expect(cell(page, 'k11')).toBeVisible();
  await unfold(page, 'Share and print');
  await expect(page.getByLabel('Link to this board')).toHaveValue(page.url());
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
