import { fixture } from '../support/reference.js';
import { button, expect, expectAccessible, expectNoSidewaysScroll, test } from './site.js';

const answer = (page) => page.locator('.count-answer');
const row = (page, size) => page.getByRole('row', { name: new RegExp(`^${size} `) });
const stored = (page) => page.evaluate(() => JSON.parse(localStorage['nqueens:counts'] ?? '{}'));

test('a count runs on workers, and goes into the table', { tag: '@main' }, async ({ page }) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await page.goto('#/lab?tab=count&size=17&kind=unique');
  await expect(row(page, 16)).toHaveText(/14,772,512 computed here1,846,955 computed here/);
  await expect(row(page, 17)).toHaveText(/published.*published/);
  await button(page, 'Count').click();
  await expect(answer(page)).toHaveText('11,977,939 unique solutions');
  await expect(row(page, 17)).toHaveText(/95,815,104 published11,977,939 computed here/);
  expect(workers.length).toBeGreaterThan(0);
  await expect.poll(() => page.workers().length).toBe(0);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('where workers are forbidden, the page counts by itself', async ({ page }) => {
  await page.route('**/*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { ...response.headers(), 'content-security-policy': "worker-src 'none'" },
    });
  });
  await page.goto('#/lab?tab=count&size=17');
  await button(page, 'Count').click();
  await expect(answer(page)).toHaveText('95,815,104 solutions');
});

test('a slow start is not taken for a long count', async ({ page }) => {
  await page.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      this.started ??= new Promise((resolve) => setTimeout(resolve, 4000));
      this.started.then(() => send.call(this, message));
    };
  });
  await page.goto('#/lab?tab=count&size=18');
  await button(page, 'Count').click();
  await expect(answer(page)).toHaveText('666,090,624 solutions');
});

test('a long count warns first, can be paused, and is there after a reload', async ({ page }) => {
  await page.goto('#/lab?tab=count&size=22');
  await button(page, 'Count').click();
  await expect(page.getByText(/Counting 22 × 22 will take/)).toBeVisible();
  await button(page, 'Count anyway').click();
  await expect(page.getByText('Time left').locator('+ dd')).toHaveText(/minutes|hours|seconds/);
  await expect(page.getByText('Solutions a second')).toBeVisible();
  await page.reload();
  const before = (await stored(page)).paused[0].fraction;
  await button(page, 'Resume').click();
  await expect.poll(async () => (await stored(page)).paused[0].fraction).toBeGreaterThan(before);
  await button(page, 'Pause').click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.getByText(/^22 × 22: paused at/)).toBeVisible();
  await expect(button(page, 'Resume')).toBeFocused();
  await expect(button(page, 'Count')).toHaveCount(0);
  await button(page, 'Discard').click();
  expect((await stored(page)).paused).toEqual([]);
});

test('a running count in the editor is discarded, and can be brought back', async ({ page }) => {
  await page.goto('#/lab?n=22');
  await button(page, 'Count').click();
  await button(page, 'Count anyway').click();
  await expect(button(page, 'Pause')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Discard').click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(button(page, 'Count')).toBeFocused();
  expect(await stored(page)).toEqual({});
  await button(page, 'Bring it back').click();
  await expect(button(page, 'Resume')).toBeVisible();
  expect((await stored(page)).paused).toMatchObject([{ board: { size: 22 } }]);
});

test('a race that is stopped says that it will not resume', async ({ page }) => {
  await page.goto('#/lab?tab=count');
  await page.getByLabel('Race on').selectOption('16');
  await button(page, 'Start the race').click();
  await expect(page.locator('.race-lane .note').first()).not.toBeEmpty();
  await button(page, 'Stop the race').click();
  await expect(page.getByText('The next race starts from the beginning.')).toBeVisible();
});

test('saved counts open, and each rule set shows its own', async ({ page }) => {
  const saved = JSON.stringify(fixture('counts-v1.json'));
  await page.addInitScript((text) => localStorage.setItem('nqueens:counts', text), saved);
  await page.goto('#/lab?tab=count');
  await expect(row(page, 19)).toHaveText(/4,968,057,848 computed here/);
  await page.getByLabel('Rules').selectOption('torus');
  await expect(row(page, 13)).toHaveText(/^134,524 computed here$/);
  await expect(row(page, 19)).toHaveCount(0);
  await expect(page.getByText('Unique')).toHaveCount(0);
  await page.getByLabel('Board size').selectOption('11');
  await button(page, 'Count').click();
  await expect(answer(page)).toHaveText('88 solutions');
  await button(page, 'Resume').click();
  await expect(answer(page)).toHaveText('14,772,512 solutions');
});

test('the race ends with the same answer twice', async ({ page }) => {
  await page.goto('#/lab?tab=count');
  await page.getByLabel('Race on').selectOption('14');
  await button(page, 'Start the race').click();
  await expect(page.getByText('The answers agree')).toBeVisible();
  await expect(page.getByText(/365,596 in/)).toHaveCount(2);
  await expect.poll(() => page.workers().length).toBe(0);
});
