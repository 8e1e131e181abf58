import type { Algorithm, NormalBoard, Order, Square, Tuning } from 'nqueens-wasm';

export const LARGEST_SEED = 2 ** 32 - 1;

/** A method, and those of its numbers that are not left at their defaults. */
export interface Setting {
  algorithm: Algorithm;
  tuning: Tuning;
}

/** What a player searches, and how. A rival takes its numbers from the same `tuning`. */
export interface Settings extends Setting {
  board: NormalBoard;
  /** The algorithm that it is compared with. */
  rival?: Algorithm;
  order: Order;
  /** A local search stops at its first solution, whatever this says. */
  until: 'first' | 'all';
  seed: number;
  /** The queens that a local search begins with, without the given ones. */
  start?: Square[];
}

export const DEFAULTS: Omit<Settings, 'board'> = {
  algorithm: 'backtracking',
  order: 'rows',
  until: 'first',
  seed: 0,
  tuning: {},
};
