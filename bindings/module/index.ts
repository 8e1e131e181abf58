import type { Queens } from './api/queens.ts';
import { webThreads } from './count/web-threads.ts';
import { loaderFor } from './load.ts';

export type * from './api/board.ts';
export { chessName, chessSquare } from './api/chess.ts';
export type * from './api/count.ts';
export { limits } from './api/limits.ts';
export type * from './api/mark.ts';
export type * from './api/puzzle.ts';
export type * from './api/queens.ts';
export type * from './api/search.ts';
export type * from './api/solve.ts';
export { QueensError, type QueensErrorCode, type QueensErrorDetails } from './errors.ts';

/**
 * Starts the WebAssembly core, once: later calls give the same object.
 *
 * @example
 * const queens = await load();
 * await queens.count(8); // 92n
 */
export const load: () => Promise<Queens> = loaderFor(webThreads);
