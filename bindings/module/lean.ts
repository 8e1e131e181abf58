// What the element is built with in the place of index.ts: no notations, and no workers.
import type { Threads } from './count/threads.ts';
import { type Engine, startEngine } from './engine.ts';

export { chessName, chessSquare } from './api/chess.ts';
export { limits } from './api/limits.ts';
export { QueensError } from './errors.ts';

const noThreads: Threads = {
  cores: () => 0,
  start() {
    throw new Error('The element starts no workers.');
  },
};

let loading: Promise<Engine> | undefined;

export function load(): Promise<Engine> {
  loading ??= startEngine(noThreads).then(({ engine }) => engine);
  return loading;
}
