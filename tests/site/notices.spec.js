import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../support/processes.js';
import { expect, SITE_FOLDER, test } from './site.js';

const read = (...path) => readFileSync(join(...path), 'utf8');

/** In the page, in the sandbox, and brought in by another library. */
const BUNDLED = ['preact', '@codemirror/view', 'd3-hierarchy', 'acorn', 'crelt', '@lezer/lr'];

for (const [name, address] of [
  ['site', './'],
  ['one-file page', pathToFileURL(join(SITE_FOLDER, 'nqueens.html')).href],
]) {
  test(`the ${name} links to the whole licence of each library in it`, async ({ page }) => {
    await page.goto(address);
    const [opened] = await Promise.all([
      page.context().waitForEvent('page'),
      page.getByRole('link', { name: 'Licences' }).click(),
    ]);
    await expect(opened.locator('pre')).toContainText('Emscripten authors');
    const text = await opened.locator('pre').textContent();
    for (const library of BUNDLED) {
      expect(text).toContain(read(root, 'node_modules', library, 'LICENSE').trim());
    }
    expect(text).toContain('Rich Felker');
    expect(text).not.toContain('jpeg-js');
  });
}

test('the element and Python have their notices beside them', async ({ request }) => {
  const textAt = async (path) => (await request.get(path)).text();
  const [file] = (await textAt('element.js')).match(/[\w-]+\.txt(?= beside this file)/);
  expect(await textAt(file)).toContain('# preact');
  const python = await textAt('python/LICENSES.txt');
  for (const words of [
    'Mozilla Public License Version 2.0',
    'PYTHON SOFTWARE FOUNDATION LICENSE',
    /Stefan Krah\s+Redistribution and use/,
    /Red Hat, Inc and others\s+Permission is hereby granted/,
    'Rich Felker',
  ]) {
    expect(python).toMatch(words);
  }
  expect(python).not.toContain('<year>');
  // Another Python may hold other libraries, and python-notices.ts lists this one's.
  expect(JSON.parse(read(root, 'node_modules/pyodide/pyodide-lock.json')).info.python).toMatch(
    /^3\.14\./,
  );
});
