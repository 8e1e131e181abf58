import type { Rules } from 'nqueens-wasm';
import { coloursOf, regionLetter } from './regions.ts';
import type { BoardPart, Scene } from './scene.ts';
import { lineName, type Naming, squareName } from './squares.ts';

export { howAttacked } from '../../../bindings/teaching/names.ts';

export const RULE_SETS: Record<Rules, { title: string; summary: string }> = {
  classic: { title: 'Classic', summary: 'Queens attack along rows, columns and diagonals.' },
  torus: {
    title: 'Torus',
    summary:
      'A diagonal that leaves by one edge comes back in at the opposite one. Sizes that 2 or 3 divides have no solution.',
  },
  superqueens: {
    title: 'Superqueens',
    summary: 'Queens also attack as knights do. Sizes 2 to 9 have no solution.',
  },
  regions: {
    title: 'Regions',
    summary: 'Each row, column and region gets one queen, and no two touch, even at a corner.',
  },
};

export const RULE_NAMES = Object.keys(RULE_SETS) as Rules[];

/** The rules that any board can be given. */
export const CHOOSABLE_RULES = RULE_NAMES.filter((rules) => rules !== 'regions');

export type Painted = Pick<Scene, 'size' | 'regions' | 'colours' | 'hasLetters'>;

/** "blue region". With letters on show it is "blue region (C)", and one of two is "blue region (at c5)". */
export function regionName(region: number, board: Painted, naming: Naming): string {
  const colours = coloursOf(board);
  const word = colours[region]?.name;
  if (board.hasLetters) return `${word} region (${regionLetter(region)})`;
  if (colours.filter(({ name }) => name === word).length === 1) return `${word} region`;
  const row = board.regions?.findIndex((line) => line.includes(region)) ?? 0;
  const col = board.regions?.[row]?.indexOf(region) ?? 0;
  return `${word} region (at ${squareName({ row, col }, board.size, naming)})`;
}

/** "row 5", "column c", "the blue region". */
export const unitName = (unit: BoardPart, board: Painted, naming: Naming = 'chess'): string =>
  unit.region === undefined
    ? lineName(unit, board.size, naming)
    : `the ${regionName(unit.region, board, naming)}`;
