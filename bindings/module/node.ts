// The entry point on Node. It differs from index.ts only in how it starts threads.
import type { Queens } from './api/queens.ts';
import { nodeThreads } from './count/node-threads.ts';
import { loaderFor } from './load.ts';

export { chessName, chessSquare } from './api/chess.ts';
export { limits } from './api/limits.ts';
export { QueensError } from './errors.ts';

export const load: () => Promise<Queens> = loaderFor(nodeThreads);
