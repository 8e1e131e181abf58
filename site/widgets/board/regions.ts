import type { Board } from 'nqueens-wasm';
import { regionsMet } from '../../../bindings/teaching/colours.ts';
import { REGION_LETTERS } from '../../../bindings/teaching/names.ts';
import { PALETTE, type RegionColour, regionColour } from './colours.ts';
import { leastDifference, looksOf } from './vision.ts';

export type Regions = readonly (readonly number[])[];

export const regionLetter = (region: number): string => REGION_LETTERS.charAt(region);

/** -1 for anything but a region's letter. */
export const regionLettered = (letter: string): number => REGION_LETTERS.indexOf(letter);

/** For each region, those that share a side with it. */
function neighboursOf(regions: Regions): number[][] {
  const count = Math.max(...regions.flat()) + 1;
  const neighbours = Array.from({ length: count }, () => new Set<number>());
  regions.forEach((numbers, row) => {
    numbers.forEach((region, col) => {
      for (const other of [numbers[col + 1], regions[row + 1]?.[col]]) {
        if (other === undefined || other === region) continue;
        neighbours[region]?.add(other);
        neighbours[other]?.add(region);
      }
    });
  });
  return neighbours.map((set) => [...set]);
}

/** Swaps colours for as long as that makes neighbours less alike. */
function chooseColours(regions: Regions): string[] {
  // An address numbers regions in reading order, and that must not change their colours.
  const order = regionsMet(regions);
  const neighbours = neighboursOf(regions.map((line) => line.map((it) => order.indexOf(it))));
  const fills = Object.values(PALETTE);
  const looks = fills.slice(0, neighbours.length).map(looksOf);
  // So steep that the most alike pair counts for nearly everything.
  const likeness = looks.map((a) => looks.map((b) => leastDifference(a, b) ** -6));
  const chosen = neighbours.map((_, region) => region);
  const colour = (region: number): number => chosen[region] as number;
  const cost = (region: number): number =>
    (neighbours[region] ?? []).reduce(
      (sum, other) => sum + (likeness[colour(region)]?.[colour(other)] ?? 0),
      0,
    );
  const swap = (a: number, b: number): void => {
    [chosen[a], chosen[b]] = [colour(b), colour(a)];
  };
  for (let isImproving = true; isImproving; ) {
    isImproving = false;
    for (let a = 0; a < chosen.length; a++) {
      for (let b = 0; b < a; b++) {
        const before = cost(a) + cost(b);
        swap(a, b);
        if (cost(a) + cost(b) < 0.999 * before) isImproving = true;
        else swap(a, b);
      }
    }
  }
  return order.map((_, region) => fills[colour(order.indexOf(region))] as string);
}

const known = new WeakMap<object, RegionColour[]>();

/** The board's own, or else one for each region, with neighbours unlike to colour-blind eyes too. */
export function coloursOf({
  regions = [],
  colours,
}: {
  regions?: Regions;
  colours?: readonly string[];
}): readonly RegionColour[] {
  const named =
    known.get(colours ?? regions) ?? (colours ?? chooseColours(regions)).map(regionColour);
  known.set(colours ?? regions, named);
  return named;
}

/** The colours that a board is shown in, as it would list them. */
export const fillsOf = (board: Board): string[] | undefined =>
  board.regions && (board.colours ?? coloursOf(board).map(({ fill }) => fill));
