import { chessName, limits, type NormalBoard, type Queens } from 'nqueens-wasm';
import { grouped, isAmong } from '../../../bindings/teaching/index.ts';

const LONGEST_MS = 10_000;

export type Heat = bigint[][] | 'too slow' | 'too large';

/** The module's heat map, if it comes soon enough to be of use. */
export async function heatInTime(
  engine: Queens,
  board: NormalBoard,
  signal: AbortSignal,
  ms = LONGEST_MS,
): Promise<Heat> {
  if (board.size > limits.heat) return 'too large';
  const either = new AbortController();
  const stop = (): void => either.abort();
  const timer = setTimeout(stop, ms);
  signal.addEventListener('abort', stop);
  try {
    return await engine.heat(board, { signal: either.signal });
  } catch (error) {
    if (either.signal.aborted) return 'too slow';
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** The squares that solutions pass through, but for those of the given queens. */
export const warmSquares = (heat: bigint[][], { queens }: NormalBoard) =>
  heat
    .flatMap((counts, row) => counts.map((count, col) => ({ row, col, count: Number(count) })))
    .filter((square) => square.count > 0 && !isAmong(square, queens));

export function heatSentence(heat: Heat | undefined, board: NormalBoard): string {
  if (!heat) return 'Counting the solutions through each square.';
  if (heat === 'too large') return `Heat maps go up to ${limits.heat} × ${limits.heat}.`;
  if (heat === 'too slow') {
    return 'This board takes too long to map. Try a smaller one, or add queens or blocks.';
  }
  const total = (heat[0] ?? []).reduce((sum, count) => sum + count, 0n);
  if (total === 0n) return 'No solution passes through any square.';
  if (total === 1n) return 'The numbered squares make the only solution.';
  const hottest = warmSquares(heat, board).reduce((a, b) => (b.count > a.count ? b : a));
  return `How many of the ${grouped(total)} solutions pass through each square. The most is ${grouped(hottest.count)}, as on ${chessName(hottest, board.size)}.`;
}
