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
  child: ['child'],
  generation: ['generation', 'restart'],
  solution: ['solution'],
} as const satisfies Record<string, Goal['types']>;

export type Stride = keyof typeof STRIDES;

const OF_ONE_BOARD: Stride[] = ['check', 'placement', 'backtrack'];
const OF_A_POPULATION: Stride[] = ['child', 'generation'];

/** Those that mean something in one of these methods. */
export const stridesFor = (methods: { breeds: boolean }[]): Stride[] =>
  (Object.keys(STRIDES) as Stride[]).filter((stride) =>
    methods.some(({ breeds }) => !(breeds ? OF_ONE_BOARD : OF_A_POPULATION).includes(stride)),
  );
