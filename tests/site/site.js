import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { preview } from 'vite';

export { expect };

export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1366, height: 768 };

/** Serves the built site on a free port. Any error, or request to another origin, fails the test. */
export const test = base.extend({
  siteAddress: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures needed from here.
    async ({}, use) => {
      const configFile = fileURLToPath(new URL('../../site/vite.config.ts', import.meta.url));
      const server = await preview({ configFile, preview: { host: '127.0.0.1', port: 0 } });
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ siteAddress }, use) => use(siteAddress),
  page: async ({ page, baseURL }, use) => {
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.stack));
    page.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && !url.startsWith(baseURL)) problems.push(url);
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
