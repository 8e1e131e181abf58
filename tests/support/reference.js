// Answers that owe nothing to the code under test.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8'));

export const figures = fixture('figures.json');
export const solutionsOfEight = figures.solutionsOfEight.split(' ');
export const totalOf = (n) => BigInt(figures.total[n - 1]);
export const uniqueOf = (n) => BigInt(figures.unique[n - 1]);

export const digitsOf = (solution) =>
  solution.map((_, col) => solution.length - solution.indexOf(col)).join('');

export const fromDigits = (digits) =>
  [...digits].map((_, row) => digits.indexOf(String(digits.length - row)));

export const isSame = (a, b) => a.row === b.row && a.col === b.col;

export function lineBetween(a, b) {
  if (isSame(a, b)) return undefined;
  if (a.row === b.row) return 'row';
  if (a.col === b.col) return 'column';
  return Math.abs(a.row - b.row) === Math.abs(a.col - b.col) ? 'diagonal' : undefined;
}

export function naiveSolutions({ size, queens = [], blocked = [] }, placed = []) {
  if (placed.length === size) return [placed.map((queen) => queen.col)];
  return Array.from({ length: size }, (_, col) => ({ row: placed.length, col }))
    .filter((square) => !blocked.some((other) => isSame(other, square)))
    .filter((square) => ![...queens, ...placed].some((queen) => lineBetween(queen, square)))
    .flatMap((square) => naiveSolutions({ size, queens, blocked }, [...placed, square]));
}

/** Boards whose queens may clash, repeat or stand on blocked squares. */
export const boards = (largestSize, mostQueens = 2) =>
  fc.integer({ min: 1, max: largestSize }).chain((size) => {
    const line = fc.nat(size - 1);
    const square = fc.record({ row: line, col: line }, { noNullPrototype: true });
    return fc.record(
      {
        size: fc.constant(size),
        queens: fc.array(square, { maxLength: mostQueens }),
        blocked: fc.array(square, { maxLength: size }),
      },
      { noNullPrototype: true },
    );
  });

/** The same inputs at every run, unless NQUEENS_SEED asks for others. */
const SEED = Number(process.env.NQUEENS_SEED ?? 8);

export const checkProperty = (property, numRuns = 200, examples = []) =>
  fc.assert(property, { seed: SEED, numRuns, examples });
