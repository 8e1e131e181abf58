import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { digitsOf, figures, fromDigits, solutionsOfEight } from '../support/reference.js';

const queens = await load();
const all = [...queens.solutions(8, { order: 'columns' })];

test('the 92 solutions come in the order of their digits', () => {
  expect(all.map(digitsOf)).toEqual(solutionsOfEight);
  expect(all.map((solution) => queens.format(solution, 'digits'))).toEqual(solutionsOfEight);
});

test('the 12 unique solutions have their known class sizes', () => {
  const sizes = [...queens.solutions(8, { order: 'columns', unique: true })].map((solution) => [
    digitsOf(solution),
    new Set(Object.values(queens.symmetries(solution)).map(digitsOf)).size,
  ]);
  expect(sizes).toEqual(Object.entries(figures.classSizesOfEight));
});

test('canonical sorts the 92 into those classes', () => {
  const sizes = {};
  for (const solution of all) {
    const first = digitsOf(queens.canonical(solution, { order: 'columns' }));
    sizes[first] = (sizes[first] ?? 0) + 1;
  }
  expect(sizes).toEqual(figures.classSizesOfEight);
});

test('the first solution has its eight known images', () => {
  const images = Object.entries(queens.symmetries(fromDigits('15863724')));
  expect(images.map(([name, image]) => [name, digitsOf(image)])).toEqual(
    Object.entries(figures.imagesOf15863724),
  );
});

test('16 solutions have a queen in a corner', async () => {
  let total = 0n;
  for (const row of [0, 7]) {
    for (const col of [0, 7]) total += await queens.count({ size: 8, queens: [{ row, col }] });
  }
  expect(total).toBe(BigInt(figures.withAQueenInACorner));
});

test('the candidates shrink from any squares to permutations, and 92 of those are solutions', () => {
  const permutations = (rest) =>
    rest.length === 0
      ? [[]]
      : rest.flatMap((first) =>
          permutations(rest.filter((other) => other !== first)).map((tail) => [first, ...tail]),
        );
  const candidates = permutations([0, 1, 2, 3, 4, 5, 6, 7]);
  const squares = queens.steps(8).state.free.length;
  let ordered = 1;
  for (let placed = 0; placed < 8; placed++) ordered *= squares - placed;
  expect({
    anySquares: ordered / candidates.length,
    onePerColumn: 8 ** 8,
    onePerColumnAndRow: candidates.length,
  }).toEqual(figures.candidatesOfEight);
  expect(candidates.filter(queens.isSolution)).toEqual([...queens.solutions(8)]);
});

test('construct gives the known digits', () => {
  for (const [n, digits] of Object.entries(figures.constructed)) {
    expect(digitsOf(queens.construct(Number(n)))).toBe(digits);
  }
});
