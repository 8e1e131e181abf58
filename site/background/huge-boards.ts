// Solving and verifying millions of queens, which takes seconds and cannot be cut into slices.
import type { Board, Queens, Solution, Square } from 'nqueens-wasm';
import { counted, grouped } from '../../bindings/teaching/index.ts';
import { duration } from '../ui/numbers.ts';
import { columnsAt, type PackedBoards, unpack } from './packed-boards.ts';

export type HugeTask =
  | { method: 'random' | 'formula'; size: number; seed: number }
  /** A board that was read, to be checked, and completed if it is not full. */
  | { method: 'text'; size: number; boards: PackedBoards; index: number; name?: string };

export interface HugeAnswer {
  sentence: string;
  /** The column of each row. Only ever a solution that has been verified. */
  columns?: Int32Array;
}

function clashIn(engine: Queens, position: Board | Solution): string | undefined {
  const { value: conflict } = engine.conflicts(position).next();
  if (!conflict) return undefined;
  const name = ({ row, col }: Square): string => `row ${grouped(row)}, column ${grouped(col)}`;
  return `This is no solution. The queens at ${name(conflict.a)} and at ${name(conflict.b)} attack each other along a ${conflict.line}.`;
}

function verified(engine: Queens, solution: Solution, how: string): HugeAnswer {
  if (!engine.isSolution(solution)) return { sentence: clashIn(engine, solution) as string };
  return {
    sentence: `${how}, and verified: ${counted(solution.length, 'queen')}, and none attacks another.`,
    columns: Int32Array.from(solution),
  };
}

async function answerTo(engine: Queens, task: HugeTask, signal?: AbortSignal): Promise<HugeAnswer> {
  const { size } = task;
  async function timed(how: string, find: () => Promise<Solution | null>): Promise<HugeAnswer> {
    const start = performance.now();
    const solution = await find();
    return solution
      ? verified(engine, solution, `${how} in ${duration(performance.now() - start)}`)
      : { sentence: `This ${grouped(size)} × ${grouped(size)} board has no solution.` };
  }

  if (task.method !== 'text') {
    return task.method === 'formula'
      ? timed('Placed by formula', async () => engine.construct(size))
      : timed('Placed at random', () => engine.solve(size, { seed: task.seed, signal }));
  }
  const columns = columnsAt(task.boards, task.index);
  if (columns) return verified(engine, columns, 'Read');
  const board = unpack(task.boards, task.index);
  const clash = clashIn(engine, board);
  if (clash) return { sentence: clash };
  const solution = engine.solutionOf(board);
  if (solution) return verified(engine, solution, 'Read');
  return timed(`Completed from your ${counted(board.queens.length, 'queen')}`, () =>
    engine.solve(board, { signal }),
  );
}

export async function solveHuge(
  engine: Queens,
  task: HugeTask,
  signal?: AbortSignal,
): Promise<HugeAnswer> {
  const answer = await answerTo(engine, task, signal);
  const name = task.method === 'text' && task.name;
  return name ? { ...answer, sentence: `${name}: ${answer.sentence}` } : answer;
}
