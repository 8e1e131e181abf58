// A tight part is settled whatever the size of the rest.
import { readFileSync } from 'node:fs';
import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { completes, squaresWhere, turned } from '../bench/boards.js';
import { memberOf } from '../bench/families.js';

const queens = await load();

/** A board whose top rows may use only the free squares of a smaller board. */
function withCorner(size, { size: side, blocked = [] }) {
  const beside = Array.from({ length: side * (size - side) }, (_, index) => ({
    row: index % side,
    col: side + Math.floor(index / side),
  }));
  return { size, blocked: [...blocked, ...beside] };
}

// No counting shows that these have no solution. The blocked squares spoil all that there are.
const CORNERS = [
  { size: 2 },
  { size: 3 },
  { size: 4, blocked: squaresWhere(4, (row, col) => row === 0 && col % 3 > 0) },
  { size: 6, blocked: squaresWhere(6, (row, col) => row === 0 && col % 5 > 0) },
];

test.each(CORNERS)('solve refutes an impossible corner of size $size', async (corner) => {
  for (const size of [93, 100, 200]) {
    for (let turn = 0; turn < 8; turn++) {
      expect(await queens.solve(turned(withCorner(size, corner), turn))).toBeNull();
    }
  }
  expect(await queens.solve(withCorner(10_000, corner))).toBeNull();
});

test('solve fills a sparse corner, and then the rest', async () => {
  const text = readFileSync(new URL('../fixtures/tight-corner.txt', import.meta.url), 'utf8');
  const rows = text.split('\n');
  const corner = { size: 24, blocked: squaresWhere(24, (row, col) => rows[row][col] === '#') };
  for (const [turn, size] of [200, 200, 200, 200, 200, 500, 1000, 10_000].entries()) {
    const board = turned(withCorner(size, corner), turn);
    expect(completes(await queens.solve(board, { seed: turn }), board)).toBe(true);
  }
});

test.each([
  'a part with columns to spare',
  'a part on scattered lines',
  'tight rows and tight columns',
  'several parts',
  'parts that are tight together',
  'a part and given queens',
])('solve decides a board with %s, alike in two turns', async (family) => {
  for (let seed = 1; seed <= 3; seed++) {
    const boards = [0, 5].map((turn) => turned(memberOf(family, 200, seed), turn));
    const solutions = await Promise.all(boards.map((board) => queens.solve(board)));
    const areRight = boards.map((board, index) => completes(solutions[index], board));
    expect(areRight).toEqual(Array(2).fill(solutions.some(Boolean)));
  }
});
