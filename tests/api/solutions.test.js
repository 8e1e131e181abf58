import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import {
  boards,
  checkProperty,
  digitsOf,
  naiveSolutions,
  totalOf,
  uniqueOf,
} from '../support/reference.js';

const queens = await load();

test('load gives the same module every time', async () => {
  expect(await load()).toBe(queens);
});

test('solutions match a naive solver on any board, in both orders', () => {
  checkProperty(
    fc.property(boards(8), (board) => {
      const expected = naiveSolutions(board);
      expect([...queens.solutions(board)]).toEqual(expected);
      expect([...queens.solutions(board, { order: 'columns' })].map(digitsOf)).toEqual(
        expected.map(digitsOf).sort(),
      );
    }),
  );
});

test.each([1, 2, 3, 6, 12])('size %i lists as many as are published', (n) => {
  expect(BigInt([...queens.solutions(n)].length)).toBe(totalOf(n));
  expect(BigInt([...queens.solutions(n, { unique: true })].length)).toBe(uniqueOf(n));
});

test('the largest size gives its first solution without listing the rest', () => {
  const [first] = queens.solutions(32);
  expect(first.slice(0, 5)).toEqual([0, 2, 4, 1, 3]);
  expect(queens.isSolution(first)).toBe(true);
});

test('interleaved iterators keep their own places', () => {
  const [a, b] = [queens.solutions(9), queens.solutions(9)];
  for (const solution of a) expect(b.next().value).toEqual(solution);
  expect(b.next().done).toBe(true);
});

test('a board changed after the call does not change the list', () => {
  const board = { size: 4, blocked: [] };
  const list = queens.solutions(board);
  board.blocked.push({ row: 0, col: 1 });
  expect([...list]).toHaveLength(2);
});

test('solveNQueens answers the coding exercise', () => {
  expect(queens.solveNQueens(1)).toEqual([['Q']]);
  expect(queens.solveNQueens(3)).toEqual([]);
  expect(queens.solveNQueens(4)).toEqual([
    ['.Q..', '...Q', 'Q...', '..Q.'],
    ['..Q.', 'Q...', '...Q', '.Q..'],
  ]);
});
