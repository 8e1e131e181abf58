import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { host } from '../support/host.js';
import { EASY, REGIONS } from '../support/puzzles.js';
import { elementsOf, stepOf, test } from './element.js';
import { clickAll, expectSquares } from './play.js';
import { button, cell, expect, expectAccessible, SITE_FOLDER } from './site.js';
import { timeline } from './watch.js';

let site;
test.beforeAll(async () => {
  site = await host(SITE_FOLDER);
});
test.afterAll(() => site.close());

/** A page on the disk, to which the site is another origin. */
async function openOwnPage(page, html) {
  const path = test.info().outputPath('page.html');
  writeFileSync(path, `<!doctype html><title>Notes</title>${html}`);
  await page.goto(pathToFileURL(path).href);
}

/** Play and the Lab's editor fold the button away. */
async function pressEmbed(page) {
  await page.locator('main[aria-busy=false]').getByRole('grid').first().waitFor();
  const folds = page.locator('details:not([open]) > summary');
  for (const fold of await folds.getByText(/Share and print|Copy or save/).all())
    await fold.click();
  await button(page, 'Embed').first().click();
}

async function snippetsAt(page, address = '') {
  await pressEmbed(page);
  await page.getByRole('dialog').getByLabel('Public address of the site').fill(address);
  const texts = ['element', 'iframe'].map((name) => page.getByLabel(`As an ${name}`).inputValue());
  return Promise.all(texts);
}

test("snippets show a view's present moment on another site", async ({ page }) => {
  const moments = [
    [EASY.link, () => cell(page, 'c4').click()],
    ['#/watch?n=6&algorithm=forward-checking&step=20', () => button(page, 'Step forward').click()],
    ['#/solutions?n=7&rules=torus&solution=3'],
    [
      REGIONS.link.replace('play', 'lab'),
      () =>
        button(page, 'Solve')
          .click()
          .then(() => button(page, 'Next solution').waitFor()),
    ],
  ];
  const queensIn = (board) =>
    board
      .getByRole('gridcell', { name: /, (given )?queen/ })
      .evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel.split(',')[0]));
  const shown = [];
  for (const [address, act] of moments) {
    await page.goto('about:blank');
    await page.goto(site.address + address);
    await act?.();
    const boards = page.getByRole(
      'grid',
      address.includes('solutions') ? { name: 'The chosen' } : {},
    );
    await boards.first().waitFor();
    shown.push({
      queens: await queensIn(boards.first()),
      snippets: await snippetsAt(page, site.address),
    });
  }
  await expectAccessible(page);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy the iframe').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(shown.at(-1).snippets[1]);

  await openOwnPage(page, shown.flatMap(({ snippets }) => snippets).join(''));
  for (const [index, { queens }] of shown.entries()) {
    expect(queens).not.toEqual([]);
    for (const copy of [
      page.locator('n-queens').nth(index),
      page.locator('iframe').nth(index).contentFrame(),
    ]) {
      await expect.poll(() => queensIn(copy)).toEqual(queens);
      await expect(copy.getByRole('alert')).toBeEmpty();
    }
  }
  expect(await stepOf(page.locator('n-queens[view=watch]'))).toBe(21);
});

