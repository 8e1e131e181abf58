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
  [
    '6 --algorithm genetic --population 4 --mutation .5 --attempts 1 --json',
    6,
    { algorithm: 'genetic', population: 4, mutation: 0.5, attempts: 1 },
  ],
  [
    '6 --algorithm annealing --temperature 2e1 --cooling 0.5 --attempts 2 --json',
    6,
    { algorithm: 'annealing', temperature: 20, cooling: 0.5, attempts: 2 },
  ],
  [
    '--start a4,a3,a2,a1 --size 4 --algorithm hill-climbing --sideways 2 --json',
    4,
    { algorithm: 'hill-climbing', sideways: 2, start: [0, 0, 0, 0] },
  ],
  [
    '--start a5,a4,a3,a2,a1 --size 5 --rules torus --algorithm annealing --json',
    { size: 5, rules: 'torus' },
    { algorithm: 'annealing', start: [0, 0, 0, 0, 0] },
  ],
  [
    'b4 --size 5 --start a5,a3,a2,a1 --algorithm min-conflicts --json',
    { size: 5, queens: [{ row: 1, col: 1 }] },
    { algorithm: 'min-conflicts', start: [0, 1, 0, 0, 0] },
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
  ['8 --algorithm genetic --tree', /local search.*no tree/],
  ['8 --attempts 2', /--attempts is for .*'genetic', and not for 'backtracking'/],
  ['8 --algorithm annealing --sideways 2', /--sideways is for 'hill-climbing'/],
  ['8 --algorithm genetic --temperature 2', /--temperature is for 'annealing'/],
  ['8 --algorithm genetic --cooling 0.5', /--cooling is for 'annealing'/],
  ['8 --algorithm annealing --population 2', /--population is for 'genetic'/],
  ['8 --algorithm annealing --mutation 0', /--mutation is for 'genetic'/],
  ['--algorithm genetic --start 2413', /--start is for .*not for 'genetic'/],
  ['8 --algorithm genetic --attempts 0', /--attempts must be .* from 1 to 1,000,000/],
  ['8 --algorithm hill-climbing --sideways 1.5', /--sideways must be a whole number/],
  ['8 --algorithm annealing --temperature 0', /--temperature must be a number above 0/],
  ['8 --algorithm annealing --cooling 1', /--cooling must be .* below 1/],
  ['8 --algorithm genetic --population 1001', /--population must be .* from 2 to 1,000/],
  ['8 --algorithm genetic --mutation 80%', /--mutation must be a number such as 0.5/],
  ['8 --algorithm genetic --mutation 80', /--mutation must be a number from 0 to 1/],
  [
    '--algorithm annealing --start 43254323',
    /--start needs one queen in each row.*--order columns/,
  ],
  ['8 --algorithm annealing --start 2413', /--start needs a digit for each .* 8 columns/],
  ['8 --algorithm annealing --start nonsense', /--start: .*not a position/],
])('steps %s is refused, and prints nothing', (args, message) => {
  expect(nqueens(`steps ${args}`)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test("the textbook's board can be given as a start, in its digits", () => {
  const args = 'steps --start 43254323 --order columns --algorithm hill-climbing --limit 2';
  expect(linesOf(args)).toEqual([
    '1. Start from the board that was set: 17 attacking pairs.',
    expect.stringContaining('The 8 best each leave 12 attacking pairs'),
  ]);
  expect(nqueens('steps a4,a3,a2,a1 --size 4 --algorithm annealing')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('give them as --start'),
  });
});

test.each([
  ['rows', (cut) => `M0 ${100 * cut}h800`],
  ['columns', (cut) => `M${100 * cut} 0v800`],
])('a sheet of genetic steps by %s draws the cut, and names the options', (order, lineAt) => {
  const { cut } = queens.steps(8, { algorithm: 'genetic', order, population: 6 }).nextBatch(3)[2];
  const { stdout } = nqueens(
    `steps 8 --algorithm genetic --order ${order} --population 6 --limit 3 --format svg`,
  );
  expect(stdout.split(`d="${lineAt(cut)}"`)).toHaveLength(2);
  expect(stdout).toMatch(/population 6, steps 1 to 3.*another queen of the parents.*the cut/s);
});

test('a long title is set small enough to stay on the page', () => {
  const { stdout } = nqueens(
    'steps --start 43254323 --order columns --algorithm annealing --attempts 100 --temperature 0.6 --cooling 0.999375 --limit 3 --format svg',
  );
  const [, size, title] = stdout.match(/font-size="([\d.]+)" font-weight="bold">(Annealing.*?)</);
  expect(title).toContain('from a set board, attempts 100, temperature 0.6, cooling 0.999375');
  // Half of the font's size is a narrow letter, and 182 mm lie between the margins.
  expect(0.5 * size * title.length).toBeLessThan(182);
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
