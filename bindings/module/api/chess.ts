import type { Square } from './board.ts';

/** The letters of a column: a to z, then aa, ab and so on. */
export function fileName(col: number): string {
  let name = '';
  for (let rest = col + 1; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    name = String.fromCharCode(97 + ((rest - 1) % 26)) + name;
  }
  return name;
}

/**
 * A square's name in chess, with a1 at the bottom left. After file z come aa, ab and so on.
 *
 * @example
 * chessName({ row: 3, col: 2 }, 8); // 'c5'
 */
export const chessName = ({ row, col }: Square, size: number): string =>
  fileName(col) + (size - row);

/**
 * The square with this name, in either case, or `undefined` if the board has none.
 *
 * @example
 * chessSquare('c5', 8); // { row: 3, col: 2 }
 */
export function chessSquare(name: string, size: number): Square | undefined {
  const [, letters = '', rank = '0'] = /^([a-z]+)(\d+)$/.exec(name.toLowerCase()) ?? [];
  const col = [...letters].reduce((number, next) => 26 * number + next.charCodeAt(0) - 96, 0) - 1;
  const row = size - Number(rank);
  return col >= 0 && col < size && row >= 0 && row < size ? { row, col } : undefined;
}
