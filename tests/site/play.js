import { chessName, load } from 'nqueens-wasm';
import { daily } from 'nqueens-wasm/game';
import { button, cell, expect } from './site.js';

export { EASY, HARD, MEDIUM, REGIONS } from '../support/puzzles.js';

export const sentence = (page) => page.getByRole('status');
export const radio = (page, name) => page.getByRole('radio', { name, exact: true });
export const unfold = (page, name) => page.locator('summary', { hasText: name }).click();
export const figure = (page, name) => page.locator('dt', { hasText: name }).locator('+ dd');

/** The names of the squares whose description has these words, in alphabetical order. */
export async function squaresWith(page, words) {
  await page.getByRole('grid').waitFor();
  const labels = await page
    .locator(`[role="gridcell"][aria-label*=", ${words}"]`)
    .evaluateAll((cells) => cells.map((each) => each.ariaLabel));
  return labels
    .map((label) => label.split(',')[0])
    .sort()
    .join(' ');
}

export const expectSquares = (page, words, names) =>
  expect.poll(() => squaresWith(page, words)).toBe(names);

export async function centreOf(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function clickAll(page, names) {
  for (const name of names.split(' ')) await cell(page, name).click();
}

export const setHidden = (page, isHidden) =>
  page.evaluate(
    (value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
    isHidden ? 'hidden' : 'visible',
  );

/** For a first game of Regions. */
export async function openPastLesson(page, address) {
  await page.goto(address);
  await button(page, 'Skip').click();
  await page.getByRole('timer').waitFor();
}

/** Time then passes only in `wait`. Timers still fire, which the page needs in order to draw. */
export const stopTime = (page) =>
  page.addInitScript(() => {
    window.waited = 0;
    performance.now = () => window.waited;
  });

export const wait = (page, seconds) => page.evaluate(`window.waited += ${1000 * seconds}`);

/** By keyboard, with the module's solution of that date's puzzle. */
export async function solveDaily(page, date, rules = 'regions') {
  const { size, solution, queens } = await daily(await load(), date, { rules });
  await expect(page.getByRole('gridcell')).toHaveCount(size * size);
  for (const [row, col] of solution.entries()) {
    const isGiven = queens.some((queen) => queen.row === row);
    if (!isGiven) await cell(page, chessName({ row, col }, size)).press('q');
  }
  await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();
}
