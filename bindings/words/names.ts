import type { Attack, Conflict, Line, Square } from '../module/api/board.ts';
import { chessName, fileName } from '../module/api/chess.ts';
import { regionsMet } from '../module/board/regions.ts';
import type { BoardPart, Naming, Ray, RegionNames } from './types.ts';

export const squareName = (square: Square, size: number, naming: Naming): string =>
  naming === 'chess' ? chessName(square, size) : `(${square.row}, ${square.col})`;

/** For where there is little room: "c5", "3,2". */
export const shortName = (square: Square, size: number, naming: Naming): string =>
  naming === 'chess' ? chessName(square, size) : `${square.row},${square.col}`;

export const rowLabel = (row: number, size: number, naming: Naming): string =>
  String(naming === 'chess' ? size - row : row);

export const columnLabel = (col: number, naming: Naming): string =>
  naming === 'chess' ? fileName(col) : String(col);

/** "row 5", "column c". */
export const lineName = (
  { row, col = 0 }: Partial<Square>,
  size: number,
  naming: Naming = 'chess',
): string =>
  row === undefined ? `column ${columnLabel(col, naming)}` : `row ${rowLabel(row, size, naming)}`;

export const REGION_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef';

export const REGION_NAMES: RegionNames[] = ['colours', 'letters', 'both'];

/** All that it takes to name the parts of a board. */
export interface Vocabulary {
  size: number;
  regions?: readonly (readonly number[])[];
  naming: Naming;
  regionNames: RegionNames;
  /** The board's palette, which is asked for only if a colour is named. */
  colours(): readonly { name: string }[];
}

/** "region C", "blue region", "blue region (C)". Of two alike, one is "blue region (at c5)". */
export function regionName(region: number, words: Vocabulary): string {
  const { size, regions = [], naming, regionNames } = words;
  const letter = (): string => REGION_LETTERS.charAt(regionsMet(regions).indexOf(region));
  if (regionNames === 'letters') return `region ${letter()}`;
  const colours = words.colours();
  const colour = colours[region]?.name;
  if (regionNames === 'both') return `${colour} region (${letter()})`;
  if (colours.filter(({ name }) => name === colour).length === 1) return `${colour} region`;
  const row = regions.findIndex((line) => line.includes(region));
  const col = regions[row]?.indexOf(region) ?? 0;
  return `${colour} region (at ${squareName({ row, col }, size, naming)})`;
}

/** "row 5", "column c", "the blue region", "region C". */
export function partName(part: BoardPart, words: Vocabulary): string {
  if (part.region === undefined) return lineName(part, words.size, words.naming);
  return `${words.regionNames === 'letters' ? '' : 'the '}${regionName(part.region, words)}`;
}

export const rayOf = (attack: Conflict | Attack): Required<Ray> =>
  'by' in attack
    ? { from: attack.by, to: attack.square, line: attack.line }
    : { from: attack.a, to: attack.b, line: attack.line };

/** A diagonal that is not straight can only have gone round the edge. */
export const isWrapped = ({ from, to, line }: Ray): boolean =>
  line === 'diagonal' && Math.abs(to.row - from.row) !== Math.abs(to.col - from.col);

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
