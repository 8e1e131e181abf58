// A few readable numbers that any change to a search, or to the making of puzzles, would alter. Links
// to a step and handed-out seeds rely on them, so a change here belongs in the changelog.
import { chessName, load } from 'nqueens-wasm';
import { expect, test } from 'vitest';

const queens = await load();
const names = (squares) => squares.map((square) => chessName(square, 8)).join(' ');

test.each([
  ['backtracking', 1963, 2438, '82417536'],
  ['permutations', 33062, 12657, '82417536'],
  ['forward-checking', 422, 902, '82417536'],
  ['most-constrained', 358, 826, '82417536'],
  ['arc-consistency', 126, 2703, '82417536'],
  ['min-conflicts', 62, 2968, '63741825'],
  ['annealing', 1502, 10556, '63184275'],
  ['backjumping', 1711, 2142, '82417536'],
  ['hill-climbing', 10, 1848, '35841726'],
  ['genetic', 2754, 21280, '48157263'],
])('%s solves size 8 in %i steps and %i checks, as %s', (algorithm, steps, checks, digits) => {
  const end = queens.steps(8, { algorithm, seed: 1 }).seek(Infinity);
  expect([end.index, end.checks]).toEqual([steps, checks]);
  expect(queens.format({ size: 8, queens: end.queens }, 'digits')).toBe(digits);
});

test.each([
  ['easy', 'a8 b2', 'c7 c5', 'last-square c4'],
  ['medium', 'e6 h4', 'b8', 'empties-line f3'],
  ['hard', 'e5 c1', 'd8', 'empties-line h7'],
])('the %s puzzle of seed 1 gives %s, blocks %s, and begins with %s', (difficulty, ...expected) => {
  const made = queens.puzzle({ size: 8, difficulty, seed: 1 });
  const { rule, square } = queens.hint(made);
  expect([names(made.queens), names(made.blocked), `${rule} ${names([square])}`]).toEqual(expected);
});
