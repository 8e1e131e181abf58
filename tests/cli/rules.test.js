import { expect, test } from 'vitest';
import { nqueens } from './command.js';

const LINK = 'https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou';
const NUMBERS = '1 1 1 2 2 2\n1 2 2 2 3 3\n1 4 4 5 5 3\n6 6 4 4 5 3\n6 5 5 5 5 3\n6 3 3 3 3 3';

// The counts are those of OEIS A051906 and A051223.
test.each([
  ['count 11 --rules torus', '88'],
  ['count --size 11 --rules superqueens', '44'],
  ['list 5 --rules torus --limit 1', '0 2 4 1 3'],
  ['check 0 2 4 1 3 --rules torus', 'A solution of size 5.'],
  [`solve ${LINK}`, '1 3 5 2 4 0'],
  ['solve AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC', '1 3 5 2 4 0'],
])('%s', (args, output) =>
  expect(nqueens(args)).toMatchObject({ status: 0, stdout: `${output}\n` }),
);

test('a grid of numbers is regions only when that is said', () => {
  expect(nqueens('solve - --rules regions', { input: NUMBERS }).stdout).toBe('1 3 5 2 4 0\n');
  expect(nqueens('solve -', { input: NUMBERS })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('add --rules regions'),
  });
});

test('check names a clash as the rules do', () => {
  expect(nqueens('check 1 3 0 2 --rules superqueens').stdout).toContain(
    "are a knight's move apart",
  );
  expect(nqueens('check 1 3 0 2 --rules torus').status).toBe(1);
  const solved = nqueens(`solve ${LINK} --format json`).stdout;
  expect(nqueens('check -', { input: solved }).status).toBe(0);
  const { stdout } = nqueens('check -', {
    input: solved.replace('"row":0,"col":1', '"row":0,"col":4'),
  });
  expect(stdout).toMatch(/e6 and d5 share a region/);
});

test.each([
  ['count 8 --rules chess', /--rules must be 'classic', 'torus', 'superqueens' or 'regions'/],
  ['count 8 --rules regions', /needs a board with regions/],
  ['count 7 --rules torus --unique', /empty classic board/],
  [`solve ${LINK} --format regions`, /shows no queens/],
])('%s is bad input', (args, message) => {
  expect(nqueens(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
