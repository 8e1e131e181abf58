import { button, expect, expectAccessible, LAPTOP, test } from './site.js';
import { panel, sentence, timeline } from './watch.js';

const WHOLE = { ratio: 0.99 };
const litLines = (page) => page.locator('.code-panel code[aria-current]');
const sizeOf = (text) => text.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));

/** Waits for the player to follow the window. */
async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.evaluate(async () => {
    for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
    scrollTo(0, 0);
  });
}

test('at every size, the first screen is whole, and a panel moves no control', async ({ page }) => {
  await page.goto('#/watch?n=8&step=600');
  await page.getByRole('button', { name: /^Panels/ }).click();
  const controls = [
    page.getByLabel('Method'),
    button(page, 'Predict'),
    button(page, 'Play'),
    timeline(page),
  ];
  const boxes = () =>
    Promise.all([...controls, button(page, 'Code')].map((it) => it.boundingBox()));
  for (const [width, height] of [
    [375, 629],
    [640, 480],
    [720, 480],
    [820, 1180],
    [940, 560],
    [1366, 768],
  ]) {
    await test.step(`${width} by ${height}`, async () => {
      await resize(page, width, height);
      const before = await boxes();
      for (const [name, part] of [
        ['Tree', panel(page, 'Nodes').locator('[aria-current]')],
        ['Code', litLines(page)],
      ]) {
        await button(page, name).dispatchEvent('click');
        for (const it of [part, page.getByRole('grid'), sentence(page), ...controls]) {
          await expect(it).toBeInViewport(WHOLE);
        }
        expect(await boxes()).toEqual(before);
        await button(page, name).dispatchEvent('click');
      }
    });
  }
  for (const side of [400, 320]) {
    await resize(page, side, side + 60);
    for (const it of [page.getByRole('grid'), sentence(page), ...controls]) {
      await expect(it).toBeInViewport(WHOLE);
    }
    expect((await button(page, 'Play').boundingBox()).width).toBeGreaterThan(70);
  }
});

test('a board of 64 keeps a phone’s width with a panel open', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#/watch?n=64&algorithm=annealing&step=99&panels=sentence.conflicts');
  await expect(page.locator('.chart')).toBeInViewport(WHOLE);
  expect((await page.locator('.board .squares').boundingBox()).width).toBeGreaterThan(330);
});

test('a projector shows both boards and both programs, in large type', async ({ page }) => {
  await page.goto('#/watch?n=8&compare=forward-checking&step=200&panels=sentence.code');
  await button(page, 'Full screen').click();
  for (const side of [0, 1]) {
    await expect(page.getByRole('grid').nth(side)).toBeInViewport(WHOLE);
    await expect(litLines(page).nth(side)).toBeInViewport(WHOLE);
    expect(await sizeOf(litLines(page).nth(side))).toBeGreaterThanOrEqual(18);
  }
});

test('a long sentence in a comparison is whole, and stays clear of the switches', async ({
  page,
}) => {
  await page.goto('#/watch?n=8&algorithm=backjumping&compare=backtracking&step=188');
  await page.getByLabel('(row, column) from 0').check();
  const long = page.locator('.side .sentence').first();
  await expect(long).toContainText('inherits the rest of the conflict set');
  for (const [width, height] of [
    [390, 844],
    [700, 520],
    [800, 560],
    [940, 560],
    [1366, 768],
  ]) {
    await test.step(`${width} by ${height}`, async () => {
      await resize(page, width, height);
      const [words, footer] = [
        await long.boundingBox(),
        await page.locator('.footer').boundingBox(),
      ];
      expect(words.y + words.height).toBeLessThanOrEqual(footer.y);
      expect(await long.evaluate((it) => it.scrollHeight - it.clientHeight)).toBeLessThanOrEqual(1);
    });
  }
});

test('a low tree shows the ancestors that fit, and names them all', async ({ page }) => {
  await resize(page, 940, 560);
  await page.goto('#/watch?n=8&step=127&panels=sentence.tree');
  const nodes = (name) => panel(page, 'Nodes').getByRole('button', { name });
  await expect(page.locator('.tree-path')).toHaveText('Path: a8 c7 e6 g5 b4 d3 f2');
  await expect(page.locator('.tree-path')).toBeInViewport(WHOLE);
  await expect(nodes(/^f2, on/)).toBeInViewport(WHOLE);

  // After a retreat, the view goes back up.
  await nodes(/^g5, on/).dispatchEvent('click');
  await expect(page.locator('.tree-path')).toHaveText('Path: a8 c7 e6 g5');
  for (const name of [/^a8, on/, /^g5, on/]) await expect(nodes(name)).toBeInViewport(WHOLE);

  await resize(page, 1366, 768);
  await expect(nodes('The start')).toBeInViewport(WHOLE);
  await expect(page.locator('.tree-path')).toHaveCount(0);
});

test('the first screen has few controls, and the rest are lifted up beside the board', async ({
  page,
}) => {
  await page.setViewportSize(LAPTOP);
  await page.goto('#/watch?n=8&algorithm=annealing');
  const controlsInView = () =>
    page
      .locator('main :is(button, select, input)')
      .evaluateAll(
        (all) => all.filter((it) => it.getBoundingClientRect().top < innerHeight).length,
      );
  expect(await controlsInView()).toBeLessThanOrEqual(14);
  for (const label of ['Method', 'Board size'])
    await expect(page.getByLabel(label)).toBeInViewport(WHOLE);
  await button(page, 'More settings').click();
  for (const label of ['Compare with', 'Cooling factor', 'Move by']) {
    await expect(page.getByLabel(label)).toBeInViewport(WHOLE);
  }
  const [board, settings] = await Promise.all(
    ['.board', '.settings'].map((it) => page.locator(it).boundingBox()),
  );
  expect(board.x + board.width).toBeLessThan(settings.x);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Compare with')).not.toBeInViewport();
});

test('a narrow comparison has boards that can be read, its code and its whole table', async ({
  page,
}) => {
  await page.goto('#/watch?n=8&compare=forward-checking&step=40&panels=sentence.code');
  for (const [width, height] of [
    [390, 844],
    [360, 600],
    [360, 420],
  ]) {
    await resize(page, width, height);
    expect((await page.locator('.board').first().boundingBox()).width).toBeGreaterThan(130);
    for (const part of [litLines(page).first(), page.getByRole('row', { name: /^Genetic/ })]) {
      await part.scrollIntoViewIfNeeded();
      await expect(part).toBeInViewport(WHOLE);
    }
    await expect(page.getByRole('row', { name: /^Hill climbing/ })).toBeInViewport(WHOLE);
  }
});
