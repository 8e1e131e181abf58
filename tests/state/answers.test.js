import { inspect } from 'node:util';
import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { tallyOf, verdictOnTotals, whyInvalid } from '../../bindings/teaching/answers/findings.ts';
import { writerLike } from '../../bindings/teaching/answers/imitate.ts';
import { readOutput } from '../../bindings/teaching/answers/output.ts';
import { reportOn } from '../../bindings/teaching/answers/report.ts';
import { printed, STYLES } from '../support/outputs.js';

const queens = await load();
const marked = (text, size) => reportOn(queens, { size }, readOutput(queens, text, { size }));
const solutionsOf = (size) => [...queens.solutions(size)];
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;
const numbersOf = (answers) => answers.map(({ number }) => number);

describe.each(Object.keys(STYLES))('%s', (style) => {
  const [write] = STYLES[style];

  test.each([4, 7])('every solution of size %i is right, with chatter or none', (size) => {
    const solutions = solutionsOf(size);
    const text = printed(style, solutions);
    const chatty = `$ python3 queens.py\nEnter N: ${size}\n${text}\nFound ${solutions.length} solutions in 0.02 seconds\nNodes: 2057, backtracks: 1965\nreal\t0m0.031s\n`;
    expect(tallyOf(marked(text, size))).toBe(`${solutions.length} solutions, each once.`);
    expect(marked(text.replaceAll('\n', '\r\n'), size).isRight).toBe(true);
    expect(marked(chatty, size)).toMatchObject({
      isRight: true,
      totals: [{ stated: BigInt(solutions.length) }],
    });
  });

  test('a wrong board, a repeat and a gap are found, and the gap is written alike', () => {
    const [lost, ...others] = solutionsOf(6);
    const wrong = [0, 2, 4, 1, 3, 5];
    const text = printed(style, [others[0], wrong, ...others]);
    const { invalid, repeated, missing, answers } = marked(text, 6);
    expect([numbersOf(invalid), numbersOf(repeated), missing]).toEqual([[2], [3], [lost]]);
    expect(repeated[0].first.number).toBe(1);
    const start = lineOf(text, write(wrong));
    expect(invalid[0].line).toBe(style === 'boxes' ? start + 1 : start);
    const imitated = writerLike(text, answers, 6)(lost);
    expect(write(lost)).toContain(imitated);
    expect(marked(imitated, 6).missing).toEqual(others);
  });

  test('a board that lacks a row, or has a queen off it, spoils only itself', () => {
    const solutions = solutionsOf(6);
    for (const broken of [
      [1, 3, 0, 2, 4],
      [1, 3, 5, 0, 2, 8],
    ]) {
      if (style === 'grids with no gaps' && broken.length === 5) continue;
      const report = marked(printed(style, solutions.toSpliced(2, 0, broken)), 6);
      expect([numbersOf(report.invalid), report.missing]).toEqual([[3], []]);
    }
  });
});

const PAIRS = ['(0,1),(1,3),(2,0),(3,2)', '(0,2),(1,0),(2,3),(3,1)'];
test.each([
  [`${PAIRS.join('\n')}\n[(0,0),(1,2),(2,0),(3,3)]`, [3]],
  [`[${PAIRS.join(']\n[')}]\n[(0,0),(1,2),(2,0),(3,3)]`, [3]],
  [`[(0,0),(1,2),(2,0),(3,3)]\n${PAIRS.join('\n')}`, [1]],
  [`[[${PAIRS.join('], [')}]]\n(0,0) (1,2) (2,0) (3,3)`, [3]],
  ['a2 b4 c1 d3\na1 b1 c4 d2\na3 b1 c4 d2', [2]],
  ['2413\n1111 done\n3142', [2]],
  ['Solution 1: 2413\nSolution 2: 2419\nSolution 3: 3142', [2]],
  ['2413 2419 3142', [2]],
  ['1 3 0 2\n1 3 x 2\n2 0 3 1', [2]],
  ['[[1, 3, 0, 2], [2, 0, 3, 1], [0, 2', [3]],
  ['[1, 3, 0, 2]\n[0, 2, 1\n[2, 0, 3, 1]', [2]],
  ['1 3 0 2\n1 3 2 2\n.Q..\n.Q.\n.Q..\n.Q..\n\na3 b1 c4 d2', [2, 3]],
])('of the boards in %j, these are invalid: %j', (text, numbers) => {
  const { invalid, missing, answers } = marked(text, 4);
  expect([numbersOf(invalid), missing, answers.length]).toEqual([numbers, [], 2 + numbers.length]);
});

test('prints that were left in are no boards', () => {
  const steps = 'Trying row 0, col 1\nPlacing queen at (0, 1)\nRemoving queen from (3, 2)\n';
  expect(marked(`${steps}[1, 3, 0, 2]\n${steps}[2, 0, 3, 1]\n${steps}`, 4).isRight).toBe(true);
});

test.each([4, 8])("size %i is read as JavaScript's own printers indent it", (size) => {
  const solutions = solutionsOf(size);
  const grids = solutions.map((solution) => queens.format(solution, 'grid').split('\n'));
  const texts = [solutions, grids, { size, solutions }].flatMap((value) => [
    inspect(value),
    JSON.stringify(value, null, 2),
  ]);
  expect(texts.filter((text) => !marked(text, size).isRight)).toEqual([]);
  expect(queens.parseAll(texts[3]).map(queens.solutionOf)).toEqual(solutions);
});

