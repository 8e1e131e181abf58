import { readFileSync } from 'node:fs';
import { figures, solutionsOfEight } from '../support/reference.js';
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  LAPTOP,
  PHONE,
  test,
} from './site.js';

const heading = (page) => page.getByRole('heading', { level: 1 });
const chosenTitle = (page) => page.getByRole('heading', { level: 2 });
const gallery = (page) => page.getByRole('listbox');
const options = (page) => gallery(page).getByRole('option');
const digits = (page) => page.locator('.notations pre').first();
const filterSquare = (page, name) =>
  page
    .getByRole('grid', { name: 'Filter' })
    .getByRole('gridcell', { name: new RegExp(`^${name}\\b`) });

async function unfoldTools(page) {
  const summary = page.locator('summary', { hasText: 'and download' });
  if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.click();
}

async function find(page, text) {
  await unfoldTools(page);
  await page.getByLabel('Find a position').fill(text);
  await button(page, 'Find').click();
}

async function downloaded(page, name) {
  await unfoldTools(page);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

test('the gallery numbers the 92 in order, and marks the 12', { tag: '@main' }, async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 3400 });
  await page.goto('#/solutions');
  await expect(heading(page)).toHaveText('92 solutions');
  await expect(options(page)).toHaveCount(92);
  const labels = () => options(page).evaluateAll((all) => all.map((option) => option.ariaLabel));
  const expected = solutionsOfEight.map(
    (name, index) => `${index + 1}${name in figures.classSizesOfEight ? ' unique' : ''}: ${name}`,
  );
  expect(await labels()).toEqual(expected);
  await page.getByLabel('Unique', { exact: true }).check();
  await expect.poll(labels).toEqual(expected.filter((label) => label.includes('unique')));
});

test('squares filter the list, and Back undoes that', async ({ page }) => {
  await page.goto('#/solutions');
  await button(page, 'A queen in a corner').click();
  await expect(heading(page)).toHaveText(`${figures.withAQueenInACorner} of the 92 solutions`);
  await button(page, 'Clear the squares').click();
  await filterSquare(page, 'b4').click();
  await filterSquare(page, 'd5').click();
  await expect(options(page)).toHaveCount(2);
  await filterSquare(page, 'b1').click();
  await expect(page.getByText('No solution fits')).toBeVisible();
  await page.goBack();
  await expect(heading(page)).toHaveText('2 of the 92 solutions');
});

test('a position is found in any notation', async ({ page }) => {
  await page.goto('#/solutions');
  await find(page, 'a3, b5, c2, d8, e1, f7, g4 and h6');
  await expect(chosenTitle(page)).toHaveText(
    `Solution ${solutionsOfEight.indexOf('35281746') + 1} of 92`,
  );
  await find(page, '36');
  await expect(options(page)).toHaveCount(
    solutionsOfEight.filter((name) => name.startsWith('36')).length,
  );
  await find(page, 'a1 h8');
  await expect(page.getByText('h8 and a1 attack each other')).toBeVisible();
  await find(page, '[2, 0, 3, 1]');
  await expect(chosenTitle(page)).toHaveText('Solution 2 of 2');
});

test('picking an image turns the board into it', async ({ page }) => {
  await page.goto('#/solutions');
  const images = page.getByRole('list', { name: 'Turns and mirrors' }).getByRole('button');
  for (const [index, image] of Object.values(figures.imagesOf15863724).entries()) {
    await gallery(page).press('Home');
    await expect(digits(page)).toHaveText('15863724');
    await images.nth(index).click();
    await expect(digits(page)).toHaveText(image);
  }
});

test('among the unique ones, a turn says where it came from', async ({ page }) => {
  await page.goto('#/solutions?n=8&kind=unique');
  await button(page, 'Right turn').click();
  await expect(chosenTitle(page)).toContainText('Right turn of 1');
  await expect(gallery(page).getByRole('option', { selected: true })).toContainText(/^1 unique/);
});

test('images that coincide say so', async ({ page }) => {
  await page.goto(`#/solutions?n=8&solution=${solutionsOfEight.indexOf('35281746') + 1}`);
  await expect(page.locator('.same-as')).toHaveCount(4);
  await expect(
    page.getByText('only 4 members. That is why 12 classes make 92 and not 96'),
  ).toBeVisible();
});

test('the search is watched to the chosen solution', async ({ page }) => {
  await page.goto('#/solutions?n=8&solution=92');
  await page.getByRole('link', { name: 'Watch the search find this one' }).click();
  await expect(button(page, 'Pause')).toBeVisible();
  await page.getByRole('slider', { name: 'Speed' }).fill('8');
  await expect(page.getByRole('status')).toContainText('Solution 92');
  await expect(button(page, 'Play')).toBeVisible();
  for (const [col, rank] of [...solutionsOfEight[91]].entries()) {
    await expect(
      page.getByRole('gridcell', { name: `${'abcdefgh'[col]}${rank}, queen` }),
    ).toBeVisible();
  }
});

test('the list downloads as it is filtered', async ({ page }) => {
  await page.goto('#/solutions?q=h4.a1');
  expect(await downloaded(page, 'Text')).toBe('15863724\n');
});

test('other rules have their own list, with turns but nothing unique', async ({ page }) => {
  await page.goto('#/solutions?kind=unique');
  await page.getByLabel('Rules').selectOption('torus');
  await button(page, 'Go to a size that has some').click();
  await expect(heading(page)).toHaveText('88 solutions');
  await expect(page).toHaveURL(/#\/solutions\?n=11&rules=torus$/);
  await expect(page.getByText(/unique/i)).toHaveCount(0);
  await button(page, 'Right turn').click();
  await expect(chosenTitle(page)).toContainText('Right turn of 1');
  await expect(page.getByRole('link', { name: 'Watch the search' })).toHaveAttribute(
    'href',
    /rules=torus/,
  );
  await page.goto('#/solutions?n=10&rules=superqueens&solution=5');
  await expect(page.getByRole('alert')).toContainText('has 4 solutions');
  await expect(chosenTitle(page)).toHaveText('Solution 1 of 4');
});

for (const viewport of [LAPTOP, PHONE]) {
  test(`size 14 draws a screenful, and reaches its end at ${viewport.width} pixels`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto('#/solutions?n=14');
    await expect(options(page).first()).toBeVisible();
    await expect(gallery(page)).toHaveAttribute('aria-busy', 'false');
    await gallery(page).press('End');
    await expect(chosenTitle(page)).toHaveText('Solution 365,596 of 365,596');
    await expect(page.getByRole('option', { name: /^365,596/ })).toBeInViewport({ ratio: 0.9 });
    expect(await options(page).count()).toBeLessThan(60);
  });
}

test('sizes with no solution, or one, have something to say', async ({ page }) => {
  await page.goto('#/solutions?n=3');
  await expect(page.getByText('two of them attack each other')).toBeVisible();
  await page.getByLabel('Board size').selectOption('1');
  await expect(chosenTitle(page)).toHaveText('Solution 1 of 1');
});

test('the view is accessible, and fits a narrow screen', async ({ page }) => {
  await page.goto('#/solutions?n=6');
  await expect(options(page)).toHaveCount(4);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('Unique shows the classes of the solutions that fit', async ({ page }) => {
  await page.goto('#/solutions?n=8&q=b4.d5');
  await page.getByRole('radio', { name: 'Unique' }).check();
  await expect(page.getByRole('heading', { name: '2 of the 12 unique solutions' })).toBeVisible();
  await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(2);
  await expect(page.getByRole('listbox').getByRole('option').first()).toHaveAttribute(
    'aria-selected',
    'true',
  );
});
