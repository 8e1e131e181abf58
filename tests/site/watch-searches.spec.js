import { readFileSync } from 'node:fs';
import { button, expect, expectAccessible, test } from './site.js';
import { choose, panel, sentence } from './watch.js';

test('a backjump shows on the board, in the conflict sets and in the tree', async ({ page }) => {
  await page.goto('#/watch?n=8&algorithm=backjumping&step=47&panels=sentence.code.tree.blame');
  const sets = panel(page, 'Conflict sets');
  await expect(page.locator('.blame text')).toHaveText('a8 e6 c7 b5 e6 a8 c7 e6'.split(' '));
  await expect(page.locator('.blame .jump')).toBeVisible();
  await expect(sets.locator('[aria-current]')).toHaveText(/^Row 3\s*{a8, c7, e6, b5}/);
  await expect(sets.getByRole('row', { name: /Row 4/ })).toContainText('jumped over');
  await expect(panel(page, 'Nodes').locator('.tree-jump')).toHaveCount(1);
  await expectAccessible(page);
  await button(page, 'Step forward').click();
  await expect(panel(page, 'Code').locator('code[aria-current]')).toContainText('jump over her');
  await button(page, 'Step forward').click();
  await expect(sets.locator('[aria-current]')).toHaveText(/^Row 5\s*{a8, c7, e6}/);
  await expect(page.locator('.blame .jump')).toHaveCount(0);
});

test('the set of the dead end stays on show for the whole of its jump', async ({ page }) => {
  await page.goto('#/watch?n=6&algorithm=backjumping&step=44&panels=blame');
  const deadEnd = panel(page, 'Conflict sets').getByRole('row', { name: /Row 1/ });
  for (const set of ['{a6, c5, e4, b3} dead end', '{a6, c5, e4, b3} dead end', '']) {
    await expect(deadEnd.getByRole('cell').last()).toHaveText(set);
    await button(page, 'Step forward').click();
  }
});

test('hill climbing scores every move, and a thousand runs can be cancelled', async ({ page }) => {
  await page.goto('#/watch?n=8&algorithm=hill-climbing&step=9&panels=sentence.trials');
  await expect(page.locator('.pair-counts text')).toHaveCount(56);
  await expect(page.locator('.pair-counts .best')).toHaveText(['3', '3']);
  await expect(sentence(page)).toContainText('The 2 best each leave 3 attacking pairs');
  const runs = panel(page, '1,000 runs');
  await button(runs, 'Run 1,000 times').click();
  await expect(runs.locator('.summary')).toContainText(
    /^1[2-6](\.\d)?% succeeded: \d+ of 1,000 runs/,
  );
  const counts = await runs.getByRole('cell').allTextContents();
  expect(counts.reduce((sum, count) => sum + Number(count), 0)).toBe(1000);
  await expectAccessible(page);

  await page.goto('#/watch?n=64&algorithm=annealing&panels=trials');
  await button(runs, 'Run 1,000 times').click();
  await expect(runs.getByRole('table')).toBeVisible();
  await expect(runs.getByRole('progressbar')).toBeVisible();
  await button(runs, 'Cancel').click();
  await expect(runs.locator('.summary')).toContainText(/^Cancelled\..* of \d+ runs?\./);
});

test('Export saves a range, and says why when it will not', async ({ page }) => {
  await page.goto('#/watch?n=8&algorithm=backjumping&compare=annealing&step=47');
  await button(page, 'Export a handout').click();
  const dialog = page.getByRole('dialog', { name: 'Export' });
  async function saved() {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(dialog, 'Download').click(),
    ]);
    return [file.suggestedFilename(), readFileSync(await file.path(), 'utf8')];
  }
  expect(await saved()).toEqual([
    'backjumping-8-steps-47-58.svg',
    expect.stringMatching(/^<svg .*Row 3 has no/s),
  ]);
  await dialog.getByLabel('To step').fill('900');
  await dialog.getByLabel('To step').press('Enter');
  await expect(dialog.getByRole('status')).toContainText('at most 120 steps');
  await expectAccessible(page);
  await choose(dialog, 'Format', 'Sentences (text)');
  expect((await saved())[1].match(/^\d+\. /gm)).toHaveLength(854);
  await choose(dialog, 'Search', 'Simulated annealing');
  await choose(dialog, 'Format', 'Search tree (SVG)');
  await button(dialog, 'Download').click();
  await expect(dialog.getByRole('status')).toContainText('no tree');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Export a handout')).toBeFocused();
});
