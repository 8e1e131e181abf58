import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../../bindings/module/core/engines.ts';
import { callsTooNew } from '../support/compatibility.js';
import { root } from '../support/processes.js';

const code = readFileSync(join(root, 'dist/element.js'), 'utf8');

test('gzipped, the element is at most 250 kB', () => {
  expect(gzipSync(code).length).toBeLessThanOrEqual(250_000);
});

test('it reads the same whatever the encoding of the page', () => {
  expect(code.match(/\P{ASCII}/gu)).toBeNull();
});

test('the oldest browsers of the module have all that it calls', () => {
  expect(callsTooNew(code, OLDEST_BROWSERS)).toEqual([]);
});

test('its custom properties are the documented ones', () => {
  const namesIn = (text) => new Set(text.match(/--n-queens-(?!rem)[\w-]+/g));
  expect(namesIn(code)).toEqual(namesIn(readFileSync(join(root, 'docs/element.md'), 'utf8')));
});