test('Solutions embeds a search of its filter, at the solution on show', async ({ page }) => {
  await page.goto(`${site.address}#/solutions?n=8&q=e4&b=a2`);
  const squares = await page.locator('.notations pre').nth(1).innerText();
  const [element] = await snippetsAt(page, site.address);
  await expect(page.getByLabel('As a link')).toHaveValue(/\/path\/#\/watch\?n=8&q=e4&b=a2&/);
  await openOwnPage(page, element);
  await expect(cell(page, 'e4')).toHaveAccessibleName(/given queen/);
  await expect(cell(page, 'a2')).toHaveAccessibleName(/blocked/);
  for (const name of squares.match(/[a-h]\d/g))
    await expect(cell(page, name)).toHaveAccessibleName(/, (given )?queen/);
});

test('the one-file page asks where the site is, and remembers', async ({ page }) => {
  await page.goto(`${pathToFileURL(join(SITE_FOLDER, 'nqueens.html'))}#/play?n=5`);
  expect((await snippetsAt(page))[0]).toContain('<script src="element.js"');
  await page.getByRole('dialog').getByLabel('Public address').fill('example.org/queens');
  await page.reload();
  await pressEmbed(page);
  await expect(page.getByLabel('As an iframe')).toHaveValue(
    /"https:\/\/example.org\/queens\/embed.html#\/play\?n=5"/,
  );
});

test('a sandboxed frame is usable from 320 by 320, and Escape leaves it', async ({ page }) => {
  await openOwnPage(
    page,
    `<iframe sandbox="allow-scripts" style="border: 0" src="${site.address}embed.html#/board?style=display:none"></iframe>
     <script>keys = []; onkeydown = ({ key }) => keys.push(key)</script>`,
  );
  const [outer, frame] = [page.locator('iframe'), page.frameLocator('iframe')];
  await expect(frame.getByRole('grid')).toBeVisible();
  const views = [
    ['watch?n=8&step=9', ['Play', 'Step forward']],
    [REGIONS.link.slice(2), ['Hint', 'Undo']],
    ['play?n=4', ['Hint', 'Undo']],
  ];
  for (const [address, buttons] of views) {
    await outer.evaluate((iframe, hash) => {
      iframe.src = iframe.src.replace(/#.*/, `#/${hash}`);
    }, address);
    for (const [width, height] of [
      [940, 560],
      [320, 544],
      [640, 320],
      [400, 400],
      [320, 320],
    ]) {
      await outer.evaluate((iframe, size) => Object.assign(iframe, size), { width, height });
      await expect(async () => {
        const parts = [frame.getByRole('grid'), ...buttons.map((name) => button(frame, name))];
        const tools = await frame.getByRole('radio', { name: 'Cross' }).all();
        for (const part of [...parts, ...tools, frame.getByRole('status')]) {
          await expect(part).toBeInViewport({ ratio: 0.99, timeout: 1000 });
        }
        const [board, ...controls] = await Promise.all(parts.map((part) => part.boundingBox()));
        expect(board.width).toBeGreaterThanOrEqual(140);
        for (const control of controls) expect(control.width).toBeGreaterThanOrEqual(24);
      }, `${address} at ${width} by ${height}`).toPass({ timeout: 20_000 });
    }
  }
  await clickAll(frame, 'b4 d3 a2 c1');
  await expect(frame.getByRole('status')).toContainText('Solved');
  for (const key of ['PageUp', 'Escape']) await page.keyboard.press(key);
  await expect(outer).not.toBeFocused();
  await page.keyboard.press('PageDown');
  expect(await page.evaluate(() => keys)).toEqual(['PageDown']);
});

const example = (name) => new URL(`../../examples/${name}.html`, import.meta.url).href;

test('the course page works from the disk', async ({ page }) => {
  await page.goto(example('course'));
  const [search, game] = elementsOf(page);
  await button(page, 'Go to step 20').click();
  await button(search, 'Step forward').click();
  await expect(page.locator('#search-result')).toContainText('By step 21');
  await clickAll(game, 'a6 c1 e8 f2 g7 h3');
  await expect(page.locator('#game-result')).toContainText('4, 6, 0, 3, 1, 7, 5, 2');
  const exercise = page.locator('#exercise');
  await cell(exercise, 'a5').click();
  for (let question = 1; question < 5; question++) {
    await button(exercise, 'Next').click();
    await button(exercise, 'Show me').click();
  }
  await expect(page.locator('#exercise-result')).toHaveText('You got 1 of 5.');
  await expectAccessible(page);
});

test('so does the deck, which scales its slides', async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await page.goto(example('slides'));
  const [search, game] = elementsOf(page);
  await page.keyboard.press('PageDown');
  await cell(game, 'e1').click();
  await cell(game, 'e1').dragTo(cell(game, 'd4'));
  await expectSquares(game, 'queen', 'd4');
  for (const key of ['ArrowRight', 'Escape', 'ArrowRight']) await page.keyboard.press(key);
  await expect(page.locator('#place')).toHaveText('3 of 4');
  await search.getByRole('status').click();
  await page.keyboard.press('PageDown');
  await expect(timeline(search)).toHaveValue('3');
  await expect(page.locator('#place')).toHaveText('3 of 4');
});
