// Patterned boards that have no solution at the even sizes from 20, for the benchmark and tests.
import { squaresWhere, turned } from './boards.js';

/** Each says whether a square is blocked. */
export const PATTERNS = {
  'one quadrant blocked': (size, row, col) => 2 * Math.max(row, col) < size,
  'three rows with two columns': (_, row, col) => row >= 17 && row <= 19 && col !== 0 && col !== 10,
  'a band of n − 1 diagonals': (size, row, col) => 2 * Math.abs(row - col) >= size,
  'only the light squares': (_, row, col) => (row + col) % 2 === 1,
  'a corner cut off': (size, row, col) => 3 * (row - col) > size,
  'a diamond': (size, row, col) =>
    Math.max(Math.abs(row - col), Math.abs(row + col - size + 1)) > 0.55 * size,
};

/** `turn`, from 0 to 7, is one of the turns and mirrors. */
export const patterned = (name, size, turn = 0) =>
  turned({ size, blocked: squaresWhere(size, (row, col) => PATTERNS[name](size, row, col)) }, turn);
