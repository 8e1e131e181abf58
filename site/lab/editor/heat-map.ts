import { chessName, type HeatProgress, limits, type NormalBoard, type Queens } from 'nqueens-wasm';
import { grouped, isAmong } from '../../../bindings/teaching/index.ts';
import { isLong, longTime, Pace } from '../count/pace.ts';

/** A map that comes sooner shows no progress, which would flicker at each edit. */
const QUIET_MS = 400;

/** From here on, whole numbers would be too small to read. */
const LEAST_ROUNDED = 1e6;

export type Heat =
  | { phase: 'too large' }
  | { phase: 'mapping'; fraction: number; msLeft: number | undefined }
  /** Stopped to ask whether a long map should be made. */
  | { phase: 'warning'; msLeft: number | undefined }
  | { phase: 'done'; counts: bigint[][] };

export interface HeatTask {
  board: NormalBoard;
  /** However long it takes. */
  isConfirmed: boolean;
}

export async function mapHeat(
  engine: Queens,
  { board, isConfirmed }: HeatTask,
  signal: AbortSignal,
  show: (sofar: Heat) => void,
): Promise<Heat> {
  if (board.size > limits.heat) return { phase: 'too large' };
  const startTime = performance.now();
  const pace = new Pace();
  let isAccepted = isConfirmed;
  let warning: Heat | undefined;

  function onProgress({ fraction }: HeatProgress): void {
    const ms = performance.now() - startTime;
    const forecast = pace.forecast(ms, fraction);
    const msLeft = forecast?.msLeft;
    if (forecast && !isAccepted && isLong(msLeft)) {
      warning = { phase: 'warning', msLeft };
      throw new Error('A listener that throws ends the work.');
    }
    isAccepted ||= forecast !== undefined;
    if (ms >= QUIET_MS) show({ phase: 'mapping', fraction, msLeft });
  }

  try {
    return { phase: 'done', counts: await engine.heat(board, { signal, onProgress }) };
  } catch (error) {
    if (warning) return warning;
    throw error;
  }
}

/** Writes the numbers of a map whose largest is `most`. */
export const labelsUpTo = (most: number): ((count: number) => string) =>
  most < LEAST_ROUNDED
    ? String
    : new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 }).format;

/** The squares that solutions pass through, but for those of the given queens. */
export const warmSquares = (heat: bigint[][], { queens }: NormalBoard) =>
  heat
    .flatMap((counts, row) => counts.map((count, col) => ({ row, col, count: Number(count) })))
    .filter((square) => square.count > 0 && !isAmong(square, queens));

export function heatSentence(heat: Heat | undefined, board: NormalBoard): string {
  if (!heat || heat.phase === 'mapping') return 'Counting the solutions through each square.';
  if (heat.phase === 'too large') return `Heat maps go up to ${limits.heat} × ${limits.heat}.`;
  if (heat.phase === 'warning') {
    return `This map will take ${longTime(heat.msLeft)} on this device, and keep it busy. A smaller board is quicker, as is one with more queens.`;
  }
  const total = (heat.counts[0] ?? []).reduce((sum, count) => sum + count, 0n);
  if (total === 0n) return 'No solution passes through any square.';
  if (total === 1n) return 'The numbered squares make the only solution.';
  const hottest = warmSquares(heat.counts, board).reduce((a, b) => (b.count > a.count ? b : a));
  return `How many of the ${grouped(total)} solutions pass through each square. The most is ${grouped(hottest.count)}, as on ${chessName(hottest, board.size)}.`;
}