test('a board that is shown as a list and as a grid counts once, if all are', () => {
  const [a, b] = solutionsOf(4).map((some) => `[${some}]\n${queens.format(some, 'grid')}\n`);
  expect(marked(`${a}${b}2024-03-05 10:11:12 done`, 4).isRight).toBe(true);
  expect(marked(a + b + a, 4).repeated).toHaveLength(1);
  expect(marked(`${a}[2,0,3,1]`, 4).repeated).toHaveLength(1);
});

test('lines that are all wrong are still a board each', () => {
  expect(marked('a1 b1 c4 d2\na1 b2 c3 d3', 4).invalid).toHaveLength(2);
  expect(marked('(0,0) (1,0) (2,0) (3,0)\n(0,0) (1,0) (2,0) (3,1)', 4).invalid).toHaveLength(2);
});

test('the line that is blamed is the bad one, among any number of others', () => {
  const lines = printed('digits', solutionsOf(8)).split('\n');
  const report = marked(lines.toSpliced(40, 0, '15863729').join('\n'), 8);
  expect(report.invalid.map((answer) => whyInvalid(queens, { size: 8 }, answer))).toEqual([
    'Board 41, on line 41: 9 is off the board: 8 numbers, counted from 1, go up to 8.',
  ]);
  const half = marked(lines.flatMap((line) => (line ? [line, '15863729'] : [])).join('\n'), 8);
  expect([half.invalid.length, half.invalid.at(-1).line, half.missing]).toEqual([92, 184, []]);
});

test.each([
  '92',
  'Total solutions for n = 8: 92',
  'Found 92 solutions in 0.02 seconds',
  'Found 92 solutions in 15 ms (2057 nodes)',
  'There are 92 distinct ways to place 8 queens.',
  'The number of solutions for the 8-queens problem is 92',
  'N=8 solutions=92 time=3ms',
  'Enter the number of queens: 8\nTotal: 92\nTotal time: 14',
  'count = 92',
  'Eight queens: 92 solutions',
  'Number of valid placements: 92',
  'Lösungen: 92',
  'solveNQueens(8) = 92',
  '8\n92',
  'Showing 3 of 92 solutions',
  '92 solutions, 12 unique solutions',
  '92 unique solutions',
  'Solutions so far: 50\nSolutions so far: 92',
])('%j is a right total for size 8, and no other is', (text) => {
  expect(verdictOnTotals(marked(text, 8))).toBe('Right: size 8 has 92 solutions.');
  expect(verdictOnTotals(marked(text.replace('92', '91'), 8))).toMatch(/^Not quite.* as 91,/);
});

test.each([
  [
    '6 queens: 92 solutions',
    'Not quite. Line 1 gives the total as 92, but size 6 has 4 solutions.',
  ],
  ['n = 4: 2 solutions', 'Right: size 4 has 2 solutions.'],
  ['10x10 board\n724 solutions', 'Right: size 10 has 724 solutions.'],
  ['n=14: 365,596 solutions', 'Right: size 14 has 365,596 solutions.'],
  ['No solution exists for N = 3', 'Right: size 3 has no solutions.'],
  ['n=4: 2\nn=5: 10\nn=6: 4', 'Right: the totals for sizes 4, 5 and 6.'],
  ['4 2\n5 10\n6 5\n7 40', 'Not quite. Line 3 gives the total as 5, but size 6 has 4 solutions.'],
])('the size in %j is heeded', (text, verdict) => {
  expect(verdictOnTotals(marked(text, 8))).toBe(verdict);
});

test.each([
  '3',
  '3 total',
  'Total solutions 3',
  'Total: 3',
  '3 solutions found.',
  'Number of solutions = 3',
  'Answer: 3',
  'The answer is 3.',
  'Answer for n = 4: 3',
  'n = 4, result: 3',
  'ans=3',
  'Output: 3 (0.01 s)',
])('the wrong total %j counts against a right list, above it or below', (total) => {
  const boards = printed('C columns from 1', solutionsOf(4));
  for (const textWith of [(line) => `${boards}${line}\n`, (line) => `${line}\n${boards}`]) {
    expect(marked(textWith(total), 4)).toMatchObject({
      isRight: false,
      invalid: [],
      missing: [],
    });
    expect(marked(textWith(total.replace('3', '2')), 4).isRight).toBe(true);
  }
});

test.each([0, 1])('answers that are numbered from %i state no total', (first) => {
  const text = solutionsOf(6).map((solution, index) => `Answer: ${first + index}\n[${solution}]`);
  expect(marked(text.join('\n'), 6)).toMatchObject({ isRight: true, totals: [] });
});

test('of a run over several sizes, one is marked, and every total is checked', () => {
  const section = (n) =>
    `n = ${n}: ${solutionsOf(n).length} solutions\n${printed('Python pairs', solutionsOf(n))}`;
  const text = [1, 2, 3, 4, 5, 6].map(section).join('');
  expect(marked(text, 5)).toMatchObject({ isRight: true, otherSizes: [1, 4, 6] });
  expect(marked(text.replace('4 solutions', '5 solutions'), 5).isRight).toBe(false);
});

test.each([
  [1, ['Q', "[['Q']]", '[0]', '[[0]]\n1 solution', '1']],
  [3, ['', '[]', '0', 'No solutions.', 'Solution does not exist']],
])('the smallest sizes: %i', (size, texts) => {
  expect(texts.filter((text) => !marked(text, size).isRight)).toEqual([]);
});

test.each([
  '<b>hello</b>',
  'Segmentation fault (core dumped)',
  'Traceback (most recent call last):\n  File "q.py", line 3, in <module>\nIndexError: list index out of range',
])('%j has nothing to mark', (text) => {
  expect(() => marked(text, 8)).toThrow('no board');
});
