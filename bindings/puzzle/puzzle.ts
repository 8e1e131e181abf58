import type { Puzzle } from '../api/puzzle.ts';
import type { Core } from '../core/instance.ts';
import { at, unpackNumbers, unpackSquares } from '../core/packing.ts';
import { QueensError } from '../errors.ts';
import { describe, isWholeBetween, oneOf, optionsOf, seedOf } from '../input/values.ts';

const SMALLEST_SIZE = 6;
export const LARGEST_SIZE = 14;

// A name's index is its number in the C++ enum.
const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

function readPuzzleSize(value: unknown): number {
  if (isWholeBetween(value, SMALLEST_SIZE, LARGEST_SIZE)) return value;
  throw new QueensError(
    isWholeBetween(value, LARGEST_SIZE, Infinity) ? 'too-large' : 'invalid-input',
    `The size for puzzle must be a whole number from ${SMALLEST_SIZE} to ${LARGEST_SIZE}, not ${describe(value)}.`,
  );
}

export function puzzle(core: Core, options: unknown): Puzzle {
  const {
    size: wantedSize = 8,
    difficulty: wantedDifficulty = 'easy',
    seed: wantedSeed = Math.floor(Math.random() * 2 ** 32),
  } = optionsOf(options, 'puzzle', ['size', 'difficulty', 'seed']);
  const size = readPuzzleSize(wantedSize);
  const difficulty = oneOf(wantedDifficulty, 'difficulty', DIFFICULTIES);
  const seed = seedOf(wantedSeed);

  const packed = core.puzzle(size, DIFFICULTIES.indexOf(difficulty), seed);
  const givenCount = at(packed, size);
  const clues = unpackSquares(packed.subarray(size + 1));
  return {
    size,
    queens: clues.slice(0, givenCount),
    blocked: clues.slice(givenCount),
    solution: unpackNumbers(packed, 0, size),
    difficulty,
    seed,
  };
}
