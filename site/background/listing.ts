import type { Solution, SolutionList } from 'nqueens-wasm';
import { inSlices } from '../ui/slices.ts';

/** The solutions, with `undefined` wherever the search for the next one is taking its time. */
export type Listing = Generator<Solution | undefined, undefined>;

/** It finds up to `ahead` solutions before they are asked for. */
export function* listing(list: SolutionList, ahead: number): Listing {
  while (!list.isFinished) {
    const batch = list.nextBatch(ahead, { timeout: 4 });
    yield* batch.length > 0 ? batch : [undefined];
  }
}

function* nextIn(solutions: Listing): Generator<undefined, Solution | undefined> {
  for (;;) {
    const { done, value } = solutions.next();
    if (done || value) return value;
    yield;
  }
}

/** After an abort, this never settles. */
export const nextSolution = (
  solutions: Listing,
  signal: AbortSignal,
): Promise<Solution | undefined> => inSlices(nextIn(solutions), signal);
