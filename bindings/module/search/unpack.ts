import type { Square } from '../api/board.ts';
import type { Outcome, Step, TraceState } from '../api/search.ts';
import type { Core } from '../core/instance.ts';
import { at, LINES, unpackNumbers, unpackSquares } from '../core/packing.ts';

// Each list is in the order of its C++ enum. bindings/embind/trace.cpp does the packing.
const STEP_TYPES = [
  'try',
  'conflict',
  'place',
  'deadEnd',
  'remove',
  'solution',
  'prune',
  'move',
  'restart',
] as const;
const OUTCOMES: Outcome[] = ['running', 'solved', 'exhausted', 'gave-up'];

export const stepCount = (packed: Int32Array): number => at(packed, 0);

const squareFrom = (packed: Int32Array, start: number): Square => ({
  row: at(packed, start),
  col: at(packed, start + 1),
});

const squaresFrom = (packed: Int32Array, start: number): Square[] =>
  unpackSquares(packed.subarray(start + 1, start + 1 + 2 * at(packed, start)));

const doubleFrom = (packed: Int32Array, start: number): number =>
  new DataView(packed.buffer, packed.byteOffset).getFloat64(4 * start, true);

/** The core sends NaN for no temperature. */
const withTemperature = <Fields>(fields: Fields, temperature: number): Fields =>
  Number.isNaN(temperature) ? fields : { ...fields, temperature };

/** The core sends a length of -1 for no set. */
const withConflictSet = <Fields>(fields: Fields, packed: Int32Array, start: number): Fields =>
  at(packed, start) < 0 ? fields : { ...fields, conflictSet: squaresFrom(packed, start) };

export function unpackStep(packed: Int32Array, index: number): Step {
  const start = at(packed, 1 + index);
  const type = STEP_TYPES[at(packed, start)] as Step['type'];
  const row = at(packed, start + 1);
  const col = at(packed, start + 2);
  switch (type) {
    case 'conflict': {
      const line = LINES[at(packed, start + 3)];
      if (line === undefined) return { type, row, col, line: 'blocked' };
      return { type, row, col, line, by: squareFrom(packed, start + 4) };
    }
    case 'deadEnd':
      return withConflictSet(col < 0 ? { type, row } : { type, col }, packed, start + 3);
    case 'remove':
      return withConflictSet({ type, row, col }, packed, start + 3);
    case 'solution':
      return { type, solution: unpackNumbers(packed, start + 4, at(packed, start + 3)) };
    case 'prune': {
      const squares = squaresFrom(packed, start + 3);
      if (row >= 0 && col >= 0) return { type, squares, by: { row, col } };
      return { type, squares, wouldEmpty: col < 0 ? { row } : { col } };
    }
    case 'move': {
      const from = squareFrom(packed, start + 3);
      const move = { type, from, to: { row, col }, conflicts: at(packed, start + 5) };
      return withTemperature(move, doubleFrom(packed, start + 6));
    }
    case 'restart':
      return { type, queens: squaresFrom(packed, start + 3) };
    default:
      return { type, row, col };
  }
}

function unpackLandscape(packed: Float64Array): Partial<TraceState> {
  if (packed.length === 0) return {};
  const size = Math.sqrt(packed.length - 2);
  const attackers = Array.from({ length: size }, (_, row) => {
    const counts: number[] = [];
    for (let col = 0; col < size; col++) counts.push(at(packed, 2 + row * size + col));
    return counts;
  });
  return withTemperature({ conflicts: at(packed, 0), attackers }, at(packed, 1));
}

function unpackConflictSets(packed: Int32Array, queens: Square[]): Partial<TraceState> {
  if (packed.length === 0) return {};
  const setOf = (bits: number): Square[] => queens.filter((_, place) => (bits >> place) & 1);
  return { conflictSets: Array.from(packed, setOf) };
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
    return at(this.#tally, 3 + STEP_TYPES.indexOf(type));
  }

  toState(core: Core): TraceState {
    const counts = Object.fromEntries(STEP_TYPES.map((type) => [type, this.countOf(type)]));
    const queens = unpackSquares(core.traceQueens(this.snapshot));
    return {
      index: this.index,
      queens,
      free: unpackSquares(core.traceFreeSquares(this.snapshot)),
      counts: counts as TraceState['counts'],
      checks: at(this.#tally, 2),
      outcome: this.outcome,
      ...unpackConflictSets(core.traceConflictSets(this.snapshot), queens),
      ...unpackLandscape(core.traceLandscape(this.snapshot)),
    };
  }
}
