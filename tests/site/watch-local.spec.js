import { readFileSync } from 'node:fs';
import { load } from 'nqueens-wasm';
import { button, expect, expectAccessible, expectNoSidewaysScroll, LAPTOP, test } from './site.js';
import { choose, panel, sentence } from './watch.js';

const queens = await load();

test.use({ viewport: LAPTOP });

test('the genetic picture shows the population, a child and the chart', async ({ page }) => {
  await page.goto('#/watch');
  await choose(page, 'Method', 'genetic');
  const picture = panel(page, 'Population');
  for (const name of ['generation', 'generation', 'child'])
    await button(picture, `Next ${name}`).click();
  await expect(sentence(page)).toContainText('Child 1 of 40');

  const trace = queens.steps(8, { algorithm: 'genetic' });
  while (trace.state.generation < 1 || trace.state.children.length < 1) trace.next();
  const { population, breeding, children, history } = trace.state;
  const fitnessOf = ({ conflicts }) => `${28 - conflicts}`;
  await expect(picture.getByRole('listitem')).toHaveText(population.map(fitnessOf));
  await expect(picture.getByRole('figure')).toContainText([
    ...breeding.parents.map((place) => `No. ${place + 1}fitness ${fitnessOf(population[place])}`),
    `cut after ${breeding.cut}`,
    `fitness ${fitnessOf(children[0])}`,
  ]);
  await expect(picture.locator('.chart-key')).toContainText(
    `mean ${(28 - history[1].mean).toFixed(1)}`,
  );
  await expect(picture.locator('.chart')).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('a clashing board becomes a start, and its knobs reach the listing, Back and Embed', async ({
  page,
}) => {
  await page.goto('#/watch?q=a4.b3.c2.d5.e4.f3.g2.h3&panels=sentence.code');
  await button(page, 'Use as a start').click();
  await button(page, 'More settings').click();
  const sideways = page.getByLabel('Sideways moves');
  await sideways.fill('2,000,000');
  await sideways.press('Enter');
  await expect(page.locator('.settings').getByRole('alert')).toContainText('from 0 to 1,000,000');
  await sideways.fill('100');
  await sideways.press('Enter');
  await expect(panel(page, 'Code')).toContainText('SIDEWAYS = 100');
  await choose(page, 'Move by', 'placement');
  await page.getByLabel('(row, column) from 0').check();
  await button(page, 'Embed').click();
  await expect(page.getByLabel('As an element')).toHaveValue(
    /start="a4\.b3.*sideways="100".*by="placement" naming="index"/,
  );
  await page.goBack();
  await expect(panel(page, 'Code')).toContainText('SIDEWAYS = 0');
});

test('two settings are run side by side, and saved as CSV', async ({ page }) => {
  await page.goto('#/watch?algorithm=hill-climbing&panels=trials');
  const runs = panel(page, '1,000 runs');
  await choose(runs, 'Beside a second setting', 'hill-climbing');
  await button(runs, 'Run 1,000 times').click();
  await expect(runs.locator('.summary')).toContainText([/^1[2-6](\.\d)?% /, /^9[2-6](\.\d)?% /]);
  await expectAccessible(page);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(runs, 'Download CSV').click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8').match(/^B,hill-climbing,8,/gm)).toHaveLength(1000);

  // A number that is typed takes effect on the way to the button, which must still be pressed.
  await runs.getByLabel('Sideways moves').first().fill('100');
  await button(runs, 'Run 1,000 times').click();
  await expect(runs.locator('.summary').first()).toContainText(/^9[2-6](\.\d)?% /);
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.goBack();
  await expect(runs.locator('.summary')).toContainText([/^9/, /^9/]);
  await page.reload();
  await expect(runs.getByLabel('Sideways moves').last()).toHaveValue('100');
});
