// Holds the manual's links and reference tables to the files and the code.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { limits } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { ATTRIBUTES } from '../../site/element/attributes.ts';
import { PAGES, tokensIn } from '../support/manual.js';
import { root } from '../support/processes.js';

const read = (path) => readFileSync(join(root, path), 'utf8');
const captured = (text, pattern) => Array.from(text.matchAll(pattern), ([, part]) => part);

/** Where a page's links and pictures lead within the repository. */
const linksIn = (page) =>
  [
    ...[...tokensIn(page, 'link'), ...tokensIn(page, 'image')].map(({ href }) => href),
    ...tokensIn(page, 'html').flatMap(({ text }) => captured(text, /(?:src|href)="(.*?)"/g)),
  ]
    .filter((link) => !URL.canParse(link))
    .map((link) => (link.startsWith('#') ? page + link : join(dirname(page), link)));

/** As GitHub makes them. */
const anchorsIn = (page) =>
  tokensIn(page, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const firstTableIn = (page) =>
  tokensIn(page, 'table')[0].rows.map((row) => row.map(({ text }) => text));

test.each(PAGES)('the links of %s lead to files and headings', (page) => {
  const broken = linksIn(page).filter((link) => {
    const [path, anchor] = link.split('#');
    return !existsSync(join(root, path)) || (anchor && !anchorsIn(path).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('the README leads to every page', () => {
  expect(['README.md', ...linksIn('README.md')]).toEqual(expect.arrayContaining(PAGES));
});

test('the table of limits has every limit of the module and of C++, at its value', () => {
  const flattened = (name, value) =>
    typeof value === 'object'
      ? Object.entries(value).flatMap(([key, inner]) => flattened(`${name}.${key}`, inner))
      : [`${name} ${value}`];
  const native = Array.from(
    read('cpp/include/nqueens/limits.hpp').matchAll(/constexpr int (\w+) = ([\d']+);/g),
    ([, name, value]) => `${name} ${value.replaceAll("'", '')}`,
  );
  const listed = firstTableIn('docs/limits.md').flatMap(([, , limit, names]) =>
    captured(names, /`(.*?)`/g).map((name) => `${name} ${limit.replaceAll(',', '')}`),
  );
  expect(new Set(listed)).toEqual(new Set([...flattened('limits', limits), ...native]));
});

test('the table of addresses has the parameters that the site and the element read', () => {
  const sources = readdirSync(join(root, 'site'), { recursive: true }).filter((path) =>
    /\.tsx?$/.test(path),
  );
  const taken = sources.flatMap((path) =>
    captured(read(`site/${path}`), /\.(?:number|words?|squares)\(\s*'([\w-]+)'/g),
  );
  const listed = firstTableIn('docs/addresses.md').flatMap(([, names]) =>
    captured(names, /`(.*?)`/g),
  );
  expect(new Set(listed)).toEqual(new Set([...ATTRIBUTES, ...taken]));
});
