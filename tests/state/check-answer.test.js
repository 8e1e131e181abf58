import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { check, MOST_CHARACTERS } from '../../site/code/check/checking.ts';
import { printed, STYLES } from '../support/outputs.js';

const queens = await load();

test.each([
  ['92', 8, true, 'Right: size 8 has 92 solutions.'],
  ['n = 4: 2 solutions', 4, true, 'Right: size 4 has 2 solutions.'],
  ['6 queens: 92 solutions', 6, false, 'Not quite. Line 1 gives the total as 92, but size 6 has 4'],
  ['n = 16: 14772512', 8, true, 'Right: size 16 has 14,772,512 solutions.'],
  ['n = 40: 5 solutions', 8, false, 'Nobody knows the total for size 40.'],
  ['n = 3\n[]\n0 solutions', 3, true, 'Right: size 3 has no solutions.'],
  ['[]', 8, false, '0 boards read: 0 invalid, 0 repeated, and 92 of the 92 missing.'],
  ['2413\n3142\nTotal: 3', 4, false, 'Not quite. Line 3 gives the total as 3, but size 4 has 2'],
  ['n = 5\n2413\n3142', 5, false, '2 boards read: 2 invalid'],
  [
    'a2 b4 c1 d3\na3 b1 c4 d2\na1 b1 c4 d2',
    4,
    false,
    '3 boards read: 1 invalid, 0 repeated, and 0',
  ],
  [
    '(0,1),(1,3),(2,0),(3,2)\n(0,2),(1,0),(2,3),(3,1)\n[(0,0),(1,2),(2,0),(3,3)]',
    4,
    false,
    '3 boards read: 1 invalid, 0 repeated, and 0',
  ],
  [queens.construct(13).join(' '), 8, false, 'This is about size 13'],
  [' \n', 8, false, 'There is nothing to check.'],
  ['%PDF-1.7', 8, false, 'This could not be read. This is a PDF'],
])('with size 8 chosen, %j is about size %i', (text, size, isRight, verdict) => {
  expect(check(queens, text, 8)).toMatchObject({
    size,
    isRight,
    verdict: expect.stringContaining(verdict),
  });
});

test('in any notation, boards of another size than the chosen one set the size', () => {
  for (const size of [4, 6]) {
    const solutions = [...queens.solutions(size)];
    const isMissed = (style) => !check(queens, printed(style, solutions), 8).isRight;
    expect(Object.keys(STYLES).filter(isMissed)).toEqual([]);
  }
});

test('a text that is too long is refused unread', () => {
  expect(check(queens, '1'.repeat(MOST_CHARACTERS + 1), 8).verdict).toContain(
    '5,000,000 characters',
  );
});
