import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { boards, checkProperty, naiveSolutions, totalOf, uniqueOf } from '../support/reference.js';

const queens = await load();

test('totals and unique counts are the published ones', async () => {
  for (let n = 1; n <= 17; n++) {
    expect(await queens.count(n)).toBe(totalOf(n));
    expect(await queens.count(n, { unique: true })).toBe(uniqueOf(n));
  }
});

test('any board counts as a naive solver does', () =>
  checkProperty(
    fc.asyncProperty(boards(9), async (board) => {
      expect(await queens.count(board)).toBe(BigInt(naiveSolutions(board).length));
    }),
  ));

test('the boards with each queen of one row add up to the total', async () => {
  const counts = await Promise.all(
    Array.from({ length: 14 }, (_, col) => queens.count({ size: 14, queens: [{ row: 5, col }] })),
  );
  expect(counts.reduce((a, b) => a + b)).toBe(totalOf(14));
});

test('the largest board counts as it lists when much of it is given', async () => {
  const given = queens.construct(24).map((col, row) => ({ row, col }));
  const board = { size: 24, queens: given.filter(({ row }) => row % 3 === 0) };
  expect(await queens.count(board)).toBe(BigInt([...queens.solutions(board)].length));
});

test('shards add up to the whole, even when most are empty', async () => {
  for (const [n, of] of [
    [14, 5],
    [6, 40],
  ]) {
    let sum = 0n;
    for (let index = 0; index < of; index++) sum += await queens.count(n, { shard: { index, of } });
    expect(sum).toBe(totalOf(n));
  }
});
