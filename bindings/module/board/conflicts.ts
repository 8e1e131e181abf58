import type { Conflict } from '../api/board.ts';
import type { Core } from '../core/instance.ts';
import { at, isClassic, type PackedBoard, squareAt, unpackConflicts } from '../core/packing.ts';
import { HUGE_SIZE, readPosition } from '../input/boards.ts';

const LINE_OF_DIRECTION = ['row', 'column', 'diagonal', 'diagonal'] as const;

function* eachConflict(core: Core, board: PackedBoard): Generator<Conflict, undefined> {
  if (!isClassic(board)) {
    yield* unpackConflicts(core.conflicts(board));
    return;
  }
  // A direction at a time, as there may be millions of queens.
  const queens = core.sortDistinct(board.queens);
  for (const [direction, line] of LINE_OF_DIRECTION.entries()) {
    const previous = core.previousOnLine(board.size, queens, direction);
    for (let queen = 0; queen < previous.length; queen++) {
      const other = at(previous, queen);
      if (other >= 0) yield { a: squareAt(queens, other), b: squareAt(queens, queen), line };
    }
  }
}

// Not a generator itself, so that a refusal comes at once and not at the first `next`.
export function conflicts(core: Core, position: unknown): IterableIterator<Conflict, undefined> {
  return eachConflict(core, readPosition(position, { call: 'conflicts', size: HUGE_SIZE }));
}

export function isSolution(core: Core, position: unknown): boolean {
  return core.isSolution(readPosition(position, { call: 'isSolution', size: HUGE_SIZE }));
}
