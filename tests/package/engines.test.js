import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../../bindings/module/core/engines.ts';
import { callsTooNew, lacksSimd } from '../support/compatibility.js';
import { root } from '../support/processes.js';

test('the check knows a call that is too new', () => {
  const code = 'a.findLast(f); a.toSorted(); URL.canParse(a); new Float16Array(2); a.map(f)';
  expect(new Set(callsTooNew(code, { Firefox: '104' }))).toEqual(
    new Set(['.toSorted', 'URL.canParse', 'new Float16Array']),
  );
  expect(lacksSimd({ Safari: '16.3' })).toBe(true);
});

test('the oldest browsers of the build have all that the module calls', () => {
  const entries = ['', '/picture', '/words', '/game'];
  const contents = entries.map((entry) => `export * from 'nqueens-wasm${entry}';`).join('');
  const options = { bundle: true, format: 'esm', minify: true, write: false };
  const [{ text }] = buildSync({ stdin: { contents, resolveDir: root }, ...options }).outputFiles;
  expect(callsTooNew(text, OLDEST_BROWSERS)).toEqual([]);
  expect(lacksSimd(OLDEST_BROWSERS)).toBe(false);
});

test('the README names those browsers', () => {
  const named = readFileSync(join(root, 'README.md'), 'utf8').matchAll(
    /(Chrome|Firefox|Safari)\s([\d.]*\d)/g,
  );
  expect(Array.from(named, ([, ...browser]) => browser)).toEqual(Object.entries(OLDEST_BROWSERS));
});
