import type { Line, Rules } from 'nqueens-wasm';
import { coloursOf, regionLetter } from './regions.ts';
import type { BoardPart, Ray, Scene } from './scene.ts';
import { lineName, type Naming } from './squares.ts';
import { isWrapped } from './ways.ts';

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

const MOVES: Partial<Record<Line, string>> = {
  knight: 'by a knight’s move',
  region: 'in the same region',
  touching: 'at a corner',
};

/** Ends "The queen on a1 attacks c3…". */
export function howAttacked(ray: Required<Ray>, article: 'a' | 'the' = 'a'): string {
  const wrap = isWrapped(ray) ? ' that wraps round the edge' : '';
  return MOVES[ray.line] ?? `along ${article} ${ray.line}${wrap}`;
}

export type Painted = Pick<Scene, 'size' | 'regions' | 'colours' | 'hasLetters'>;

/** "blue region", and with letters on show "blue region (C)". */
export function regionName(region: number, { regions = [], colours, hasLetters }: Painted): string {
  const name = `${(colours ?? coloursOf(regions))[region]?.name} region`;
  return hasLetters ? `${name} (${regionLetter(region)})` : name;
}

/** "row 5", "column c", "the blue region". */
export const unitName = (unit: BoardPart, board: Painted, naming: Naming = 'chess'): string =>
  unit.region === undefined
    ? lineName(unit, board.size, naming)
    : `the ${regionName(unit.region, board)}`;
