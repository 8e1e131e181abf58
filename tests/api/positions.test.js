import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import {
  boards,
  checkProperty,
  figures,
  isSame,
  lineBetween,
  totalOf,
  uniqueOf,
} from '../support/reference.js';

const queens = await load();

test('a full board is turned as its Solution is', () => {
  const solution = [0, 2, 4, 1, 3];
  const board = { size: 5, queens: [4, 0, 2, 1, 3, 4].map((row) => ({ row, col: solution[row] })) };
  expect(queens.symmetries(board)).toEqual(queens.symmetries(solution));
  expect(queens.canonical(board, { order: 'columns' })).toEqual(
    queens.canonical(solution, { order: 'columns' }),
  );
});

test('conflicts are the pairs on a line with no queen between them', () => {
  checkProperty(
    fc.property(boards(7, 9), (board) => {
      const distinct = board.queens.filter(
        (a, i) => board.queens.findIndex((b) => isSame(a, b)) === i,
      );
      const isBefore = (a, b) => (a.row - b.row || a.col - b.col) < 0;
      const isBetween = (a, mid, b) =>
        isBefore(a, mid) &&
        isBefore(mid, b) &&
        (mid.row - a.row) * (b.col - a.col) === (mid.col - a.col) * (b.row - a.row);
      const expected = distinct.flatMap((a) =>
        distinct
          .filter((b) => isBefore(a, b) && lineBetween(a, b))
          .filter((b) => !distinct.some((mid) => isBetween(a, mid, b)))
          .map((b) => JSON.stringify({ a, b, line: lineBetween(a, b) })),
      );
      const found = Array.from(queens.conflicts(board), (conflict) => JSON.stringify(conflict));
      expect(found.sort()).toEqual(expected.sort());
    }),
  );
});

test('isSolution minds blocked squares and missing queens', () => {
  const full = [1, 3, 0, 2].map((col, row) => ({ row, col }));
  expect(queens.isSolution({ size: 4, queens: [...full, full[0]] })).toBe(true);
  expect(queens.isSolution({ size: 4, queens: full, blocked: [full[2]] })).toBe(false);
  expect(queens.isSolution({ size: 4, queens: full.slice(1) })).toBe(false);
  expect(queens.isSolution([0, 0, 0, 0])).toBe(false);
});

test('construct has nothing for 2 and 3', () => {
  expect([1, 2, 3, 4].map((n) => queens.construct(n))).toEqual([[0], null, null, [1, 3, 0, 2]]);
});

test('ten million queens are built, checked and turned', () => {
  const solution = queens.construct(10_000_000);
  expect(new Int32Array(solution).sort().every((col, index) => col === index)).toBe(true);
  expect(queens.isSolution(queens.canonical(solution))).toBe(true);
  solution[9_999_999] = solution[0];
  expect(queens.isSolution(solution)).toBe(false);
  expect(queens.conflicts(solution).next().value).toMatchObject({ a: { row: 0 }, line: 'column' });
});

test('published holds the literature up to 27, and nothing that is only reported', () => {
  figures.total.forEach((_, index) => {
    expect(queens.published(index + 1)).toEqual({
      total: totalOf(index + 1),
      unique: uniqueOf(index + 1),
    });
  });
  expect(queens.published(28)).toBeUndefined();
});
