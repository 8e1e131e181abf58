import type { Board } from '../module/api/board.ts';
import { areColours, neighboursOf, regionsMet } from '../module/board/regions.ts';
import { HUGE_SIZE, readProblem } from '../module/input/boards.ts';
import { PALETTE, regionColour } from './colours.ts';
import type { RegionColour } from './types.ts';
import { leastDifference, looksOf } from './vision.ts';

/** Swaps colours for as long as that makes neighbours less alike. */
function chooseColours(regions: number[][]): string[] {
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

/**
 * A colour and its name for each region, by the region's number. They are the board's own `colours`,
 * if it has them. Otherwise they are chosen so that neighbours differ, to colour-blind eyes too.
 *
 * @example
 * palette({ size: 2, regions: [[0, 0], [1, 1]] })[0]; // { name: 'blue', colour: '#6fa8f0' }
 */
export function palette(board: Board): RegionColour[] {
  const { size } = readProblem(board, { call: 'palette', size: HUGE_SIZE });
  const { regions, colours } = board;
  if (!regions) return [];
  return (areColours(colours, size) ? colours : chooseColours(regions)).map(regionColour);
}
