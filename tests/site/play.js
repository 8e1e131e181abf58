import { cell, expect } from './site.js';

/** Links of version 1, which have to open in every release. */
export const EASY = { link: '#/play?n=8&q=a8.b2&b=c7.c5', rest: 'c4 d1 e7 f5 g3 h6' };
export const MEDIUM = { link: '#/play?n=8&q=e6.h4&b=b8', rest: 'a7 b5 c3 d1 f8 g2' };
export const HARD = { link: '#/play?n=10&q=d6.a4.e2&b=i10.j8.j5', rest: 'b7 c1 f10 g8 h3 i5 j9' };

export const sentence = (page) => page.getByRole('status');
export const radio = (page, name) => page.getByRole('radio', { name });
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
