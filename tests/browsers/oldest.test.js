import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callsTooNew, stylesTooNew } from '../support/compatibility.js';
import { root } from '../support/processes.js';

/** The README promises the site to any browser from 2024. These were current when that year began. */
const OLDEST = { Chrome: '120', Firefox: '121', Safari: '17.2', Safari_iOS: '17.2' };

/** A browser that ignores these loses only polish. The build adds Safari's prefixes. */
const REFINEMENTS =
  /^-webkit-|^(forced-color-adjust|overflow-anchor|print-color-adjust|resize|scrollbar-gutter|user-select)$/;

const ASSETS = join(root, 'site/dist/assets');
const textOf = (ending) =>
  readdirSync(ASSETS)
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(join(ASSETS, name), 'utf8'))
    .join('\n');

test('the oldest browsers have all that the site calls', () => {
  expect(callsTooNew(textOf('.js'), OLDEST)).toEqual([]);
});

test('they have all that its styles use', () => {
  expect(stylesTooNew('a{field-sizing:content;color:light-dark(red,tan)}', OLDEST)).toHaveLength(2);
  expect(stylesTooNew(textOf('.css'), OLDEST).filter((name) => !REFINEMENTS.test(name))).toEqual(
    [],
  );
});
