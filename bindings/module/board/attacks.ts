import type { Pairs } from 'emscripten:glue';
import type { Attack, Conflict, Line } from '../api/board.ts';
import { limits } from '../api/limits.ts';
import { namesOf } from '../core/enums.ts';
import type { Core } from '../core/instance.ts';
import { at, isClassic, type PackedBoard, squareAt, toCore } from '../core/packing.ts';
import { HUGE_SIZE, readPosition, readSquare } from '../input/boards.ts';

function unpackPairs(core: Core, { a, b, lines }: Pairs): Conflict[] {
  const names = namesOf(core.Line);
  const pairs: Conflict[] = [];
  for (let pair = 0; pair < lines.length; pair++) {
    pairs.push({
      a: squareAt(a, pair),
      b: squareAt(b, pair),
      line: names[at(lines, pair)] as Line,
    });
  }
  return pairs;
}

export function attacks(core: Core, position: unknown, target: unknown): Attack[] {
  const board = toCore(core, readPosition(position, { call: 'attacks', size: limits.attacks }));
  const pairs =
    target === undefined
      ? core.firstAttacks(board)
      : core.attacksOn(board, readSquare(target, 'square', board.size));
  return unpackPairs(core, pairs).map(({ a, b, line }) => ({ square: b, by: a, line }));
}

const DIRECTIONS = [
  ['across', 'row'],
  ['down', 'column'],
  ['downRight', 'diagonal'],
  ['downLeft', 'diagonal'],
] as const;

function* eachConflict(core: Core, board: PackedBoard): Generator<Conflict, undefined> {
  if (!isClassic(board)) {
    yield* unpackPairs(core, core.conflicts(toCore(core, board)));
    return;
  }
  // A direction at a time, as there may be millions of queens.
  const queens = core.sortDistinct(board.queens);
  for (const [direction, line] of DIRECTIONS) {
    const previous = core.previousOnLine(board.size, queens, core.Direction[direction]);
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
