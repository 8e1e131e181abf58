import type { Algorithm, NormalBoard, Order } from 'nqueens-wasm';

export const LARGEST_SEED = 2 ** 32 - 1;

/** What a player searches, and how. */
export interface Settings {
  board: NormalBoard;
  algorithm: Algorithm;
  /** The algorithm that it is compared with. */
  rival?: Algorithm;
  order: Order;
  /** A local search stops at its first solution, whatever this says. */
  until: 'first' | 'all';
  seed: number;
}

export const DEFAULTS: Omit<Settings, 'board'> = {
  algorithm: 'backtracking',
  order: 'rows',
  until: 'first',
  seed: 0,
};
