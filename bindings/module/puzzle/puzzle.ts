import type { PuzzleOptions as CoreOptions, PuzzleJob } from 'emscripten:glue';
import { coloursOfInks } from '../../game/inks.ts';
import { limits } from '../api/limits.ts';
import type { Motif, Puzzle } from '../api/puzzle.ts';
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
import { motifsOf, readLook } from './motifs.ts';

const OPTIONS = ['rules', 'size', 'difficulty', 'seed', 'style', 'motif'] as const;
const PUZZLE_RULES = Object.keys(limits.puzzle) as (keyof typeof limits.puzzle)[];

function readPuzzleSize(value: unknown, rules: keyof typeof limits.puzzle): number {
  const { least, most } = limits.puzzle[rules];
  if (isWholeBetween(value, least, most)) return value;
  const message = `The size for a ${rules} puzzle must be a whole number from ${least} to ${most}, not ${describe(value)}.`;
  if (!isWholeBetween(value, most, Infinity)) refuse(message, { option: 'size' });
  throw new QueensError('too-large', message, { option: 'size', limit: most });
}

function readOptions(core: Core, given: Record<string, unknown>): CoreOptions {
  const { size: givenSize = 8, seed = Math.floor(Math.random() * 2 ** 32) } = given;
  const rules = choice(given.rules, 'rules', PUZZLE_RULES);
  const size = readPuzzleSize(givenSize, rules);
  const difficulty = choice(given.difficulty, 'difficulty', namesOf(core.Difficulty));
  const { style, motif = '' } = readLook(core, given, { rules, size, difficulty });
  return {
    rules: core.Rules[rules],
    size,
    difficulty: core.Difficulty[difficulty],
    seed: seedOf(seed),
    style: style && core.Style[style],
    motif,
  };
}

function resultOf(core: Core, job: PuzzleJob, options: CoreOptions): Puzzle {
  const { board, solution } = job.result();
  const made: Puzzle = {
    ...unpackBoard(fromCore(core, board)),
    solution: unpackNumbers(solution),
    difficulty: nameOf(core.Difficulty, options.difficulty),
    seed: options.seed,
  };
  if (!made.regions) return made;
  const { style, name } = motifsOf(core)[core.placeOfMotifFor(options)] as Motif;
  const inks = job.inks();
  return {
    ...made,
    style,
    motif: name,
    ...(inks && { colours: coloursOfInks(made.regions, inks) }),
  };
}

export function puzzle(core: Core, options: unknown): Puzzle {
  const wanted = readOptions(core, optionsOf(options, 'puzzle', OPTIONS));
  const job = new core.PuzzleJob(wanted);
  try {
    while (job.advance());
    return resultOf(core, job, wanted);
  } finally {
    job.delete();
  }
}

export async function generate(core: Core, options: unknown): Promise<Puzzle> {
  const given = optionsOf(options, 'generate', [...OPTIONS, 'signal']);
  const wanted = readOptions(core, given);
  const signal = signalOf(given.signal);
  const job = new core.PuzzleJob(wanted);
  try {
    await finish(job, new Slices(signal));
    signal?.throwIfAborted();
    return resultOf(core, job, wanted);
  } finally {
    job.delete();
  }
}
