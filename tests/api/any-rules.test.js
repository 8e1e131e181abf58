// `solutions`, `solve`, `count` and `heat` under each rule set.
import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { checkProperty, digitsOf, totalOf } from '../support/reference.js';
import {
  boardsUnder,
  lineUnder,
  RULE_SETS,
  rowsAsRegions,
  solutionsUnder,
} from '../support/rules.js';

const queens = await load();

const heatOf = (size, solutions) =>
  rowsAsRegions(size).map((cols, row) =>
    cols.map((_, col) => BigInt(solutions.filter((solution) => solution[row] === col).length)),
  );

function expectPeace(board, solution) {
  const placed = solution.map((col, row) => ({ row, col }));
  expect(placed).toHaveLength(board.size);
  expect(placed.filter((a) => placed.some((b) => lineUnder(board, a, b)))).toEqual([]);
}

/** A listener makes even a small count go through its units. */
const BY_UNITS = { onProgress() {} };

test.each(RULE_SETS)('under %s, every call agrees with a naive solver', (rules) =>
  checkProperty(
    fc.asyncProperty(boardsUnder(rules, 7, 1), async (board) => {
      const all = solutionsUnder(board);
      expect([...queens.solutions(board)]).toEqual(all);
      expect([...queens.solutions(board, { order: 'columns' })].map(digitsOf)).toEqual(
        all.map(digitsOf).sort(),
      );
      expect(all.length > 0 ? all : [null]).toContainEqual(await queens.solve(board));
      expect(await queens.count(board)).toBe(BigInt(all.length));
      expect(await queens.count(board, BY_UNITS)).toBe(BigInt(all.length));
      expect(await queens.heat(board)).toEqual(heatOf(board.size, all));
    }),
  ),
);

test.each([
  ['A051906', (size) => ({ size, rules: 'torus' }), [1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524]],
  [
    'A051223',
    (size) => ({ size, rules: 'superqueens' }),
    [1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876, 5180],
  ],
  ['A002464', (size) => ({ size, regions: rowsAsRegions(size) }), [1, 0, 0, 2, 14, 90, 646, 5242]],
])('the counts are those of OEIS %s', async (_, boardOf, counts) => {
  for (const [index, count] of counts.entries()) {
    const board = boardOf(index + 1);
    const all = [...queens.solutions(board)];
    expect(all).toHaveLength(count);
    expect(await queens.count(board)).toBe(BigInt(count));
    expect(await queens.count(board, BY_UNITS)).toBe(BigInt(count));
    expect(await queens.heat(board)).toEqual(heatOf(board.size, all));
  }
});

test.each([20, 21, 32])('a torus of size %i has no solution', async (size) => {
  const board = { size, rules: 'torus' };
  expect(await queens.solve(board)).toBeNull();
  expect([...queens.solutions(board)]).toEqual([]);
  expect(await queens.count(board)).toBe(0n);
  expect(await queens.count(board, { workers: 2, ...BY_UNITS })).toBe(0n);
  expect(await queens.heat(board)).toEqual(heatOf(size, []));
});

test.each([
  ...[25, 29, 31].map((size) => ({ size, rules: 'torus' })),
  ...[20, 31, 32].map((size) => ({ size, rules: 'superqueens' })),
  { size: 32, rules: 'regions', regions: rowsAsRegions(32) },
])('$rules of size $size is solved', async (board) => {
  expectPeace(board, await queens.solve(board, { seed: 1 }));
  expectPeace(board, queens.solutions(board).next().value);
});

test('other rules are counted up to size 32, and the classic ones up to 24', async () => {
  const solution = await queens.solve({ size: 32, rules: 'superqueens' });
  const given = solution.map((col, row) => ({ row, col })).filter(({ row }) => row % 5 < 2);
  const board = { size: 32, rules: 'superqueens', queens: given };
  expect(await queens.count(board, BY_UNITS)).toBe(BigInt([...queens.solutions(board)].length));
  for (const [problem, limit] of [
    [{ size: 33, rules: 'torus' }, 32],
    [{ size: 25, rules: 'classic' }, 24],
  ]) {
    await expect(queens.count(problem)).rejects.toMatchObject({ code: 'too-large', limit });
  }
});

describe('heat', () => {
  test('each row and column adds up to the published total', async () => {
    const heat = await queens.heat(12);
    const sum = (counts) => counts.reduce((a, b) => a + b);
    for (const [index, row] of heat.entries()) {
      expect([sum(row), sum(heat.map((other) => other[index]))]).toEqual([
        totalOf(12),
        totalOf(12),
      ]);
    }
  });

  test('an abort gets through, so it does not hold the thread', async () => {
    const stop = new AbortController();
    setTimeout(() => stop.abort('enough'), 20);
    await expect(queens.heat(32, { signal: stop.signal })).rejects.toBe('enough');
    await expect(queens.heat(4, { signal: stop.signal })).rejects.toBe('enough');
  });

  test.each([
    [[33], 'too-large'],
    [['8'], 'invalid-input'],
    [[8, { unique: true }], 'invalid-input'],
    [[8, { workers: -1 }], 'invalid-input'],
    [[8, { onProgress: true }], 'invalid-input'],
  ])('rejects %j', (args, code) => expect(queens.heat(...args)).rejects.toMatchObject({ code }));
});
