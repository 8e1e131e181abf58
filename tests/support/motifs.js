// What a Regions puzzle with a motif has to be, worked out with none of the generator's code.
import { readFileSync } from 'node:fs';
import { palette } from 'nqueens-wasm/game';
import { expect } from 'vitest';
import { leastDifference, looksOf } from '../../bindings/game/vision.ts';
import { GRADES, isInOnePiece } from '../api/puzzle-reference.js';
import { squaresOf } from './rules.js';

const TABLE = readFileSync(new URL('../../cpp/puzzle/regions/motifs.cpp', import.meta.url), 'utf8');
const DRAWINGS = new Map(
  Array.from(TABLE.matchAll(/\{"([^"]+)",.*R"\(([^)]+)\)"/g), ([, name, rows]) => [
    name,
    rows
      .trim()
      .split(/\s+/)
      .map((row) => [...row]),
  ]),
);

/** The options for each size and grade that a motif says it has. */
export const kindsOf = ({ name, sizes }) =>
  GRADES.flatMap((difficulty) =>
    sizes[difficulty].map((size) => ({ rules: 'regions', motif: name, size, difficulty })),
  );

const transposed = (rows) => rows[0].map((_, col) => rows.map((row) => row[col]));
const turnsOf = (rows) =>
  [rows, transposed(rows)]
    .flatMap((it) => [it, it.toReversed()])
    .flatMap((it) => [it, it.map((row) => row.toReversed())]);

/** With its middle row twice, if that is what it takes to stand in the middle. */
function evened(rows, size) {
  const middle = Math.floor(rows.length / 2);
  return (size - rows.length) % 2 === 0 ? rows : rows.toSpliced(middle, 0, rows[middle]);
}

/** The squares of each letter of a drawing that is laid at `top` and `left`. */
const partsOf = (rows, size, top, left) =>
  [...new Set(rows.flat())]
    .filter((ink) => ink !== '.')
    .map((ink) => squaresOf(size).filter(({ row, col }) => rows[row - top]?.[col - left] === ink))
    .filter((part) => part.length > 0);

const squaresByRegion = (regions) =>
  regions.map((_, region) =>
    squaresOf(regions.length).filter(({ row, col }) => regions[row][col] === region),
  );

function hasRegions(regions, parts) {
  const all = squaresByRegion(regions).map((squares) => JSON.stringify(squares));
  return parts.every((part) => all.includes(JSON.stringify(part)));
}

function copiesOf(shape, { size, regions }) {
  const cornerOf = (squares) =>
    ['row', 'col'].map((it) => Math.min(...squares.map((at) => at[it])));
  const isCopy = (squares) =>
    turnsOf(shape).some((rows) => {
      const [top, left] = cornerOf(squares);
      const fits = top + rows.length <= size && left + rows[0].length <= size;
      return fits && JSON.stringify(partsOf(rows, size, top, left)) === JSON.stringify([squares]);
    });
  return squaresByRegion(regions).filter(isCopy).length;
}

export function showsMotif(made) {
  const { size, regions, style, motif } = made;
  const drawing = DRAWINGS.get(motif);
  if (style === 'shapes') return copiesOf(drawing, made) >= Math.max(4, size / 2);
  const isTurnedTo = (parts) => turnsOf(regions).some((turned) => hasRegions(turned, parts));
  if (style === 'stairs') return isTurnedTo(partsOf(drawing, size, 0, 0));
  const widened = transposed(evened(transposed(drawing), size));
  const rows = style === 'rings' ? evened(widened, size) : widened;
  const [top, left] = [(size - rows.length) / 2, (size - rows[0].length) / 2];
  if (Math.min(top, left) < 0) return false;
  if (style === 'rings') return isTurnedTo(partsOf(rows, size, top, left));
  return [Math.floor(top), Math.ceil(top)].some((at) =>
    hasRegions(regions, partsOf(rows, size, at, left)),
  );
}

function leastDifferenceOfNeighbours(made) {
  const looks = palette(made).map(({ colour }) => looksOf(colour));
  const { size, regions } = made;
  return Math.min(
    ...squaresOf(size).flatMap(({ row, col }) =>
      [regions[row][col + 1], regions[row + 1]?.[col]]
        .filter((other) => other !== undefined && other !== regions[row][col])
        .map((other) => leastDifference(looks[other], looks[regions[row][col]])),
    ),
  );
}

/** Its solutions are counted by the search, which shares nothing with the generator. */
export function expectSound(queens, made) {
  const { size, difficulty, motif, seed, style } = made;
  const which = `${motif}, ${difficulty}, size ${size}, seed ${seed}`;
  expect([...queens.solutions(made)], which).toEqual([made.solution]);
  expect(queens.grade(made), which).toBe(difficulty);
  expect(squaresByRegion(made.regions).every(isInOnePiece), which).toBe(true);
  expect(new Set(palette(made).map(({ name }) => name)).size, which).toBe(size);
  expect(leastDifferenceOfNeighbours(made), which).toBeGreaterThan(0.04);
  expect(style === 'patchwork' || showsMotif(made), which).toBe(true);
}
