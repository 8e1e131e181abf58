import { REGION_LETTERS } from '../../../bindings/teaching/names.ts';
import { leastDifference, looksOf } from './vision.ts';

export type Regions = readonly (readonly number[])[];

export interface RegionColour {
  /** One word, for sentences: "the blue region". */
  name: string;
  fill: string;
}

/** The plainest first, as a board takes as many as it has regions. A dark queen shows on each. */
export const PALETTE: readonly RegionColour[] = Object.entries({
  blue: '#6fa8f0',
  yellow: '#f9e765',
  red: '#e9705f',
  green: '#74c48f',
  white: '#f7f6f3',
  purple: '#a77fdb',
  orange: '#f9a94a',
  pink: '#f9bfdc',
  grey: '#a3a3a3',
  aqua: '#a3edf2',
  brown: '#ad8259',
  lime: '#bde86b',
  magenta: '#e676cb',
  teal: '#36a6a6',
  olive: '#a8a548',
  lavender: '#d0c6fa',
  mint: '#c4f3d2',
  peach: '#fdd3b4',
  indigo: '#7f87e6',
  gold: '#dcb62e',
  rose: '#d6939f',
  slate: '#8499ae',
  cream: '#fdf3c4',
  sage: '#a9bf9f',
  rust: '#d17f3d',
  ice: '#d5e8fb',
  plum: '#b57fae',
  turquoise: '#4fdcc4',
  sand: '#d8c79c',
  silver: '#d2d2d2',
  cyan: '#3fc8f5',
  moss: '#76a052',
}).map(([name, fill]) => ({ name, fill }));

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
function chooseColours(regions: Regions): RegionColour[] {
  const neighbours = neighboursOf(regions);
  const looks = PALETTE.slice(0, neighbours.length).map(({ fill }) => looksOf(fill));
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
  return chosen.map((index) => PALETTE[index] as RegionColour);
}

const known = new WeakMap<Regions, RegionColour[]>();

/** A colour of its own for each region, with neighbours unlike to colour-blind eyes too. */
export function coloursOf(regions: Regions): readonly RegionColour[] {
  const colours = known.get(regions) ?? chooseColours(regions);
  known.set(regions, colours);
  return colours;
}
