import { recursiveSteps } from '../support/recursive-steps.js';
import {
  button,
  cell,
  copiedLink,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  LAPTOP,
  openView,
  PHONE,
  test,
} from './site.js';
import { choose, figure, panel, sentence, timeline } from './watch.js';

test('it opens in mid-search, and playing solves 8 queens', { tag: '@main' }, async ({ page }) => {
  await page.goto('#/watch');
  await expect(sentence(page)).toContainText('Press Play');
  await expect(page.getByRole('gridcell', { name: /, queen/ })).toHaveCount(7);
  await expect(timeline(page)).toHaveAttribute('max', '1963');
  await page.getByRole('slider', { name: 'Speed' }).fill('10');
  await button(page, 'Play').click();
  await expect(sentence(page)).toContainText('Solved');
  await expect(page.getByRole('gridcell', { name: /, queen/ })).toHaveCount(8);
  await expect(figure(page, 'Placements')).toHaveText('113');
  await expect(figure(page, 'Solutions found')).toHaveText('1 of 92');
  await expect(page).toHaveURL(/#\/watch\?n=8&panels=sentence.tree&step=1963$/);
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

test('settings change the search, and Back undoes them', async ({ page }) => {
  await page.goto('#/watch?n=8');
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

test('Back keeps the speed, the stride and the full screen, which ends with the view', async ({
  page,
}) => {
  await page.goto('#/lab');
  await openView(page, 'Watch');
  await choose(page, 'Board size', '6');
  await page.getByRole('slider', { name: 'Speed' }).fill('7');
  await choose(page, 'Move by', 'placement');
  await button(page, 'Full screen').click();
  await page.goBack();
  await expect(page.getByLabel('Board size')).toHaveValue('8');
  await expect(button(page, 'Leave full screen')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('navigation', { name: 'Views' })).toBeVisible();
  await page.goForward();
  await page.reload();
  await expect(page.getByText('60 steps a second')).toBeVisible();
  await expect(page.getByLabel('Move by')).toHaveValue('placement');
});

test('each control of the player does its job', async ({ page }) => {
  await page.goto('#/watch?n=8&q=b4.d5&b=a1&order=columns&until=all&step=2');
  await expect(cell(page, 'd5')).toHaveAccessibleName('d5, given queen');
  await expect(figure(page, 'Solutions found')).toHaveText('0 of 2');
  await choose(page, 'Board size', '4');
  await expect(page).toHaveURL(/n=4&q=b4&b=a1&/);
  await button(page, 'Clear the board').click();
  const steps = [...recursiveSteps(4)];
  const ticks = steps.map(({ type }, index) =>
    type === 'solution' ? `M${Math.round((1000 * (index + 1)) / steps.length)} 0v1` : '',
  );
  await expect(page.locator('.solution-marks path')).toHaveAttribute('d', ticks.join(''));
  await choose(page, 'Move by', 'solution');
  await button(page, 'Step forward').click();
  await expect(timeline(page)).toHaveValue('61');
  await page.getByRole('slider', { name: 'Speed' }).fill('8');
  await button(page, 'Play backwards').click();
  await expect(timeline(page)).toHaveValue('0');
  await expect(button(page, 'Play')).toBeVisible();
});

test('the rules are chosen, drawn, listed and kept in the address', async ({ page }) => {
  await page.goto('#/watch?n=5&b=c4.d4&panels=sentence.code');
  await choose(page, 'Rules', 'torus');
  await timeline(page).fill('12');
  await expect(page).toHaveURL(/rules=torus.*step=12$/);
  await expect(sentence(page)).toContainText('attacks e4 along the diagonal that wraps');
  await expect(page.locator('.board .ray > g')).toHaveCount(2);
  await expect(panel(page, 'Code')).toContainText('across + down == n');
  await button(page, 'Clear the board').click();
  await expect(figure(page, 'Solutions found')).toHaveText('0 of 10');
  await choose(page, 'Rules', 'superqueens');
  await expect(panel(page, 'Code')).toContainText("a knight's move");
  await page.goBack();
  await expect(page.getByLabel('Rules')).toHaveValue('torus');
});

test('a board of regions is searched, with its regions named', async ({ page }) => {
  await page.goto('#/watch?n=6&regions=AAABBB.ABBBCC.ADDEEC.FFDDEC.FEEEEC.FCCCCC');
  await page.getByLabel('On', { exact: true }).check();
  await expect(page.locator('.board .regions text')).toHaveCount(36);
  await button(page, 'Go to the end').click();
  await expect(cell(page, 'b6')).toHaveAccessibleName(/^b6, \w+ region \(A\), queen$/);
  await expect(figure(page, 'Solutions found')).toHaveText('1 of 1');
  await expectAccessible(page);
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

test('the address follows a search that is playing', async ({ page }) => {
  await page.goto('#/watch?n=12&until=all&step=500');
  await button(page, 'Play').click();
  await expect(page).not.toHaveURL(/step=500$/);
  await expect(button(page, 'Pause')).toBeVisible();
  const seen = Number(await timeline(page).inputValue());
  await openView(page, 'Lab');
  await page.goBack();
  expect(Number(await timeline(page).inputValue())).toBeGreaterThanOrEqual(seen);
});

test('arrow keys walk the board', async ({ page }) => {
  await page.goto('#/watch?n=8');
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
    for (const part of [
      page.getByRole('grid'),
      sentence(page),
      button(page, 'Play'),
      timeline(page),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}

test('a step can be typed, and shared as a link', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/watch?n=8');
  const field = page.getByRole('textbox', { name: 'Step number' });
  await field.fill('1.5');
  await field.press('Enter');
  await expect(page.locator('.number-form').getByRole('alert')).toContainText('whole number');
  await field.fill(' 1,499 ');
  await field.press('Enter');
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('ArrowRight');
  await page.getByLabel('(row, column) from 0').check();
  await expect(sentence(page)).toHaveText(
    'No: the queen on (2, 1) attacks (6, 5) along the diagonal.',
  );
  const link = 'https://example.org/queens/#/watch?n=8&naming=index&step=1500';
  expect(await copiedLink(page, 'Copy a link to this step', 'example.org/queens')).toBe(link);
  await page.reload();
  await page.evaluate(() => navigator.clipboard.writeText(''));
  expect(await copiedLink(page, 'Copy a link to this step')).toBe(link);
});

test('after an arrow key has been held, the address has the step', async ({ page }) => {
  await page.goto('#/watch?n=8');
  await page.evaluate(async () => {
    for (let count = 0; count < 400; count++) {
      const press = { key: 'ArrowRight', bubbles: true, repeat: count > 0 };
      document.body.dispatchEvent(new KeyboardEvent('keydown', press));
      await new Promise(requestAnimationFrame);
    }
  });
  await expect(timeline(page)).toHaveValue('400');
  await expect(page).toHaveURL(/step=400$/);
});

test('the way to a far solution shows progress, and can be cancelled', async ({ page }) => {
  await page.goto('#/watch?n=18&order=columns&until=all&solution=600000000');
  await expect(page.getByText('Going to solution 600,000,000')).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /\d/);
  await button(page, 'Cancel').click();
  await expect(page).toHaveURL(/until=all&step=\d+$/);
});

test('squares are set up by clicking, before a run only', async ({ page }) => {
  await page.goto('#/watch?n=8');
  for (const name of ['b4', 'd5', 'a1', 'a1', 'h1', 'h1', 'h1']) await cell(page, name).click();
  await expect(page).toHaveURL(/n=8&q=b4.d5&b=a1$/);
  await expect(figure(page, 'Solutions found')).toHaveText('0 of 2');
  await button(page, 'Go to the end').click();
  await cell(page, 'h1').click();
  await expect(sentence(page)).toContainText('Solved');
  await button(page, 'Clear the board').click();
  await expect(page).toHaveURL(/n=8$/);
  await page.goto('#/watch?n=30');
  await expect(figure(page, 'Solutions found')).toHaveText('0 (total unknown)');
});

test('a clicker and the keys work, whatever was clicked last', async ({ page }) => {
  await page.goto('#/watch?n=8');
  await page.keyboard.press('PageDown');
  await expect(timeline(page)).toHaveValue('1');
  await page.getByLabel('All solutions').check();
  for (const key of [
    'PageDown',
    'PageDown',
    'ArrowRight',
    'ArrowRight',
    'PageUp',
    'ArrowLeft',
    'ArrowUp',
  ]) {
    await page.keyboard.press(key);
  }
  await expect(page).toHaveURL(/until=all&step=2$/);
  await expect(page.getByText('15 steps a second')).toBeVisible();

  const typeSize = () =>
    sentence(page).evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
  const usualSize = await typeSize();
  await button(page, 'Full screen').click();
  await expect(page.getByRole('navigation')).toBeHidden();
  expect(await typeSize()).toBeGreaterThan(1.3 * usualSize);
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeInViewport();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Page Down');
  await button(page, 'Close').click();
  await button(page, 'Leave full screen').click();
  await expect(page.getByRole('navigation')).toBeVisible();
});

test('Space presses a button that was reached by Tab', async ({ page }) => {
  await page.goto('#/watch?n=8');
  await button(page, 'Play').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(page).toHaveURL(/step=1$/);
});

test('printing gives the step on show, with its sentence across the page', async ({ page }) => {
  await page.goto('#/watch');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('button:visible')).toHaveCount(0);
  const [board, words] = await Promise.all(
    [page.getByRole('grid'), sentence(page)].map((part) => part.boundingBox()),
  );
  expect(words.y).toBeGreaterThan(board.y + board.height);
});
