import { type Difficulty, limits, type Rules } from 'nqueens-wasm';

export const GRADES = ['easy', 'medium', 'hard'] as const satisfies Difficulty[];

/** The games that have puzzles of their own. Any rules can be played from a link. */
export const PUZZLE_RULES = ['classic', 'regions'] as const satisfies Rules[];
export type PuzzleRules = (typeof PUZZLE_RULES)[number];

/** The sizes that Play takes: up to the largest that it can give hints on. */
export const PLAYABLE = { least: 4, most: limits.hint };
