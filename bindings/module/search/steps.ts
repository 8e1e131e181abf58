// Steps cross from the core by the million, so they are packed: see bindings/embind/steps.cpp.
import type { Line, Square } from '../api/board.ts';
import type { Step } from '../api/search.ts';
import { at, unpackNumbers, unpackSquares } from '../core/packing.ts';

/** What the numbers in a step stand for. */
export interface StepNames {
  types: readonly Step['type'][];
  lines: readonly Line[];
}

export const stepCount = (packed: Int32Array): number => at(packed, 0);

const squareFrom = (packed: Int32Array, start: number): Square => ({
  row: at(packed, start),
  col: at(packed, start + 1),
});

const squaresFrom = (packed: Int32Array, start: number): Square[] =>
  unpackSquares(packed.subarray(start + 1, start + 1 + 2 * at(packed, start)));

const parentsFrom = (packed: Int32Array, start: number): [number, number] => [
  at(packed, start),
  at(packed, start + 1),
];

const doubleFrom = (packed: Int32Array, start: number): number =>
  new DataView(packed.buffer, packed.byteOffset).getFloat64(4 * start, true);

/** The core sends NaN for no temperature. */
const withTemperature = <Fields>(fields: Fields, temperature: number): Fields =>
  Number.isNaN(temperature) ? fields : { ...fields, temperature };

/** The core sends a length of -1 for no set. */
const withConflictSet = <Fields>(fields: Fields, packed: Int32Array, start: number): Fields =>
  at(packed, start) < 0 ? fields : { ...fields, conflictSet: squaresFrom(packed, start) };

export function unpackStep(packed: Int32Array, index: number, names: StepNames): Step {
  const start = at(packed, 1 + index);
  const type = names.types[at(packed, start)] as Step['type'];
  const row = at(packed, start + 1);
  const col = at(packed, start + 2);
  switch (type) {
    case 'try':
    case 'place':
      return { type, row, col };
    case 'conflict': {
      const line = names.lines[at(packed, start + 3)];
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
    case 'mutate': {
      const from = squareFrom(packed, start + 3);
      return { type, from, to: { row, col }, conflicts: at(packed, start + 5) };
    }
    case 'select':
      return { type, parents: parentsFrom(packed, start + 4) };
    case 'crossover': {
      const parents = parentsFrom(packed, start + 4);
      return { type, parents, cut: at(packed, start + 6), conflicts: at(packed, start + 3) };
    }
    case 'child':
      return { type, queens: squaresFrom(packed, start + 4), conflicts: at(packed, start + 3) };
    case 'generation':
      return { type, generation: at(packed, start + 7), conflicts: at(packed, start + 3) };
    case 'restart':
      return { type, queens: squaresFrom(packed, start + 3) };
  }
}
