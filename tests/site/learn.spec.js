import { figures } from '../support/reference.js';
import { button, expect, expectAccessible, expectNoSidewaysScroll, test } from './site.js';

const section = (page, name) => page.getByRole('region', { name, exact: true });
const grouped = (value) => BigInt(value).toLocaleString('en');

test.beforeEach(({ page }) => page.goto('#/learn'));

test('the figures are the known ones', { tag: '@main' }, async ({ page }) => {
  await expect(section(page, 'The puzzle')).toContainText('There are 92 ways, or 12 if');
  await expect(section(page, 'The puzzle')).toContainText('15863724 is a1, b5, c8');
  await expect(section(page, 'Solving it by hand')).toContainText(/a2 b4 c6 d8.*e3 f1 g7 h5/);
  await expect(page.locator('.bars dd')).toHaveText(
    [...Object.values(figures.candidatesOfEight), 2056, 113].map(grouped),
  );
  await expect(section(page, 'Turns and mirrors')).toContainText(
    /35281746 looks the same.*11 × 8 \+ 4 = 92 solutions in 12/,
  );
  await expect(page.getByRole('row', { name: /^12 / })).toHaveText(
    /14,200 computed here1,787 computed here/,
  );
  await expect(section(page, 'Questions')).toContainText(
    `in ${figures.withAQueenInACorner} of the 92`,
  );
  await expect(section(page, 'Questions')).toContainText(grouped(figures.total[26]));
  await expect(section(page, 'Questions')).toContainText('It has 2 answers');
});

test('the slider explains both exceptions, and shows what they repair', async ({ page }) => {
  const byHand = section(page, 'Solving it by hand');
  for (const [size, family] of [
    ['8', '8, 14, 20'],
    ['9', '9, 15, 21'],
  ]) {
    await byHand.getByRole('slider').fill(size);
    await expect(byHand.locator('.ranks')).toHaveText([...figures.constructed[size]].join(' '));
    await expect(byHand).toContainText(`${size} is one of ${family}`);
  }
  await byHand.getByLabel('Plain rule').check();
  await expect(byHand.getByRole('gridcell', { name: /queen, attacked by/ }).first()).toBeVisible();
});

test('the chart follows its size, and owns up to a search that is unfinished', async ({ page }) => {
  const slider = section(page, 'Why not try everything?').getByRole('slider');
  await slider.fill('30');
  await expect(page.locator('.bars dd').nth(3)).toContainText('over');
  await slider.fill('4');
  await expect(page.locator('.bars dd')).toHaveText(['1,820', '256', '24', '16', '8']);
});

test('the small search steps, and the masks shift', async ({ page }) => {
  for (let step = 0; step < 3; step++) await button(page, 'Step forward').click();
  await expect(page.locator('.moves [aria-current]')).toContainText('Check');
  const masks = page.locator('.masks .visually-hidden');
  await expect(masks).toHaveText(['10001000', '00010000', '00100100', '01000011']);
  await button(page, 'Next row').click();
  await expect(masks).toHaveText(['10001001', '00100010', '00010010', '01000100']);
});

test('every pair of colour halves is a solution', async ({ page }) => {
  const counter = section(page, 'How our counter works');
  const seen = new Set();
  await expect(counter.getByRole('grid')).toBeVisible();
  for (const light of await counter.getByRole('button', { name: /light/ }).all()) {
    for (const dark of await counter.getByRole('button', { name: /dark/ }).all()) {
      await light.click();
      await dark.click();
      const queens = await counter
        .getByRole('gridcell', { name: /queen/ })
        .evaluateAll((cells) =>
          cells.map(({ dataset }) => [Number(dataset.row), Number(dataset.col)]),
        );
      for (const line of [([r]) => r, ([, c]) => c, ([r, c]) => r + c, ([r, c]) => r - c]) {
        expect(new Set(queens.map(line)).size).toBe(11);
      }
      seen.add(String(queens));
    }
  }
  expect(seen.size).toBeGreaterThanOrEqual(4);
  await expect(counter).toContainText(`= ${seen.size} solutions`);
});

test('the link to a staircase of millions opens one', async ({ page }) => {
  await page.getByRole('link', { name: 'millions of queens' }).click();
  await expect(page.getByRole('status')).toContainText('Placed by formula');
});

test('the page is accessible, fits a narrow screen, and prints without its controls', async ({
  page,
}) => {
  await page.getByRole('link', { name: 'Questions' }).click();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Questions' })).toBeInViewport();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expect(page.getByRole('textbox')).toHaveCount(0);
});

test('hill climbing goes from the board of 17 pairs to a local minimum', async ({ page }) => {
  const lesson = section(page, 'Local search');
  await expect(lesson).toContainText('17 attacking pairs');
  await expect(lesson.locator('.pair-counts .best')).toHaveText(Array(8).fill('12'));
  for (let move = 0; move < 5; move++) await button(lesson, 'Make a best move').click();
  await expect(lesson).toContainText('1 attacking pair. No move leaves fewer');
  await button(lesson, 'Climb again').click();
  await expect(lesson).toContainText('17 attacking pairs');
});
