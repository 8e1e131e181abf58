import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { naiveSolutions } from '../support/reference.js';
import { nqueens } from './command.js';

const queens = await load();
const jsonOf = (args) => nqueens(`${args} --json`).stdout.trimEnd().split('\n').map(JSON.parse);

test('grade says what a board is, and a board with no solution is status 1', () => {
  const { stdout: input } = nqueens('puzzle --rules regions --size 7 --difficulty medium --seed 1');
  expect(nqueens('grade -', { input })).toMatchObject({ status: 0, stdout: 'medium\n' });
  expect(jsonOf('grade 8')).toEqual([{ size: 8, grade: 'several' }]);
  expect(nqueens('grade 3')).toMatchObject({ status: 1, stdout: 'none\n' });
  expect(nqueens('grade 21')).toMatchObject({ status: 2, stderr: expect.stringMatching(/to 20/) });
});

test('hint says where to look and why, with regions by their letters', () => {
  expect(nqueens('hint b4 --size 4')).toMatchObject({
    status: 0,
    stdout:
      'Look at row 3. How many of its squares are still free?\n' +
      'The only free square of row 3 is d3, so a queen goes there.\n',
  });
  const input = 'ABCC\nACCC\nADDC\nDDDD';
  expect(nqueens('hint -', { input }).stdout).toContain('free square of region B is b4');
  expect(jsonOf('hint b4 --size 4')).toMatchObject([{ hint: { square: { row: 1, col: 3 } } }]);
  expect(jsonOf('hint 2413')).toEqual([{ size: 4, hint: null }]);
  expect(nqueens('hint a1 --size 4')).toMatchObject({ status: 1, stdout: '' });
});

test('heat counts the solutions through each square, in columns that line up', () => {
  const all = naiveSolutions({ size: 8 });
  const expected = all[0].map((_, row) =>
    all[0].map((_, col) => String(all.filter((solution) => solution[row] === col).length)),
  );
  expect(jsonOf('heat 8')).toEqual([{ size: 8, heat: expected }]);
  expect(jsonOf('heat 8 --workers 2')).toEqual([{ size: 8, heat: expected }]);
  expect(nqueens('heat 8').stdout.split('\n')[0]).toBe(' 4  8 16 18 18 16  8  4');
  expect(nqueens('heat 2')).toMatchObject({ status: 1, stdout: '0 0\n0 0\n' });
});

test('puzzle --count makes different puzzles, each of which its own seed makes again', () => {
  const made = jsonOf('puzzle --size 6 --difficulty hard --seed 4294967290 --count 40');
  expect(new Set(made.map((it) => queens.format(it, 'grid'))).size).toBe(40);
  for (const { seed, ...rest } of made) {
    expect(queens.puzzle({ size: 6, difficulty: 'hard', seed })).toMatchObject(rest);
  }
  const { stdout, stderr } = nqueens('puzzle --rules regions --size 6 --count 3');
  expect(queens.parseAll(stdout)).toHaveLength(3);
  expect(nqueens(`puzzle ${stderr.trim().replace('Made with ', '')}`).stdout).toBe(stdout);
});

test('puzzle --style and --motif choose the look of a Regions puzzle, and say how to make it again', () => {
  expect(jsonOf('puzzle --style rings --seed 1')).toEqual([
    queens.puzzle({ rules: 'regions', style: 'rings', seed: 1 }),
  ]);
  const { stdout, stderr } = nqueens('puzzle --style pictures --motif heart --size 9 --seed 2');
  const heart = queens.puzzle({ rules: 'regions', motif: 'heart', size: 9, seed: 2 });
  expect(stdout).toBe(`${queens.format(heart, 'regions')}\n`);
  expect(stderr).toContain('--style pictures --motif "heart" --seed 2');
  expect(nqueens('grade -', { input: JSON.stringify(heart) }).stdout).toBe('easy\n');
  for (const args of [
    '--size 14 --style rings',
    '--style blobs',
    '--rules classic --style rings',
  ]) {
    expect(nqueens(`puzzle ${args}`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^nqueens: (The )?style/),
    });
  }
  for (const style of queens.styles) expect(nqueens('--help').stdout).toContain(style);
});

test('puzzle --count says so when a size runs out, and refuses what cannot hold several', () => {
  expect(nqueens('puzzle --size 6 --seed 1 --count 100000')).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/Only [\d,]+ different puzzles came up/),
  });
  for (const args of ['--count 0', '--count 100001', '--count 2 --format svg']) {
    expect(nqueens(`puzzle ${args}`)).toMatchObject({ status: 2, stdout: '' });
  }
});

test('dimacs prints the formula, and check reads a model back', () => {
  expect(nqueens('dimacs 5 --rules torus').stdout).toBe(
    `${queens.format({ size: 5, rules: 'torus' }, 'dimacs')}\n`,
  );
  const input = 's SATISFIABLE\nv 2 8 9 15 0\n';
  expect(nqueens('check - --size 4', { input })).toMatchObject({ status: 0 });
  expect(nqueens('check -', { input })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Add --size/),
  });
  expect(nqueens('solve 8 --format dimacs').stderr).toMatch(/nqueens dimacs BOARD/);
});
