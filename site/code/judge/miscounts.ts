import type { Queens } from 'nqueens-wasm';
import type { Cause } from './causes.ts';

/** The column, the falling diagonal and the rising one, as indexes into `linesOf`. */
const LINES = [0, 1, 2];
const linesOf = (row: number, col: number): number[] => [col, row - col, row + col];

/** What the usual search with three sets counts, if it checks and undoes only some of them. */
function countWithSets(size: number, checked: number[], undone: number[]): number {
  const taken = LINES.map(() => new Set<unknown>());
  function countFrom(row: number): number {
    if (row === size) return 1;
    let total = 0;
    for (let col = 0; col < size; col++) {
      const lines = linesOf(row, col);
      if (checked.some((line) => taken[line]?.has(lines[line]))) continue;
      for (const line of checked) taken[line]?.add(lines[line]);
      total += countFrom(row + 1);
      for (const line of undone) taken[line]?.delete(lines[line]);
    }
    return total;
  }
  return countFrom(0);
}

/** What a search counts that looks up a grid from each square, and never takes a queen off it. */
function countOnStaleGrid(size: number): number {
  const placed: { row: number; lines: number[] }[] = [];
  function countFrom(row: number): number {
    if (row === size) return 1;
    let total = 0;
    for (let col = 0; col < size; col++) {
      const lines = linesOf(row, col);
      const attacks = (queen: (typeof placed)[number]): boolean =>
        queen.row < row && LINES.some((line) => queen.lines[line] === lines[line]);
      if (placed.some(attacks)) continue;
      placed.push({ row, lines });
      total += countFrom(row + 1);
    }
    return total;
  }
  return countFrom(0);
}

type Miscount = [cause: Cause, count: (size: number, engine: Queens) => number];

const unchecked = (cause: Cause, checked: number[]): Miscount => [
  cause,
  (size) => countWithSets(size, checked, LINES),
];

/** The solutions whose top queen is left of a column. */
const leftOf = (engine: Queens, size: number, col: number): number =>
  [...engine.solutions(size)].filter(([top = 0]) => top < col).length;

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));

/** The counts that each common slip gives. */
const MISCOUNTS: Miscount[] = [
  ['first-only', (size, engine) => Math.min(1, leftOf(engine, size, size))],
  ['every-order', (size, engine) => factorial(size) * leftOf(engine, size, size)],
  ...[[], [0], [1], [2], [0, 1], [0, 2], [1, 2]].map(
    (undone): Miscount => ['no-undo', (size) => countWithSets(size, LINES, undone)],
  ),
  ['no-undo', countOnStaleGrid],
  ['wraps', (size, engine) => [...engine.solutions({ size, rules: 'torus' })].length],
  // A mirror turns one diagonal into the other, so a count cannot say which is unchecked.
  unchecked('diagonal', [0, 1]),
  unchecked('diagonals', [0]),
  unchecked('column', [1, 2]),
  ...[Math.floor, Math.ceil].flatMap((round): Miscount[] => [
    ['half', (size, engine) => leftOf(engine, size, round(size / 2))],
    ['middle', (size, engine) => 2 * leftOf(engine, size, round(size / 2))],
  ]),
];

/** Fewer counts than these could match by chance. */
const TELLING_SIZES = [4, 5, 6];

/** The slip that gives exactly these counts, which are by size. */
export function miscountOf(engine: Queens, counts: Map<number, unknown>): Cause[] {
  const match = MISCOUNTS.find(([, count]) =>
    TELLING_SIZES.every((size) => counts.get(size) === count(size, engine)),
  );
  return match ? [match[0]] : [];
}
