import type { NormalBoard, Solution } from '../api/board.ts';
import type { Core } from '../core/instance.ts';
import { at, type PackedBoard, toCore, unpackBoard } from '../core/packing.ts';
import { HUGE_SIZE, readPosition, readProblem } from '../input/boards.ts';
import { inReadingOrder } from './regions.ts';

/** Equal boards come out the same, number for number. */
export const normalised = (core: Core, board: PackedBoard): PackedBoard => ({
  size: board.size,
  queens: core.sortDistinct(board.queens),
  blocked: core.sortDistinct(board.blocked),
  rules: board.rules,
  regions: inReadingOrder(board.regions),
});

export function boardOf(core: Core, value: unknown): NormalBoard {
  const read = Array.isArray(value) ? readPosition : readProblem;
  return unpackBoard(normalised(core, read(value, { call: 'boardOf', size: HUGE_SIZE })));
}

export function isSolution(core: Core, position: unknown): boolean {
  const board = readPosition(position, { call: 'isSolution', size: HUGE_SIZE });
  return core.isSolution(toCore(core, board));
}

export function solutionOf(core: Core, position: unknown): Solution | null {
  const board = readPosition(position, { call: 'solutionOf', size: HUGE_SIZE });
  if (!core.isSolution(toCore(core, board))) return null;
  const solution = new Array<number>(board.size).fill(0);
  for (let index = 0; index < board.queens.length; index += 2) {
    solution[at(board.queens, index)] = at(board.queens, index + 1);
  }
  return solution;
}
