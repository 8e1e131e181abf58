// How the board shows its regions, and speaks of them.
import type { Board } from 'nqueens-wasm';
import { palette, type RegionColour } from 'nqueens-wasm/game';
import type { Naming } from 'nqueens-wasm/words';
import { REGION_LETTERS, type Vocabulary } from '../../../bindings/teaching/index.ts';

export type Regions = readonly (readonly number[])[];

export interface Painted {
  size: number;
  regions?: Regions;
  /** By the region's number. By default they are chosen to suit the regions. */
  colours?: readonly string[];
  hasLetters?: boolean;
}

export const regionLetter = (region: number): string => REGION_LETTERS.charAt(region);

const known = new WeakMap<object, RegionColour[]>();

/** The palette, remembered, as choosing one takes too long for every frame. */
export function coloursOf({ size, regions, colours }: Painted): readonly RegionColour[] {
  if (!regions) return [];
  const chosen = known.get(colours ?? regions) ?? palette({ size, regions, colours } as Board);
  known.set(colours ?? regions, chosen);
  return chosen;
}

export const regionNamesFor = (hasLetters: boolean | undefined): 'both' | 'colours' =>
  hasLetters ? 'both' : 'colours';

export const vocabularyOf = (board: Painted, naming: Naming): Vocabulary => ({
  size: board.size,
  regions: board.regions,
  naming,
  regionNames: regionNamesFor(board.hasLetters),
  colours: () => coloursOf(board),
});
