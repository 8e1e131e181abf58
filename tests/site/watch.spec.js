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

const timeline = (page) => page.getByRole('slider', { name: 'Step', exact: true });
const sentence = (page) => page.getByRole('status');
const figure = (page, name) => page.locator('dt', { hasText: name }).locator('+ dd');

test('playing solves 8 queens', async ({ page }) => {
  await page.goto('#/watch');
  await expect(timeline(page)).toHaveAttribute('max', '1963');
  await page.getByRole('slider', { name: 'Speed' }).fill('10');
  await button(page, 'Play').click();
  await expect(sentence(page)).toContainText('Solved');
  await expect(page.getByRole('gridcell', { name: /, queen/ })).toHaveCount(8);
  await expect(figure(page, 'Placements')).toHaveText('113');
  await expect(figure(page, 'Solutions found')).toHaveText('1 of 92');
  await expect(page).toHaveURL(/#\/watch\?n=8&step=1963$/);
});

test('steps go forwards and back, each with its sentence', async ({ page }) => {
  await page.goto('#/watch?n=4');
  for (let step = 0; step < 4; step++) await button(page, 'Step forward').click();
  await expect(sentence(page)).toHaveText('No: the queen on a4 attacks a3 along the column.');
  await expect(cell(page, 'b3')).toHaveAccessibleName('b3, attacked by a4');
  await button(page, 'Step back').click();
  await expect(sentence(page)).toContainText('Try a3');
  await timeline(page).fill('61');
  await expect(cell(page, 'b4')).toHaveAccessibleName('b4, queen');
  await button(page, 'Reset').click();
  await expect(timeline(page)).toHaveValue('0');
});

test('pause holds the search still', async ({ page }) => {
  await page.goto('#/watch');
  await button(page, 'Play').click();
  await expect(timeline(page)).not.toHaveValue('0');
  await button(page, 'Pause').click();
  const index = await timeline(page).inputValue();
  await page.waitForTimeout(500);
  await expect(timeline(page)).toHaveValue(index);
});

test('settings change the search, and Back undoes them', async ({ page }) => {
  await page.goto('#/watch');
  await page.getByLabel('Column by column').check();
  await page.getByLabel('All solutions').check();
  await button(page, 'Step forward').click();
  await expect(sentence(page)).toContainText('Try a1');
  await button(page, 'Go to the end').click();
  await expect(timeline(page)).toHaveValue('35553');
  await expect(figure(page, 'Solutions found')).toHaveText('92 of 92');
  await page.goBack();
  await expect(page.getByLabel('First solution')).toBeChecked();
  await expect(page.getByLabel('Column by column')).toBeChecked();
});

for (const size of [2, 3]) {
  test(`size ${size} ends by saying that there is no solution`, async ({ page }) => {
    await page.goto('#/watch');
    await page.getByLabel('Board size').selectOption(String(size));
    await button(page, 'Go to the end').click();
    await expect(sentence(page)).toContainText(`There is no solution for ${size} queens.`);
  });
}

test('a link of format 1 opens its board at its step', async ({ page }) => {
  await page.goto('#/watch?n=8&q=b4.d5&b=a1&order=columns&until=all&step=2');
  await expect(cell(page, 'd5')).toHaveAccessibleName('d5, given queen');
  await expect(sentence(page)).toHaveText('No: a1 is blocked.');
  await expect(figure(page, 'Solutions found')).toHaveText('0 of 2');
});

test('a far step is approached with the page alive, and can be cancelled', async ({ page }) => {
  await page.goto('#/watch?n=32&until=all&step=900000000000');
  await expect(timeline(page)).not.toHaveValue('0');
  await button(page, 'Pause').click();
  await expect(page).not.toHaveURL(/step=900000000000/);
});

test('a damaged address keeps its sound parts, and its text stays text', async ({ page }) => {
  await page.goto('#/watch?n=6&step=<b>7</b>&q=z9');
  await expect(page.getByRole('alert')).toContainText('<b>7</b>');
  await expect(page.getByRole('alert')).toContainText('z9');
  await expect(page.getByRole('gridcell')).toHaveCount(36);
});

test('arrow keys walk the board', async ({ page }) => {
  await page.goto('#/watch');
  await cell(page, 'a8').focus();
  for (const key of ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowDown'])
    await page.keyboard.press(key);
  await expect(cell(page, 'b6')).toBeFocused();
});

for (const [viewport, colorScheme] of [
  [PHONE, 'dark'],
  [LAPTOP, 'light'],
]) {
  test(`the view fits ${viewport.width} pixels, and is accessible in ${colorScheme}`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.goto('#/watch?n=8&step=60');
    for (const part of [page.getByRole('grid'), button(page, 'Play'), timeline(page)]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
