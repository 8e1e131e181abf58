import { button, cell, copiedLink, expect, expectAccessible, PHONE, test } from './site.js';
import { choose, sentence, timeline } from './watch.js';

test('an exercise is set, shared, and done by mouse and keyboard', async ({
  page,
  siteAddress,
}) => {
  await page.goto('#/watch?n=4&algorithm=forward-checking&step=1&panels=sentence.tree.free');
  await button(page, 'Predict').click();
  await button(page, 'Set for a class').click();
  await choose(page, 'Questions', '3');
  await page.getByLabel('Which queen attacks').uncheck();
  await page.getByLabel('Where it goes back to').uncheck();
  const link = await copiedLink(page, 'Copy a link to this exercise', siteAddress);
  expect(link).toMatch(/&step=1&predict=3&ask=place.prune$/);

  await page.goto('#/lab');
  await page.goto(link);
  await expect(sentence(page)).toHaveText('Where does the next queen go?');
  await expect(timeline(page)).toHaveCount(0);
  await expect(page.getByRole('region')).toHaveCount(0);
  await expect(page.getByRole('gridcell', { name: /attacked|ruled out/ })).toHaveCount(0);
  await cell(page, 'b3').dblclick();
  await expect(sentence(page)).toContainText('No. The queen on a4 attacks b3');
  await cell(page, 'c3').click();
  await page.keyboard.press('PageUp');
  await expect(page.getByText('Question 1 of 3, 0 right')).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(sentence(page)).toContainText('Which free squares does the queen on c3 rule out?');
  await cell(page, 'b2').click();
  for (const key of ['ArrowRight', 'ArrowRight', 'Space', 'ArrowDown', 'ArrowLeft', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expect(cell(page, 'c1')).toHaveAccessibleName('c1, crossed out');
  await page.keyboard.press('n');
  await expect(sentence(page)).toContainText('Right.');
  await button(page, 'Next').dblclick();
  await expect(sentence(page)).toContainText('The queen on c3 has been taken back.');
  await expect(cell(page, 'c1')).toBeFocused();
  await cell(page, 'd3').press('Enter');
  await page.keyboard.press('PageDown');
  await expect(sentence(page)).toHaveText('Score: 2 of 3.');
  await button(page, 'Leave Predict').click();
  await expect(timeline(page)).toBeVisible();
  await page.goBack();
  await expect(sentence(page)).toHaveText('Score: 2 of 3.');
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, colorScheme: 'dark' });

  test('a local search is asked about without its numbers, and answered by touch', async ({
    page,
  }) => {
    await page.goto('#/watch?n=8&algorithm=min-conflicts&seed=2&predict=1&panels=conflicts');
    await expect(sentence(page)).toContainText('The queen on f7 is picked');
    await expect(page.locator('.board svg text, .board .ray, .piece.clash, .chart')).toHaveCount(0);
    await cell(page, 'b7').tap();
    await cell(page, 'b7').tap();
    await expect(sentence(page)).toContainText(/^Right\..*chance took h7/);
    await expectAccessible(page);
    await button(page, 'Finish').tap();
    await expect(sentence(page)).toHaveText('Score: 1 of 1.');
  });
});

test('an exercise that its search cannot fill says so when it is set', async ({ page }) => {
  await page.goto('#/watch?n=4&algorithm=forward-checking&predict=2&ask=back');
  await button(page, 'Set for a class').click();
  await expect(page.locator('.shortfall')).toBeEmpty();
  await choose(page, 'Questions', '12');
  const [, total] = (await page.locator('.tally').textContent()).match(/of (\d+)/);
  await expect(page.getByText(`the exercise has ${total} and not 12`)).toBeInViewport();
});

test('Back does not reopen a question whose answer was stepped to', async ({ page }) => {
  await page.goto('#/watch?n=8&step=2&predict=3');
  await button(page, 'Leave Predict').click();
  await button(page, 'Step forward').click();
  await page.reload();
  await page.goBack();
  await expect(page.getByText('Question 2 of 3, 0 right')).toBeVisible();
  await expect(page.getByText('so it earns no point')).toBeVisible();
});
