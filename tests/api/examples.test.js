// Runs the examples of the manual and of the types' comments. A comment after an expression is its
// expected value, in which "…" stands for the rest, or else the QueensError that it throws.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import * as exported from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { outputOf, root, scratchFolder } from '../support/processes.js';

const queens = await exported.load();
const AsyncFunction = (async () => {}).constructor;

const filesIn = (folder, ending) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);

const blocksIn = (paths, pattern) =>
  paths.flatMap((path) =>
    Array.from(readFileSync(join(root, path), 'utf8').matchAll(pattern), ([, code], index) => ({
      name: `${path}, ${index + 1}`,
      code,
    })),
  );

const pages = ['README.md', ...filesIn('docs', '.md')];
const scripts = [
  ...blocksIn(pages, /^```js\n(.*?)^```/gms),
  ...blocksIn(
    [...filesIn('bindings/api', '.ts'), 'bindings/errors.ts'],
    /@example\n(.*?) *\*\//gs,
  ).map(({ name, code }) => ({ name, code: code.replace(/^ *\* ?/gm, '') })),
];

function withChecks(code) {
  return code
    .replace(/^(import .*|const queens = await load\(\);)$/gm, '')
    .replace(
      /^(?!const |let |for | )(.+);\s*\/\/ (.*(?:\n\/\/ .*)*)$/gm,
      (_, expression, comment) => {
        const value = comment.replaceAll('\n//', '');
        const refusal = value.match(/^QueensError '.*?': (.*?) …$/);
        if (refusal) return `expect(() => ${expression}).toThrow(${JSON.stringify(refusal[1])});`;
        const matcher = /, … }/.test(value) ? 'toMatchObject' : 'toEqual';
        return `expect(${expression}).${matcher}(${value.replaceAll(', … }', ' }')});`;
      },
    );
}

test('there are examples with values to check', () => {
  expect(scripts.filter(({ code }) => withChecks(code).includes('expect(')).length).toBeGreaterThan(
    20,
  );
});

test.each(scripts)('$name', async ({ code }) => {
  const scope = { ...exported, queens, expect, console: { log() {} } };
  const run = new AsyncFunction(...Object.keys(scope), withChecks(code));
  await expect(run(...Object.values(scope))).resolves.toBeUndefined();
});

test.each(blocksIn(pages, /^```console\n(.*?)^```/gms))('$name, in a shell', ({ code }) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'nqueens'), `#!/bin/sh\nexec node "${root}/dist/cli.js" "$@"`, {
    mode: 0o755,
  });
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
  for (const exchange of code.split(/^\$ /m).slice(1)) {
    const [command, ...printed] = exchange.trim().split('\n');
    expect(outputOf('sh', ['-c', `{ ${command}; } 2>&1; true`], { cwd, env })).toBe(
      printed.join('\n'),
    );
  }
});

test.each(pages)('the links of %s lead to files', (page) => {
  const links = blocksIn([page], /(?:\]\(|src=")(?!https?:|#)([^)"#]+)/g);
  for (const { code: link } of links) {
    expect(() => readFileSync(join(root, page, '..', link))).not.toThrow();
  }
});
