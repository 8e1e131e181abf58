// The calls of the module that cannot be cut into slices, and may take long.
import type { Board, ParseOptions, PuzzleOptions, Queens } from 'nqueens-wasm';
import { pack } from './packed-boards.ts';

export const JOBS = {
  puzzle: (engine: Queens, options: PuzzleOptions) => engine.puzzle(options),
  grade: (engine: Queens, board: Board) => engine.grade(board),
  parseAll: (engine: Queens, { text, options }: { text: string; options: ParseOptions }) =>
    pack(engine.parseAll(text, options)),
};

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type Result<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export const runJob = (engine: Queens, name: JobName, input: unknown): unknown =>
  JOBS[name](engine, input as never);
