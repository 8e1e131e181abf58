import { QueensError } from 'nqueens-wasm';
import type { Step, Trace } from '../../module/api/search.ts';
import { grouped } from '../../words/english.ts';
import type { Search } from '../../words/search.ts';
import type { Frame, Naming } from '../../words/types.ts';

const TURN_MS = 4;

/** Some steps of a search, counted from 1. The search may end before `last`. */
export interface Excerpt {
  search: Search;
  first: number;
  last: number;
  naming: Naming;
}

/** Yields the lines of a file, and on the way to its first step, the step reached so far. */
export type Writing<Result = void> = Generator<string | number, Result, undefined>;

/** A trace that stands just before the first step. */
export function* traceBefore({ search, first }: Excerpt): Writing<Trace> {
  const trace = search.startTrace();
  for (;;) {
    const { index, outcome } = trace.seek(first - 1, { timeout: TURN_MS });
    if (outcome !== 'running') {
      const message = `This search ends at step ${grouped(index)}, before step ${grouped(first)}.`;
      throw new QueensError('invalid-input', message, { limit: index });
    }
    if (index === first - 1) return trace;
    yield index;
  }
}

export function* stepsOf(trace: Trace, { first, last }: Excerpt): Generator<Step> {
  let index = first;
  for (const step of trace) {
    yield step;
    if (index++ === last) return;
  }
}

export function* framesOf(trace: Trace, excerpt: Excerpt): Generator<Frame> {
  for (const step of stepsOf(trace, excerpt)) yield { step, state: trace.state };
}
