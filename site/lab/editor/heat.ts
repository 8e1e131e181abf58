import type { Board } from 'nqueens-wasm';
import { engine, LARGEST_COUNT } from '../../shell/engine.ts';
import { inSlices } from '../../ui/slices.ts';

const MOST_SOLUTIONS = 500_000n;
const LONGEST_COUNT_MS = 600;

export interface Heat {
  total: number;
  /** The solutions through each square, in reading order. */
  counts: Uint32Array;
}

/** A count can be stopped at any moment and a list cannot, so a count goes first as a trial. */
async function isQuick(board: Board, signal: AbortSignal): Promise<boolean> {
  if (board.size > LARGEST_COUNT) return false;
  const trial = new AbortController();
  const stop = (): void => trial.abort();
  const timer = setTimeout(stop, LONGEST_COUNT_MS);
  signal.addEventListener('abort', stop);
  try {
    return (await engine.count(board, { workers: 0, signal: trial.signal })) <= MOST_SOLUTIONS;
  } catch (error) {
    if (trial.signal.aborted) return false;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

function* tally(board: Board): Generator<undefined, Heat> {
  const heat = { total: 0, counts: new Uint32Array(board.size ** 2) };
  for (const solution of engine.solutions(board)) {
    solution.forEach((col, row) => {
      (heat.counts[row * board.size + col] as number)++;
    });
    if (++heat.total % 16 === 0) yield;
  }
  return heat;
}

/** What it gives after an abort is not to be shown. */
export const heatOf = async (board: Board, signal: AbortSignal): Promise<Heat | 'too slow'> =>
  (await isQuick(board, signal)) ? inSlices(tally(board), signal) : 'too slow';
