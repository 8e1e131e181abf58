import { type Difficulty, limits, type Rules } from 'nqueens-wasm';

export const GRADES = ['easy', 'medium', 'hard'] as const satisfies Difficulty[];

/** The games that have puzzles of their own. Any rules can be played from a link. */
export const PUZZLE_RULES = ['classic', 'regions'] as const satisfies Rules[];
export type PuzzleRules = (typeof PUZZLE_RULES)[number];

/** The boards that Play takes. 1.0.0 reads the saved classic games too, and takes none above 16. */
export const sizesUnder = (rules: Rules): { least: number; most: number } => ({
  least: 4,
  most: rules === 'classic' ? 16 : limits.hint,
});
