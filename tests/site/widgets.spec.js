import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { host } from '../support/host.js';
import { clickAll, expectSquares, radio } from './play.js';
import { button, cell } from './site.js';
import { choose, panel, sentence, timeline } from './watch.js';

let outDir;
let site;

test.beforeAll(async () => {
  outDir = mkdtempSync(join(tmpdir(), 'nqueens-widgets-'));
  const root = fileURLToPath(new URL('widgets', import.meta.url));
  await build({ root, base: './', configFile: false, logLevel: 'error', build: { outDir } });
  site = await host(outDir);
});

test.afterAll(() => {
  site.close();
  rmSync(outDir, { recursive: true });
});

async function expectNoTraces(page) {
  const traces = await page.evaluate(() => {
    const ids = Array.from(document.querySelectorAll('[id]'), ({ id }) => id);
    return {
      repeatedIds: ids.length - new Set(ids).size,
      hash: location.hash,
      stored: localStorage.length,
      rootStyle: getComputedStyle(document.documentElement).getPropertyValue('--ink'),
    };
  });
  expect(traces).toEqual({ repeatedIds: 0, hash: '', stored: 0, rootStyle: '' });
}

test('players and boards on one page leave each other, and the page, alone', async ({ page }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(site.address);
  const players = ['first', 'second', 'shadowed'].map((name) => panel(page, name));
  const [first, second, shadowed] = players;
  async function expectSteps(...steps) {
    for (const [index, step] of steps.entries()) {
      await expect(timeline(players[index])).toHaveValue(String(step));
    }
  }

  await test.step('keys go to the player that has the focus, or to none', async () => {
    await expect(timeline(shadowed)).toBeVisible();
    await button(page, "The page's own").click();
    await page.keyboard.press('ArrowRight');
    for (const [index, player] of players.entries()) {
      await sentence(player).click();
      for (let press = 0; press <= index; press++) await page.keyboard.press('PageDown');
    }
    await expectSteps(1, 2, 3);
  });

  await test.step('each has its own settings, tastes and clock', async () => {
    await second.getByText('Column by column').click();
    await choose(second, 'Board size', '7');
    await expect(first.getByLabel('Row by row')).toBeChecked();
    await expect(first.getByRole('gridcell')).toHaveCount(16);
    await expect(second.getByRole('gridcell')).toHaveCount(49);
    await shadowed.getByLabel('(row, column) from 0').check();
    await expect(sentence(shadowed)).toContainText('Try (1, 0)');
    await expect(sentence(first)).toContainText('Try a4');
    await button(second, 'Play').click();
    await expect(timeline(second)).not.toHaveValue('0');
    await expect(timeline(first)).toHaveValue('1');
    await page.evaluate(() => removePlayer('second'));
    await button(first, 'Go to the end').click();
    await expect(timeline(first)).toHaveValue('61');
  });

  await test.step('each board has its own queen, rules and focus', async () => {
    const [left, right] = [panel(page, 'left'), panel(page, 'right')];
    await cell(left, 'c3').click();
    await cell(right, 'a1').click();
    await page.keyboard.press('ArrowUp');
    await expect(cell(right, 'a2')).toBeFocused();
    await expect(cell(left, 'c3')).toHaveAttribute('tabindex', '0');
    await expect(cell(left, 'b1')).toHaveAccessibleName('b1');
    await expect(cell(right, 'b3')).toHaveAccessibleName('b3, attacked by a1');
  });

  await test.step('a theme comes from the element that holds the widget', async () => {
    await expect(first.locator('.squares svg')).toHaveCSS('background-color', 'rgb(244, 234, 214)');
    await expect(shadowed.locator('.squares svg')).toHaveCSS(
      'background-color',
      'rgb(196, 184, 159)',
    );
  });

  await expectNoTraces(page);
  expect(errors).toEqual([]);
});

test('a player is laid out by its container, whatever the window', async ({ page }) => {
  await page.goto(site.address);
  const player = panel(page, 'first');
  await button(player, 'Tree').click();
  const parts = [player.getByRole('grid'), button(player, 'Play'), timeline(player)];
  for (const [width, height] of [
    [320, 320],
    [400, 400],
    [640, 480],
    [720, 480],
    [940, 560],
  ]) {
    await player.evaluate((box, css) => {
      box.style.cssText = css;
      scrollTo(0, 0);
    }, `width: ${width}px; height: ${height}px`);
    await expect(async () => {
      for (const part of [...parts, panel(player, 'Nodes')]) {
        await expect(part).toBeInViewport({ ratio: 0.99, timeout: 500 });
        expect((await part.boundingBox()).width).toBeGreaterThan(70);
      }
    }).toPass({ timeout: 20_000 });
  }
});

test('games on one page leave each other, and the page, alone', async ({ page }) => {
  await page.goto(site.address);
  const games = ['game 1', 'game 2', 'game 3'].map((name) => panel(page, name));
  const [first, second, shadowed] = games;

  await radio(second, 'Cross').click();
  await first.getByLabel('Shade attacked squares').check();
  for (const game of games) await clickAll(game, 'a2 b4');
  await cell(shadowed, 'b4').press('Control+z');
  await button(page, "The page's own").press('Control+z');
  await cell(first, 'c1').press('h');
  await expect(button(first, 'Show why')).toBeVisible();
  await expectSquares(first, 'queen', 'a2 b4');
  await expectSquares(second, 'crossed', 'a2 b4');
  await expectSquares(shadowed, 'queen', 'a2');
  await expectSquares(shadowed, 'attacked', '');

  await clickAll(shadowed, 'b4 c1 d3');
  await expect(sentence(shadowed)).toContainText('Solved in');
  await expect(sentence(second)).toHaveText('Crossed out b4. 4 queens to go.');

  await expectNoTraces(page);
});
