import { PNG } from 'pngjs';
import {
  clickAll,
  expectSquares,
  figure,
  openPastLesson,
  REGIONS,
  sentence,
  solveDaily,
  stopTime,
  unfold,
  wait,
} from './play.js';
import {
  button,
  cell,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  LAPTOP,
  PHONE,
  test,
} from './site.js';

const DAILY = '#/play?mode=daily&rules=regions';
const way = (page, name) => page.getByRole('main').getByRole('link', { name });
const result = (page) => page.getByRole('region', { name: 'Result' });

test.beforeEach(({ page }) => page.clock.setFixedTime('2031-03-10T09:00'));

test('the front door fits one screen, solves eight queens, and is for first visits only', {
  tag: '@main',
}, async ({ page }) => {
  await page.goto('./');
  for (const size of [
    { width: 320, height: 568 },
    { width: 375, height: 667 },
    { width: 844, height: 390 },
    PHONE,
    LAPTOP,
  ]) {
    await page.setViewportSize(size);
    for (const shown of [
      page.getByRole('figure'),
      way(page, 'Place the eight'),
      way(page, 'Watch a computer'),
    ]) {
      await expect(shown).toBeInViewport({ ratio: 0.99 });
    }
  }
  await expectAccessible(page);
  await expect(page.getByRole('figure')).toContainText('Solution 1 of 92', { timeout: 60_000 });
  await expect(page.locator('figure .piece')).toHaveCount(8);

  await way(page, 'Watch a computer').click();
  await expect(button(page, 'Pause')).toBeVisible();
  await page.goBack();
  await way(page, 'Place the eight').click();
  await clickAll(page, 'd4');
  await expect(page.getByText('is waiting')).toHaveCount(0);
  await page.goBack();
  await expect(way(page, "Today's Regions")).toContainText('Monday 10 March');
  await page.reload();
  await expect(cell(page, 'd4')).toHaveAccessibleName('d4, queen');
  await page.getByRole('link', { name: 'N-Queens' }).click();
  await way(page, 'Solve your own board').click();
  await expect(page).toHaveTitle(/^Lab/);
});

test('with reduced motion, the front door stands still on a solution', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  await expect(page.getByRole('figure')).toContainText('Solution 1 of 92');
  await button(page, 'Run the search').click();
  await expect(page.getByRole('figure')).toContainText('move');
});

test('a first game is taught by doing, once, and no clock runs while rules are read', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto(DAILY);
  await expect(sentence(page)).toContainText('tap it twice. That is b4.');
  await expectAccessible(page);
  await clickAll(page, 'b4 b4 a4 c4 d4 b3 b2 b1');
  await expect(sentence(page)).toContainText('may not touch');
  await clickAll(page, 'a3 c3 d3 d3 a2 a2 c1 c1');
  await wait(page, 50);
  await button(page, 'Play the puzzle').click();
  await expect(cell(page, 'a7')).toBeFocused();
  await clickAll(page, 'a1');
  await wait(page, 3);
  await unfold(page, 'How to play');
  await expect(page.getByRole('timer').locator('.icon')).toBeVisible();
  await wait(page, 100);
  await button(page, 'Learn it on a small board').click();
  await clickAll(page, 'd1');
  await page.keyboard.press('Control+z');
  await expectSquares(page, 'crossed', '');
  await button(page, 'Skip').click();
  await page.getByRole('timer').waitFor();
  await wait(page, 4);
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText('0:07');
  await expectSquares(page, 'crossed', 'a1');
});

test('a link to a board shows that board, and offers the lesson', async ({ page }) => {
  await page.goto(REGIONS.link);
  await expect(page.getByRole('gridcell')).toHaveCount(36);
  await button(page, 'Learn it').click();
  await expect(page.getByRole('gridcell')).toHaveCount(16);
});

test('a win is shared by the share sheet, or else copied, with a link to that day', async ({
  page,
  context,
}) => {
  await stopTime(page);
  await page.addInitScript(() => localStorage.setItem('nqueens:public-address', 'example.org'));
  await openPastLesson(page, DAILY);
  await wait(page, 83);
  await solveDaily(page, '2031-03-10');
  const text = [
    'N-Queens · Regions daily for 10 March, 7 × 7, easy',
    'Solved in 1:23, with no help',
    `https://example.org/${DAILY}&date=2031-03-10`,
  ].join('\n');

  await page.evaluate(() => {
    navigator.share = async (data) => {
      window.shared = data;
    };
  });
  await button(page, 'Share').click();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ text });
  await expect(result(page)).not.toContainText('Copied');

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.reload();
  await button(page, 'Share').click();
  await expect(result(page)).toContainText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  await expectAccessible(page);
});

test('a link has a title and a picture in a preview', async ({ request, baseURL }) => {
  const html = await (await request.get('./')).text();
  const tag = (name) => new RegExp(`property="og:${name}" content="([^"]+)"`).exec(html)[1];
  expect(tag('title')).toContain('N-Queens');
  // A build for a host has that host's address in the tag.
  const address = new URL(tag('image').split('/').at(-1), baseURL).href;
  const { width, height, data } = PNG.sync.read(await (await request.get(address)).body());
  expect([width, height]).toEqual([tag('image:width'), tag('image:height')].map(Number));
  expect(new Set(new Uint32Array(data.buffer)).size).toBeGreaterThan(8);
});

test.describe('on a dark phone', () => {
  test.use({ viewport: PHONE, colorScheme: 'dark', reducedMotion: 'reduce' });

  test('a week earns a day off, and the calendar shows what has built up', async ({ page }) => {
    await stopTime(page);
    await openPastLesson(page, DAILY);
    for (const day of [10, 11, 12, 13, 14, 15, 16, 18]) {
      if (day > 10) {
        await page.clock.setFixedTime(`2031-03-${day}T09:00`);
        await page.goto('./');
      }
      await expect(page.getByRole('heading', { level: 1 })).toContainText(`${day} March`);
      await page.getByRole('timer').waitFor();
      await wait(page, 10 * day);
      await solveDaily(page, `2031-03-${day}`);
    }
    await expect(result(page)).toBeInViewport({ ratio: 1 });
    await expect(result(page)).toContainText(
      /Solved in 3:00.*1:10 slower than your 1:50.*streak is 8 days/,
    );
    await expect(page.getByText('A day off has saved your streak')).toBeInViewport();
    await expectAccessible(page);

    await button(page, 'Calendar Streak 8 days').click();
    await expect(figure(page, 'Solved')).toHaveText('8');
    await expect(figure(page, 'Longest streak')).toHaveText('8');
    await expect(page.getByRole('row', { name: /^Tue/ })).toContainText('2:25 2 wins');
    await expect(page.getByRole('row', { name: /^Hard/ })).toContainText('2:40 1 win');
    await expect(button(page, 'Wednesday 19 March: still to come')).toBeDisabled();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);

    await button(page, 'Monday 17 March: forgiven, and not solved').focus();
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await expect(page).toHaveURL(/date=2031-03-04$/);
    await solveDaily(page, '2031-03-04');
    await expect(result(page)).toContainText('too late for the streak');
    await page.goBack();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tuesday 18 March');
  });
});
