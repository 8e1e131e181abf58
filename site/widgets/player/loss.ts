import type { NormalBoard, Square } from 'nqueens-wasm';
import type { Naming } from 'nqueens-wasm/words';
import { counted, listed, squareName } from '../../../bindings/teaching/index.ts';

const MOST_NAMED = 4;

/** What a change of size or rules takes from the board that was set up, if anything. */
export function lossBetween(
  before: NormalBoard,
  after: NormalBoard,
  naming: Naming,
): string | undefined {
  function outside(squares: Square[], noun: string): string[] {
    // A board grows and shrinks at the top and the right, so that squares keep their names.
    const lost = squares.filter(
      ({ row, col }) => row < before.size - after.size || col >= after.size,
    );
    if (lost.length === 0) return [];
    if (lost.length > MOST_NAMED) return [counted(lost.length, noun)];
    const names = listed(lost.map((square) => squareName(square, before.size, naming)));
    return [`the ${noun}${lost.length > 1 ? 's' : ''} on ${names}`];
  }
  const lost = [
    ...outside(before.queens, 'given queen'),
    ...outside(before.blocked, 'block'),
    ...(before.regions && !after.regions ? ['its regions'] : []),
  ];
  if (lost.length === 0) return undefined;
  const cause =
    before.size === after.size ? 'Under these rules' : `At ${after.size} by ${after.size}`;
  return `${cause}, the board loses ${listed(lost)}.`;
}
