import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { check, MOST_CHARACTERS } from '../../site/code/check/checking.ts';
import { boardWith, givensAsText } from '../../site/code/check/givens.ts';
import { printed, STYLES } from '../support/outputs.js';

const queens = await load();

const checked = (text, task = 'all', problem = { size: 8 }) => check(queens, text, problem, task);

test.each([
  ['92', 8, true, 'Right: size 8 has 92 solutions. There are no boards, so only the total was'],
  ['n = 4: 2 solutions', 4, true, 'Right: size 4 has 2 solutions. The total is for size 4, not 8'],
  ['6 queens: 92 solutions', 6, false, 'Not quite. Line 1 gives the total as 92, but size 6 has 4'],
  ['n = 16: 14772512', 16, true, 'Right: size 16 has 14,772,512 solutions.'],
  ['n = 40: 5 solutions', 8, false, 'no confirmed total'],
  ['n = 3\n[]\n0 solutions', 3, true, 'Right: size 3 has no solutions.'],
  ['[]', 8, false, '0 boards read: 0 invalid, 0 repeated, and 92 of the 92 missing.'],
  ['2413\n3142\nTotal: 3', 4, true, 'each once. Line 3 gives the total as 3, but size 4 has 2'],
  ['n = 5\n2413\n3142', 4, true, 'Every board has size 4, not 8, so it was checked as that size.'],
  ['.Q..\n...Q\nQ..Q\n..Q.', 4, false, '1 board read: 1 invalid'],
  ['0 4 7 5 2 6 1 3', 8, false, 'choose “One solution”'],
  ['0 4 7 5 2 6 1', 8, false, '1 board read: 1 invalid'],
  [
    'a2 b4 c1 d3\na3 b1 c4 d2\na1 b1 c4 d2',
    4,
    false,
    '3 boards read: 1 invalid, 0 repeated, and 0',
  ],
  [queens.construct(13).join(' '), 8, false, 'Every board has size 13'],
  [' \n', 8, false, 'There is nothing to check.'],
  ['%PDF-1.7', 8, false, 'This could not be read. This is a PDF'],
])('with size 8 chosen, %j is about size %i', async (text, size, isRight, verdict) => {
  expect(await checked(text)).toMatchObject({
    size,
    isRight,
    verdict: expect.stringContaining(verdict),
  });
});

test('a number in the words does not change the size that was chosen', async () => {
  const text = `$ python 8queens.py\nThe 8 queens puzzle\n${printed('Python lists', [...queens.solutions(6)])}`;
  expect(await checked(text, 'all', { size: 6 })).toMatchObject({
    size: 6,
    verdict: 'Right: 4 solutions, each once.',
  });
});

test.each([4, 6])('in any notation, boards that all have size %i set the size', async (size) => {
  for (const style of Object.keys(STYLES)) {
    expect(await checked(printed(style, [...queens.solutions(size)])), style).toMatchObject({
      size,
      isRight: true,
    });
  }
});

test('given queens hold for every task, and come back from the address as they were', async () => {
  const board = boardWith(queens, 'Queens: a8, Blocked: f7', 8);
  expect(boardWith(queens, givensAsText(board), 8)).toEqual(board);
  expect(boardWith(queens, 'k9', 8)).toMatch(/"k9" is not on a board of size 8/);
  expect((await checked('0 4 7 5 2 6 1 3', 'one', board)).verdict).toBe(
    'Right: the board is a solution.',
  );
  expect((await checked('0 5 7 2 6 3 1 4', 'one', board)).isRight).toBe(false);
  expect((await checked('3', 'count', board)).verdict).toBe('Right: this board has 3 solutions.');
});

test('a text that is too long is refused unread', async () => {
  expect((await checked('1'.repeat(MOST_CHARACTERS + 1))).verdict).toContain(
    '5,000,000 characters',
  );
});
