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
  squaresWith,
  unfold,
} from './play.js';
import { button, expect, test } from './site.js';

const SAVED = fixture('play-progress-v1.json');

const stored = (page) => page.evaluate(() => localStorage.getItem('nqueens:play'));

async function openWith(page, text) {
  await page.goto('#/watch');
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

test('games outlast a reload and every change of mode, size and puzzle', async ({ page }) => {
  await page.goto('./');
  await clickAll(page, 'd4 e6');
  await page.getByLabel('Board size').selectOption('5');
  await clickAll(page, 'a1');
  await radio(page, 'Puzzles').click();
  await expect(page).toHaveURL(/b=/);
  const puzzle = page.url();
  await page.getByRole('gridcell', { name: /^\w+$/ }).first().click();
  const placed = await squaresWith(page, 'queen');
  await button(page, 'New puzzle').click();
  await expectSquares(page, 'queen', '');

  await page.reload();
  await unfold(page, 'Your progress');
  await button(page, 'Puzzle, 8 × 8, easy').click();
  await expect(page).toHaveURL(puzzle);
  await expectSquares(page, 'queen', placed);
  await radio(page, 'Classic').click();
  await expectSquares(page, 'queen', 'a1');
  await page.getByLabel('Board size').selectOption('8');
  await page.goto('./');
  await button(page, 'Undo').click();
  await expectSquares(page, 'queen', 'd4');
});

test('two tabs share a game, and keep their different games', async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto('./');
  await other.goto('./');
  await clickAll(page, 'a1');
  await expectSquares(other, 'queen', 'a1');
  await clickAll(other, 'b3');
  await expectSquares(page, 'queen', 'a1 b3');

  await other.goto('#/play?n=4');
  await clickAll(other, 'a2 b4 c1 d3');
  await expect.poll(() => stored(page)).toContain('"classic 4"');
  await clickAll(page, 'c5');
  await other.close();
  await page.reload();
  await expectSquares(page, 'queen', 'a1 b3 c5');
  await unfold(page, 'Your progress');
  await expect(page.getByText('Classic 4 × 4: 1 of the 1 found')).toBeVisible();
});

test('the clock stops while the tab is hidden, and only a fair win is a best time', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('#/play?n=4');
  await page.getByRole('grid').waitFor();
  await wait(page, 9);
  await clickAll(page, 'a2');
  await wait(page, 20);
  await setHidden(page, true);
  await wait(page, 600);
  await setHidden(page, false);
  await wait(page, 5);
  await expect(page.getByRole('timer')).toHaveText('0:25');
  await page.reload();
  await clickAll(page, 'b4 c1 d3');
  await expect(sentence(page)).toContainText('Solved in 0:25, your best time.');

  const shortcuts = [
    () => button(page, 'Can this still be finished?').click(),
    () => page.getByRole('checkbox', { name: 'Timer' }).uncheck(),
  ];
  for (const shortcut of shortcuts) {
    await button(page, 'Play again').click();
    await shortcut();
    await clickAll(page, 'a2 b4 c1 d3');
    await expect(sentence(page)).toContainText('Solved. ');
  }
  await expect(page.getByRole('timer')).toHaveCount(0);
  await unfold(page, 'Your progress');
  await expect(figure(page, 'Classic 4 × 4, best')).toHaveText('0:25');

  // A puzzle can be thought through without a move.
  await page.getByRole('checkbox', { name: 'Timer' }).check();
  await radio(page, 'Daily').click();
  const isRanked = async () => JSON.parse(await stored(page)).games[0].isRanked;
  expect(await isRanked()).toBe(true);
  await page.getByRole('checkbox', { name: 'Timer' }).uncheck();
  expect(await isRanked()).toBe(false);
});

