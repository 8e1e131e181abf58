// Runs the examples of the manual and of the types' comments. A comment after a statement is the
// value that it gives, declares or logs, in which "…" stands for the rest; or clauses such as
// "a is 1, and b is 2"; or the QueensError that it throws. Prose goes above, after an empty line.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { format as asLogged } from 'node:util';
import * as module from 'nqueens-wasm';
import * as game from 'nqueens-wasm/game';
import * as words from 'nqueens-wasm/words';
import { expect, test } from 'vitest';
import { examplesIn, PAGES } from '../support/manual.js';
import { outputOf, root, scratchFolder } from '../support/processes.js';

const exported = { ...module, ...game, ...words };
const queens = await exported.load();
const AsyncFunction = (async () => {}).constructor;

const filesIn = (folder, ending) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);

const named = (paths, examplesOf) =>
  paths.flatMap((path) =>
    examplesOf(path).map((code, index) => ({ name: `${path}, ${index + 1}`, code })),
  );

const examplesInComments = (path) =>
  Array.from(
    readFileSync(join(root, path), 'utf8').matchAll(/@example\n(.*?) *\*\//gs),
    ([, code]) => code.replace(/^ *\* ?/gm, ''),
  );

const inPages = (language) => named(PAGES, (page) => examplesIn(page, language));
const scripts = [
  ...inPages('js'),
  ...named(
    [
      ...filesIn('bindings/module/api', '.ts'),
      ...filesIn('bindings/game', '.ts'),
      ...filesIn('bindings/words', '.ts'),
      'bindings/module/errors.ts',
      'bindings/module/index.ts',
    ],
    examplesInComments,
  ),
];

const COMMENTED = /^ *(.+);(?: +|\n *)\/\/ (.*(?:\n *\/\/ .*)*)$/gm;

function expectation(expression, value) {
  const matcher = /, … }/.test(value) ? 'toMatchObject' : 'toEqual';
  return `expect(${expression}).${matcher}(${value.replaceAll(', … }', ' }')});`;
}

function checked(statement, comment) {
  const refusal = comment.match(/^QueensError '.*?': (.*?) …$/);
  if (refusal) return `expect(() => { ${statement} }).toThrow(${JSON.stringify(refusal[1])});`;
  if (/^[\w.[\]]+ is /.test(comment)) {
    const clauses = comment.split(/,? and /).map((clause) => expectation(...clause.split(' is ')));
    return `${statement}; ${clauses.join(' ')}`;
  }
  const declared = statement.match(/^(?:const|let) (.+?) = /);
  if (declared) return `${statement}; ${expectation(declared[1], comment)}`;
  const [, before, logged] = statement.match(/(.*)console\.log\((.*)\)$/) ?? [];
  if (logged) return before + expectation(`asLogged(${logged})`, JSON.stringify(comment));
  return expectation(statement, comment);
}

/** Fails if any comment is wrong, or is never reached. */
async function runExample(code) {
  const unreached = new Set();
  const body = code
    .replace(/^(import .*|const queens = await load\(\);)$/gm, '')
    .replace(COMMENTED, (_, statement, comment) => {
      const check = checked(statement, comment.replace(/\n *\/\//g, ''));
      unreached.add(check);
      return `unreached.delete(${JSON.stringify(check)}); ${check}`;
    });
  const scope = { ...exported, queens, expect, asLogged, unreached, console: { log() {} } };
  await new AsyncFunction(...Object.keys(scope), body)(...Object.values(scope));
  expect([...unreached]).toEqual([]);
}

test('there are examples with values to check', () => {
  expect(scripts.filter(({ code }) => code.match(COMMENTED)).length).toBeGreaterThan(20);
});

test.each([
  'queens.construct(4); // [2, 0, 3, 1]',
  'const total = await queens.count(8); // 93n',
  'const { size, queens: placed } = queens.parse("b4"); // size is 8, and placed.length is 2',
  'if (queens) {\n  console.log(queens.construct(1)); // [1]\n}',
  'if (!queens) {\n  queens.construct(1); // [0]\n}',
])('a wrong example fails: %s', (code) =>
  expect(runExample(code)).rejects.toMatchObject({ name: 'AssertionError' }),
);

test.each(scripts)('$name', ({ code }) => runExample(code));

test.each(inPages('console'))('$name, in a shell', ({ code }) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'nqueens'), `#!/bin/sh\nexec node "${root}/dist/cli.js" "$@"`, {
    mode: 0o755,
  });
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
  for (const exchange of code.split(/^\$ /m).slice(1)) {
    const [command, ...printed] = exchange.trim().split('\n');
    // Any status but 0, anywhere in a pipe, throws.
    expect(outputOf('bash', ['-o', 'pipefail', '-c', `{ ${command}; } 2>&1`], { cwd, env })).toBe(
      printed.join('\n'),
    );
  }
});
