import { once } from 'node:events';
import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { nqueens, start } from './command.js';

const queens = await load();
const linesOf = (args) => nqueens(args).stdout.trimEnd().split('\n');

test('steps prints a numbered sentence for each step of a range', () => {
  expect(nqueens('steps 4 --from 3 --limit 2')).toEqual({
    status: 0,
    stdout:
      '3. Try a3: can a queen go there?\n4. No: the queen on a4 attacks a3 along the column.\n',
    stderr: '',
  });
  expect(linesOf('steps 3 --naming index').at(-1)).toMatch(
    /Row 0 has .* no solution for 3 queens\.$/,
  );
});

test.each([
  [
    '6 --algorithm backjumping --until all --order columns --format json',
    6,
    { algorithm: 'backjumping', until: 'all', order: 'columns' },
  ],
  [
    '5 --rules torus --algorithm hill-climbing --seed 9 --json',
    { size: 5, rules: 'torus' },
    { algorithm: 'hill-climbing', seed: 9 },
  ],
  ['b4 --size 5 --json', { size: 5, queens: [{ row: 1, col: 1 }] }, {}],
])('steps %s gives the steps of the module, one a line', (args, board, options) => {
  expect(linesOf(`steps ${args}`).map((line) => JSON.parse(line))).toEqual([
    ...queens.steps(board, options),
  ]);
});

test.each([
  ['--format svg', /^<svg .*steps 1 to 61.*Try a4.*<\/svg>\n$/s],
  ['--no-captions --limit 3', /^<svg (?!.*Try a4).*steps 1 to 3.*<\/svg>\n$/s],
  ['--format svg --tree', /^<svg .*a dead end.*<\/svg>\n$/s],
  ['--format dot', /^digraph .*n7 -> n8;\n}\n$/s],
])('steps 4 %s prints one picture', (options, pattern) => {
  expect(nqueens(`steps 4 ${options}`)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(pattern),
  });
});

test.each([
  ['30 --until all --format svg', /at most 10 steps.*--from and --limit/],
  ['30 --until all --format dot', /at most 5,000 nodes.*--limit/],
  ['8 --algorithm hill-climbing --tree', /local search.*no tree/],
  ['8 --algorithm hill-climbing --until all', /until must be 'first'/],
  ['8 --algorithm climbing', /--algorithm must be .*'hill-climbing'/],
  ['8 --from 2000', /ends at step 1,963/],
  ['8 --limit 0', /--limit must be/],
  ['8 --tree --json', /--tree needs/],
  ['33', /32/],
])('steps %s is refused, and prints nothing', (args, message) => {
  expect(nqueens(`steps ${args}`)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('given queens that clash leave no step to print', () => {
  expect(nqueens('steps a1 b2')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('A given queen is attacked'),
  });
});

test.each(['text', 'json'])(
  'an endless search streams as %s, and a closed pipe ends it quietly',
  async (format) => {
    const { child, ended } = start(`steps 32 --until all --format ${format}`);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await ended).toEqual({ status: 0, signal: null, stderr: '' });
  },
);