test.describe('far from Greenwich', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  // The boards are pinned: a release that changed them would split the players of that day.
  test('the daily puzzle follows the calendar, and makes a streak', async ({ page }) => {
    await page.clock.setFixedTime('2031-03-09T09:00+13:00');
    await page.goto('#/play?mode=daily');
    await expectSquares(page, 'given', 'a4 d6 e2');
    await clickAll(page, HARD.rest);
    await expect(sentence(page)).toContainText('Your streak is 1 day.');

    await page.clock.setFixedTime('2031-03-10T09:00+13:00');
    await setHidden(page, false);
    await button(page, "Today's puzzle").click();
    await clickAll(page, 'a2 c8 d3 f4 g7');
    await expect(sentence(page)).toContainText('Your streak is 2 days.');

    await page.clock.setFixedTime('2031-03-12T09:00+13:00');
    await page.reload();
    await expect(page.getByText('Daily for 12 March, 8 × 8, medium')).toBeVisible();
    await expect(page.getByText('Your streak: 0 days')).toBeVisible();
  });
});

test('progress of version 1 opens, and is exported as it was', async ({ page }) => {
  await page.clock.setFixedTime('2031-03-10T12:00');
  await stopTime(page);
  await openWith(page, JSON.stringify(SAVED));
  await expectSquares(page, 'queen', 'a7');
  await expectSquares(page, 'crossed', 'f3 g3');
  await expect(page.getByRole('timer')).toHaveText('12:34');
  await unfold(page, 'Your progress');
  await expect(figure(page, 'Daily streak')).toHaveText('2 days');
  await expect(figure(page, 'Hard 10 × 10, best')).toHaveText('1:02:05');
  await expect(page.getByText('Classic 8 × 8: 2 of the 12 found')).toBeVisible();
  expect(JSON.parse(await downloadedBy(page, 'Export'))).toEqual(SAVED);
});

test('an import adds to what is there, and a bad file changes nothing', async ({ page }) => {
  await page.goto('./');
  await clickAll(page, 'a1');
  await unfold(page, 'Your progress');
  const before = await stored(page);
  for (const [text, words] of [
    ['{"games": [', 'not a progress file'],
    [JSON.stringify({ ...SAVED, version: 2 }), 'newer version'],
  ]) {
    await importText(page, text);
    await expect(page.getByRole('alert')).toContainText(words);
    expect(await stored(page)).toBe(before);
  }
  await importText(page, `\uFEFF${JSON.stringify(SAVED, null, 2).replaceAll('\n', '\r\n')}`);
  await expect(figure(page, 'Classic 8 × 8, best')).toHaveText('1:23');
  await expectSquares(page, 'queen', 'd4');
  await button(page, 'Undo').click();
  await expectSquares(page, 'queen', 'a1');
});

const partlyDamaged = { ...SAVED, games: [{ ...SAVED.games[0], moves: ['Qz9'] }, SAVED.games[1]] };

for (const [kind, text, words, queens] of [
  ['cut short', JSON.stringify(SAVED).slice(0, 200), 'damaged', 'a1'],
  ['partly damaged', JSON.stringify(partlyDamaged), 'damaged', 'a1 d4'],
  ['from a newer release', JSON.stringify({ ...SAVED, version: 2 }), 'newer version', 'a1'],
]) {
  test(`saved data that is ${kind} is reported and never overwritten`, async ({ page }) => {
    await openWith(page, text);
    await expect(page.getByRole('alert')).toContainText(words);
    await clickAll(page, 'a1');
    await page.reload();
    await expectSquares(page, 'queen', queens);
    expect(await stored(page)).toBe(text);
    await unfold(page, 'Your progress');
    expect(await downloadedBy(page, 'Download data kept aside')).toBe(text);
  });
}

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
  await expect(sentence(page)).toContainText('Solved. That was an easy puzzle.');
});

test('a share link opens the same puzzle for someone else', async ({ page, browser }) => {
  await page.goto('#/play?mode=puzzle&n=6&grade=hard');
  await unfold(page, 'Share and print');
  const friend = await browser.newPage();
  await friend.goto(await page.getByLabel('Link to this board').inputValue());
  await expect(friend.getByText('Shared, 6 × 6, hard')).toBeVisible();
  await expectSquares(friend, 'blocked', await squaresWith(page, 'blocked'));
  await friend.close();
});

test('the worksheet has puzzles on one page and their answers on the next', async ({ page }) => {
  await page.goto(EASY.link);
  await page.getByRole('grid').waitFor();
  for (const format of ['A4', 'Letter']) {
    const margin = { top: '12mm', bottom: '12mm' };
    const pdf = (await page.pdf({ format, margin })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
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
