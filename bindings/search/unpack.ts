import type { Line } from '../api/board.ts';
import type { Outcome, Step, TraceState } from '../api/search.ts';
import type { Core } from '../core/instance.ts';
import { at, unpackNumbers, unpackSquares } from '../core/packing.ts';

// Each list is in the order of its C++ enum. bindings/embind/trace.cpp does the packing.
const STEP_TYPES = ['try', 'conflict', 'place', 'deadEnd', 'remove', 'solution'] as const;
const LINES: Line[] = ['row', 'column', 'diagonal'];
const OUTCOMES: Outcome[] = ['running', 'solved', 'exhausted', 'gave-up'];

export const stepCount = (packed: Int32Array): number => at(packed, 0);

export function unpackStep(packed: Int32Array, index: number): Step {
  const start = at(packed, 1 + index);
  const type = STEP_TYPES[at(packed, start)] as Step['type'];
  const row = at(packed, start + 1);
  const col = at(packed, start + 2);
  switch (type) {
    case 'conflict': {
      const line = LINES[at(packed, start + 3)];
      if (line === undefined) return { type, row, col, line: 'blocked' };
      return {
        type,
        row,
        col,
        line,
        by: { row: at(packed, start + 4), col: at(packed, start + 5) },
      };
    }
    case 'deadEnd':
      return col < 0 ? { type, row } : { type, col };
    case 'solution':
      return { type, solution: unpackNumbers(packed, start + 2, at(packed, start + 1)) };
    default:
      return { type, row, col };
  }
}

/** A search stopped between two steps: the core's bytes, and the numbers that describe them. */
export class Moment {
  readonly snapshot: Uint8Array;
  readonly #tally: Float64Array;

  constructor(snapshot: Uint8Array, tally: Float64Array) {
    this.snapshot = snapshot;
    this.#tally = tally;
  }

  get index(): number {
    return at(this.#tally, 0);
  }

  get outcome(): Outcome {
    return OUTCOMES[at(this.#tally, 1)] as Outcome;
  }

  countOf(type: Step['type']): number {
    return at(this.#tally, 2 + STEP_TYPES.indexOf(type));
  }

  toState(core: Core): TraceState {
    const counts = Object.fromEntries(STEP_TYPES.map((type) => [type, this.countOf(type)]));
    return {
      index: this.index,
      queens: unpackSquares(core.traceQueens(this.snapshot)),
      free: unpackSquares(core.traceFreeSquares(this.snapshot)),
      counts: counts as TraceState['counts'],
      outcome: this.outcome,
    };
  }
}
