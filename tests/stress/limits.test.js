import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { naiveSolutions } from '../support/reference.js';

const queens = await load();
const HUGE = 10_000_000;

const oneQueen = (size) => ({ size, queens: [{ row: 0, col: size - 1 }] });
const diagonal = (size) => Array.from({ length: size }, (_, row) => row);
const firstStep = (algorithm) => (size) => queens.steps(size, { algorithm }).next().done;

/** Enough of the queens of a known solution that a naive search can count the rest. */
function nearlySolved(size) {
  const columnOf = (row) => (row < size / 2 ? 2 * row + 1 : 2 * row - size) % size;
  const rows = diagonal(size).filter((row) => row % 2 === 0);
  return { size, queens: rows.map((row) => ({ row, col: columnOf(row) })) };
}

// Each call, its limit, and what the call gives there.
test.each([
  ['solutions', 32, (n) => queens.solutions(oneQueen(n)).next().value.length, 32],
  ['solveNQueens', 14, (n) => queens.solveNQueens(n).length, 365_596],
  ...[
    'backtracking',
    'permutations',
    'forward-checking',
    'most-constrained',
    'arc-consistency',
  ].map((algorithm) => [algorithm, 32, firstStep(algorithm), false]),
  ['min-conflicts', 64, firstStep('min-conflicts'), false],
  ['annealing', 64, firstStep('annealing'), false],
  ['genetic', 64, firstStep('genetic'), false],
  [
    'count',
    24,
    (n) => queens.count(nearlySolved(n)),
    BigInt(naiveSolutions(nearlySolved(24)).length),
  ],
  ['solve', HUGE, async (n) => queens.isSolution(await queens.solve(n)), true],
  ['solve with a queen', 10_000, async (n) => (await queens.solve(oneQueen(n)))[0], 9999],
  ['construct', HUGE, (n) => queens.construct(n).length, HUGE],
  ['symmetries', HUGE, (n) => queens.symmetries(diagonal(n)).rotate90[0], HUGE - 1],
  ['canonical', HUGE, (n) => queens.canonical(diagonal(n), { order: 'columns' })[0], HUGE - 1],
  ['conflicts', HUGE, (n) => [...queens.conflicts(oneQueen(n))].length, 0],
  ['isSolution', HUGE, (n) => queens.isSolution(diagonal(n)), false],
  ['digits', 9, (n) => queens.format(diagonal(n), 'digits'), '987654321'],
  ['list', HUGE, (n) => queens.format(diagonal(n), 'list').slice(-8), ' 9999999'],
  ['algebraic', HUGE, (n) => queens.format(oneQueen(n), 'algebraic'), 'uvxwj10000000'],
  ['json', HUGE, (n) => JSON.parse(queens.format(oneQueen(n), 'json')).size, HUGE],
  ...['grid', 'fen'].map((notation) => [
    notation,
    1000,
    (n) => queens.parse(queens.format(oneQueen(n), notation)).size,
    1000,
  ]),
  ['svg', 1000, (n) => queens.format(diagonal(n), 'svg').match(/<use/g).length, 1000],
  ['parse', 128 * 2 ** 20, (n) => queens.parse('1 3 0 2\n'.padEnd(n)).size, 4],
  ['puzzle', 14, (size) => queens.puzzle({ size, difficulty: 'hard', seed: 1 }).size, 14],
  [
    'hint',
    20,
    (size) =>
      queens.hint({ size, queens: queens.boardOf(queens.construct(size)).queens.slice(1) }).type,
    'place',
  ],
])('%s works at %i, and refuses one more', async (_, limit, call, expected) => {
  expect(await call(limit)).toBe(expected);
  await expect(async () => call(limit + 1)).rejects.toMatchObject({ code: 'too-large' });
});
