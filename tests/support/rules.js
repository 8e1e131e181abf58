// The four rule sets as their definitions state them, owing nothing to the code under test.
import fc from 'fast-check';
import { boards, isSame } from './reference.js';

export const RULE_SETS = ['classic', 'torus', 'superqueens', 'regions'];

export function lineUnder({ size, rules = 'classic', regions }, a, b) {
  if (isSame(a, b)) return undefined;
  if (a.row === b.row) return 'row';
  if (a.col === b.col) return 'column';
  const [down, across] = [a.row - b.row, a.col - b.col];
  if (regions) {
    if (regions[a.row][a.col] === regions[b.row][b.col]) return 'region';
    return Math.abs(down) === 1 && Math.abs(across) === 1 ? 'touching' : undefined;
  }
  if (rules === 'torus') {
    return (down + across) % size === 0 || (down - across) % size === 0 ? 'diagonal' : undefined;
  }
  if (Math.abs(down) === Math.abs(across)) return 'diagonal';
  return rules === 'superqueens' && down ** 2 + across ** 2 === 5 ? 'knight' : undefined;
}

export const squaresOf = (size) =>
  Array.from({ length: size * size }, (_, index) => ({
    row: Math.floor(index / size),
    col: index % size,
  }));

export function solutionsUnder(board, placed = []) {
  const { size, queens = [], blocked = [] } = board;
  if (placed.length === size) return [placed.map((queen) => queen.col)];
  return Array.from({ length: size }, (_, col) => ({ row: placed.length, col }))
    .filter((square) => !blocked.some((other) => isSame(other, square)))
    .filter((square) => ![...queens, ...placed].some((queen) => lineUnder(board, queen, square)))
    .flatMap((square) => solutionsUnder(board, [...placed, square]));
}

export const regionsFrom = (text) =>
  text.split(' ').map((row) => [...row].map((letter) => letter.charCodeAt(0) - 65));

export const rowsAsRegions = (size) =>
  Array.from({ length: size }, (_, row) => new Array(size).fill(row));

/** Each square goes to the nearest of one centre in each row, and some then stray. */
function regionsOf(size) {
  const line = fc.nat(size - 1);
  const centres = fc.array(line, { minLength: size, maxLength: size });
  const strays = fc.array(fc.tuple(line, line, line), { maxLength: size });
  return fc.tuple(centres, strays).map(([cols, moves]) => {
    const regions = rowsAsRegions(size);
    for (const { row, col } of squaresOf(size)) {
      const distances = cols.map((centre, index) => Math.hypot(index - row, centre - col));
      regions[row][col] = distances.indexOf(Math.min(...distances));
    }
    for (const [row, col, region] of moves) if (cols[row] !== col) regions[row][col] = region;
    return regions;
  });
}

/** As `boards`, under one rule set. */
export const boardsUnder = (rules, largestSize, mostQueens) =>
  boards(largestSize, mostQueens).chain((board) =>
    rules === 'regions'
      ? regionsOf(board.size).map((regions) => ({ ...board, rules, regions }))
      : fc.constant({ ...board, rules }),
  );
