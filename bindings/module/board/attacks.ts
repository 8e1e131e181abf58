import type { Attack } from '../api/board.ts';
import { limits } from '../api/limits.ts';
import type { Core } from '../core/instance.ts';
import { unpackConflicts } from '../core/packing.ts';
import { readPosition, readSquare } from '../input/boards.ts';

export function attacks(core: Core, position: unknown, target: unknown): Attack[] {
  const board = readPosition(position, { call: 'attacks', size: limits.attacks });
  const square = target === undefined ? target : readSquare(target, 'square', board.size);
  const packed = square ? core.attacksOn(board, square.row, square.col) : core.firstAttacks(board);
  return unpackConflicts(packed).map(({ a, b, line }) => ({ square: b, by: a, line }));
}
