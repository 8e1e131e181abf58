import type { Puzzle } from '../api/puzzle.ts';
import type { Core } from '../core/instance.ts';
import { unpackBoard, unpackNumbers } from '../core/packing.ts';
import { QueensError } from '../errors.ts';
import { describe, isWholeBetween, oneOf, optionsOf, seedOf } from '../input/values.ts';
import { listsIn } from './lists.ts';

const SMALLEST_SIZE = 6;
const LARGEST_SIZE = 14;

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
    rules = 'classic',
    size: wantedSize = 8,
    difficulty: wantedDifficulty = 'easy',
    seed: wantedSeed = Math.floor(Math.random() * 2 ** 32),
  } = optionsOf(options, 'puzzle', ['rules', 'size', 'difficulty', 'seed']);
  oneOf(rules, 'rules', ['classic']);
  const size = readPuzzleSize(wantedSize);
  const difficulty = oneOf(wantedDifficulty, 'difficulty', DIFFICULTIES);
  const seed = seedOf(wantedSeed);

  const next = listsIn(core.puzzle(size, DIFFICULTIES.indexOf(difficulty), seed));
  const solution = unpackNumbers(next());
  const board = unpackBoard({ size, queens: next(), blocked: next(), rules: 0, regions: next() });
  return { ...board, solution, difficulty, seed };
}
