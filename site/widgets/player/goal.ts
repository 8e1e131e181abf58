import type { Step, TraceState } from 'nqueens-wasm';

/** A place in a search: the first moment when `amount` steps of some types have been taken. */
export interface Goal {
  /** Without them, every step counts. */
  types?: readonly Step['type'][];
  amount: number;
  /** Called if the search ends first. */
  onMissed?(): void;
  /** Called once it is on show, or the end is. */
  onArrival?(): void;
}

export const amountAt = ({ types }: Pick<Goal, 'types'>, state: TraceState): number =>
  types ? types.reduce((sum, type) => sum + state.counts[type], 0) : state.index;

export const isReached = (goal: Goal, state: TraceState): boolean =>
  amountAt(goal, state) >= goal.amount;

/** What one press of a step button moves by. A check stops at its verdict. */
export const STRIDES = {
  step: undefined,
  check: ['conflict', 'place', 'prune', 'move'],
  placement: ['place', 'move'],
  backtrack: ['remove', 'restart'],
  solution: ['solution'],
} as const satisfies Record<string, Goal['types']>;

export type Stride = keyof typeof STRIDES;
