// Without a proof by counting, each of these would take from minutes to years.
import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { completes, squaresWhere } from '../bench/boards.js';
import { PATTERNS, patterned } from '../bench/patterns.js';

const queens = await load();

test.each(Object.keys(PATTERNS))('every call refutes %s', async (name) => {
  for (const turn of [0, 3, 5, 6]) {
    for (const size of [20, 32, 64, 300]) {
      expect(await queens.solve(patterned(name, size, turn))).toBeNull();
    }
    for (const order of ['rows', 'columns']) {
      expect([...queens.solutions(patterned(name, 32, turn), { order })]).toEqual([]);
    }
  }
  expect(await queens.count(patterned(name, 24))).toBe(0n);
  expect(new Set((await queens.heat(patterned(name, 32))).flat())).toEqual(new Set([0n]));
});

test('solve refutes three rows with two columns at its largest size', async () => {
  const blocked = Array.from({ length: 3 * 9998 }, (_, index) => ({
    row: 17 + (index % 3),
    col: 2 + Math.floor(index / 3),
  }));
  expect(await queens.solve({ size: 10_000, blocked })).toBeNull();
});

test('a refuted count still reports its end, with a checkpoint that resumes', async () => {
  const board = patterned('a band of n − 1 diagonals', 22);
  const options = { workers: 2, shard: { index: 1, of: 3 } };
  let last;
  const onProgress = (progress) => {
    last = progress;
  };
  expect(await queens.count(board, { ...options, onProgress })).toBe(0n);
  expect(last).toMatchObject({ fraction: 1, found: 0 });
  expect(await queens.count(board, { ...options, resume: last.checkpoint })).toBe(0n);
});

test('solutions leaves a subtree in which the last rows have too few columns', () => {
  const open = [0, 2, 4, 10];
  const board = {
    size: 28,
    blocked: squaresWhere(28, (row, col) => row > 24 && !open.includes(col)),
  };
  const [first] = queens.solutions(board);
  expect(completes(first, board)).toBe(true);
  // The top queen may take one of the four, and the second then may not.
  expect(first.slice(0, 2)).toEqual([0, 3]);
});
