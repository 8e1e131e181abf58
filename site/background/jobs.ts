// The calls of the module that cannot be cut into slices, and may take long.
import type { Board, ParseOptions, Queens } from 'nqueens-wasm';
import { solveHuge } from './huge-boards.ts';
import { pack } from './packed-boards.ts';
import { textOf } from './text.ts';

export const JOBS = {
  grade: (engine: Queens, board: Board) => engine.grade(board),
  parseAll: async (engine: Queens, input: { source: string | File; options: ParseOptions }) =>
    pack(engine.parseAll(await textOf(input.source), input.options)),
  solveHuge,
};

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

/** These may take hundreds of megabytes, which only the end of their worker gives back. */
export const HUNGRY_JOBS: JobName[] = ['parseAll', 'solveHuge'];

export const runJob = async (
  engine: Queens,
  name: JobName,
  input: unknown,
  signal?: AbortSignal,
): Promise<unknown> => JOBS[name](engine, input as never, signal);
