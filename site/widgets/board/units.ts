import type { Square } from 'nqueens-wasm';

/** The side of a square in a picture's own units. */
export const UNIT = 100;

export const WHOLE_SQUARE = `h${UNIT}v${UNIT}h-${UNIT}z`;

/** One path for many squares, which keeps the document small on large boards. */
export const repeated = (squares: readonly Square[], shape: string): string =>
  squares.map(({ row, col }) => `M${col * UNIT} ${row * UNIT}${shape}`).join('');

/** The edges between squares that are in different parts. Off the board, `partAt` is asked too. */
export function edgesBetween(size: number, partAt: (row: number, col: number) => unknown): string {
  let path = '';
  for (let row = 0; row <= size; row++) {
    for (let col = 0; col <= size; col++) {
      const corner = `M${col * UNIT} ${row * UNIT}`;
      if (partAt(row, col) !== partAt(row - 1, col)) path += `${corner}h${UNIT}`;
      if (partAt(row, col) !== partAt(row, col - 1)) path += `${corner}v${UNIT}`;
    }
  }
  return path;
}
