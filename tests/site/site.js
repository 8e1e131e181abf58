import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { host } from '../support/host.js';

export { expect };

export const SITE_FOLDER = fileURLToPath(new URL('../../site/dist', import.meta.url));
export const VIEWS = ['Play', 'Watch', 'Solutions', 'Lab', 'Learn'];
export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1366, height: 768 };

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
  page: async ({ page }, use) => {
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.stack));
    page.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && new URL(url).hostname !== '127.0.0.1') problems.push(url);
    });
    page.on('console', (message) => {
      if (/Content Security Policy.*'self'/.test(message.text())) problems.push(message.text());
    });
    await use(page);
    expect(problems).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const cell = (page, name) => page.getByRole('gridcell', { name: new RegExp(`^${name}\\b`) });

export async function expectAccessible(page) {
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

/** Follows the menu, and waits for the view. */
export async function openView(page, title) {
  const link = page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name: title });
  await link.click();
  await expect(link).toHaveAttribute('aria-current', 'page');
}
