import type { PuzzleOptions as CoreOptions, Puzzle as CorePuzzle } from 'emscripten:glue';
import { limits } from '../api/limits.ts';
import type { Puzzle } from '../api/puzzle.ts';
import { nameOf, namesOf } from '../core/enums.ts';
import type { Core } from '../core/instance.ts';
import { fromCore, unpackBoard, unpackNumbers } from '../core/packing.ts';
import { finish, Slices } from '../core/slices.ts';
import { QueensError } from '../errors.ts';
import {
  choice,
  describe,
  isWholeBetween,
  optionsOf,
  refuse,
  seedOf,
  signalOf,
} from '../input/values.ts';

const OPTIONS = ['rules', 'size', 'difficulty', 'seed'] as const;
const PUZZLE_RULES = Object.keys(limits.puzzle) as (keyof typeof limits.puzzle)[];

function readPuzzleSize(value: unknown, rules: keyof typeof limits.puzzle): number {
  const { least, most } = limits.puzzle[rules];
  if (isWholeBetween(value, least, most)) return value;
  const message = `The size for a ${rules} puzzle must be a whole number from ${least} to ${most}, not ${describe(value)}.`;
  if (!isWholeBetween(value, most, Infinity)) refuse(message, { option: 'size' });
  throw new QueensError('too-large', message, { option: 'size', limit: most });
}

function readOptions(core: Core, given: Record<string, unknown>): CoreOptions {
  const { size = 8, seed = Math.floor(Math.random() * 2 ** 32) } = given;
  const rules = choice(given.rules, 'rules', PUZZLE_RULES);
  return {
    rules: core.Rules[rules],
    size: readPuzzleSize(size, rules),
    difficulty: core.Difficulty[choice(given.difficulty, 'difficulty', namesOf(core.Difficulty))],
    seed: seedOf(seed),
  };
}

const unpackPuzzle = (core: Core, made: CorePuzzle, options: CoreOptions): Puzzle => ({
  ...unpackBoard(fromCore(core, made.board)),
  solution: unpackNumbers(made.solution),
  difficulty: nameOf(core.Difficulty, options.difficulty),
  seed: options.seed,
});

export function puzzle(core: Core, options: unknown): Puzzle {
  const wanted = readOptions(core, optionsOf(options, 'puzzle', OPTIONS));
  return unpackPuzzle(core, core.puzzle(wanted), wanted);
}

export async function generate(core: Core, options: unknown): Promise<Puzzle> {
  const given = optionsOf(options, 'generate', [...OPTIONS, 'signal']);
  const wanted = readOptions(core, given);
  const signal = signalOf(given.signal);
  const job = new core.PuzzleJob(wanted);
  try {
    await finish(job, new Slices(signal));
    signal?.throwIfAborted();
    return unpackPuzzle(core, job.result(), wanted);
  } finally {
    job.delete();
  }
}
