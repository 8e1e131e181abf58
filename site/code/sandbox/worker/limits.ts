import { LIMITS } from '../job.ts';
import { TEXT_LENGTH, VALUE_DEPTH } from '../protocol.ts';

/** How much of a value is kept. */
export interface Extent {
  /** Lists and items, in all. Every so many characters of a string count as one. */
  parts: number;
  /** Of one list. */
  items: number;
  depth: number;
  /** Of one string. */
  characters: number;
}

export const CHARACTERS_IN_A_PART = 20;

export const OF_A_RESULT: Extent = {
  parts: LIMITS.valueParts,
  items: LIMITS.valueParts,
  depth: VALUE_DEPTH,
  characters: 100_000,
};

/** Enough for a grid of size 20, or one of size 10 whose rows are end to end. */
export const OF_A_VARIABLE: Extent = { parts: 450, items: 100, depth: 3, characters: TEXT_LENGTH };

/** Of one step. */
export const MOST_VARIABLES = 60;

export const OUT_OF_MEMORY = `The program needs more than the ${LIMITS.memoryBytes / 2 ** 20} MB of memory that it may use.`;
export const TOO_DEEP = 'The calls went too deep. Does the recursion have a case that ends it?';
export const NO_INPUT =
  'There is no input to read here. Your function is called with its arguments, and returns its answer.';
