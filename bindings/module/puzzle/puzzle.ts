import { limits } from '../api/limits.ts';
import type { Puzzle } from '../api/puzzle.ts';
import type { Core } from '../core/instance.ts';
import { RULES, unpackBoard, unpackNumbers } from '../core/packing.ts';
import { QueensError } from '../errors.ts';
import { describe, isWholeBetween, oneOf, optionsOf, refuse, seedOf } from '../input/values.ts';
import { listsIn } from './lists.ts';

const PUZZLE_RULES = Object.keys(limits.puzzle) as (keyof typeof limits.puzzle)[];

// A name's index is its number in the C++ enum.
const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

function readPuzzleSize(value: unknown, rules: keyof typeof limits.puzzle): number {
  const { least, most } = limits.puzzle[rules];
  if (isWholeBetween(value, least, most)) return value;
  const message = `The size for a ${rules} puzzle must be a whole number from ${least} to ${most}, not ${describe(value)}.`;
  if (!isWholeBetween(value, most, Infinity)) refuse(message, { option: 'size' });
  throw new QueensError('too-large', message, { option: 'size', limit: most });
}

export function puzzle(core: Core, options: unknown): Puzzle {
  const {
    rules: wantedRules = 'classic',
    size: wantedSize = 8,
    difficulty: wantedDifficulty = 'easy',
    seed: wantedSeed = Math.floor(Math.random() * 2 ** 32),
  } = optionsOf(options, 'puzzle', ['rules', 'size', 'difficulty', 'seed']);
  const name = oneOf(wantedRules, 'rules', PUZZLE_RULES);
  const size = readPuzzleSize(wantedSize, name);
  const difficulty = oneOf(wantedDifficulty, 'difficulty', DIFFICULTIES);
  const seed = seedOf(wantedSeed);

  const rules = RULES.indexOf(name);
  const next = listsIn(core.puzzle(size, DIFFICULTIES.indexOf(difficulty), seed, rules));
  const solution = unpackNumbers(next());
  const board = unpackBoard({ size, queens: next(), blocked: next(), rules, regions: next() });
  return { ...board, solution, difficulty, seed };
}
