import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { host } from '../support/host.js';

export { expect };

export const SITE_FOLDER = fileURLToPath(new URL('../../site/dist', import.meta.url));
export const VIEWS = ['Play', 'Watch', 'Code', 'Solutions', 'Lab', 'Learn'];
export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1366, height: 768 };

/** A view comes some time after `load`, and keys that are pressed before then go nowhere. */
function waitForViews(page) {
  for (const name of ['goto', 'reload', 'goBack', 'goForward']) {
    const navigate = page[name].bind(page);
    page[name] = async (...args) => {
      const response = await navigate(...args);
      await page.locator('main[aria-busy=false], .failure').waitFor();
      return response;
    };
  }
}

/** Serves the built site. Any error, breach of the CSP or request to another host fails the test. */
export const test = base.extend({
  siteAddress: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures needed from here.
    async ({}, use) => {
      const site = await host(SITE_FOLDER);
      await use(site.address);
      site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ siteAddress }, use) => use(siteAddress),
  context: async ({ context }, use) => {
    const problems = [];
    context.on('weberror', (error) => problems.push(error.error().stack));
    context.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && new URL(url).hostname !== '127.0.0.1') problems.push(url);
    });
    context.on('console', (message) => {
      if (/Content Security Policy.*'self'/.test(message.text())) problems.push(message.text());
    });
    context.on('page', waitForViews);
    await use(context);
    expect(problems).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const cell = (page, name) => page.getByRole('gridcell', { name: new RegExp(`^${name}\\b`) });

export async function expectAccessible(page) {
  // What is still fading in has yet to reach its contrast.
  for (const card of await page.locator('.win-card').all())
    await expect(card).toHaveCSS('opacity', '1');
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'target-size': { enabled: true } } })
    .analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  await page.setViewportSize({ width: 320, height: 640 });
  const overflow = () =>
    document.documentElement.scrollWidth - document.documentElement.clientWidth;
  await expect.poll(() => page.evaluate(overflow)).toBeLessThanOrEqual(0);
}

/** A quick stroke of a finger across an element, and straight after it a tap on another. */
export async function flickThenTap(page, stroked, tapped) {
  const [across, target] = [await stroked.boundingBox(), await tapped.boundingBox()];
  const screen = await page.context().newCDPSession(page);
  // The events carry their own times, so the stroke is as quick on a slow machine.
  let timestamp = Date.now() / 1000;
  function touch(type, seconds, ...touchPoints) {
    timestamp += seconds;
    return screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
  const at = ({ x, y, width, height }, down) => ({ x: x + width / 2, y: y + height * down });
  await touch('touchStart', 0, at(across, 0.9));
  for (const down of [0.75, 0.6, 0.45, 0.3, 0.15])
    await touch('touchMove', 0.008, at(across, down));
  await touch('touchEnd', 0.008);
  await touch('touchStart', 0.1, at(target, 0.5));
  await touch('touchEnd', 0.02);
}

/** Follows the menu, and waits for the view. */
export async function openView(page, title) {
  const link = page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name: title });
  // On a phone, Play keeps the views in its own menu.
  await expect(link.or(button(page, 'Menu')).first()).toBeVisible();
  if (await button(page, 'Menu').isVisible()) await button(page, 'Menu').click();
  await link.click();
  await expect(page.locator('#app > header [aria-current="page"]')).toHaveText(title);
}

/** Presses a button that copies a link, says where the site is if it asks, and gives the link. */
export async function copiedLink(page, name, address) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, name).click();
  if (address) {
    await expect(page.getByLabel('Public address of the site')).toBeFocused();
    await page.keyboard.insertText(address);
    await expect(button(page.getByRole('dialog'), name)).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toContainText('Copied');
    await page.keyboard.press('Escape');
  }
  return page.evaluate(() => navigator.clipboard.readText());
}
