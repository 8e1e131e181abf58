import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { host } from '../support/host.js';
import { SITE_FOLDER } from './site.js';

/** Gives `publish`, which opens a teacher's page on a host with a strict CSP. Any error fails the test. */
export const test = base.extend({
  async publish({ page }, use, info) {
    const folder = info.outputPath('course');
    mkdirSync(folder, { recursive: true });
    copyFileSync(join(SITE_FOLDER, 'element.js'), join(folder, 'element.js'));
    const site = await host(folder);
    await use(async (body, files = {}) => {
      const head =
        '<!doctype html><html lang="en"><title>Notes</title><link rel="icon" href="element.js">';
      for (const [name, text] of Object.entries({
        ...files,
        'index.html': `${head}<main>${body}</main>`,
      })) {
        writeFileSync(join(folder, name), text);
      }
      await page.goto(site.address);
    });
    site.close();
  },
  async context({ context }, use) {
    const problems = [];
    context.on('weberror', (error) => problems.push(error.error().stack));
    context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    await use(context);
    expect(problems).toEqual([]);
  },
});

export const SCRIPT = '<script type="module" src="element.js"></script>';

export const EXAMPLES = `
  <n-queens view="watch" n="6" algorithm="forward-checking" step="20" panels="sentence.tree"></n-queens>
  <n-queens view="play" n="8" q="b4.d5"></n-queens>
  <n-queens view="board" n="8" q="a1.b5"></n-queens>`;

export const elementsOf = (page) =>
  ['watch', 'play', 'board'].map((view) => page.locator(`n-queens[view=${view}]`).first());

export const stepOf = (element) => element.evaluate(({ step }) => step);
