import type { Board, Queens, Square } from 'nqueens-wasm';
import type { AttackedSquare } from './scene.ts';
import { indexOf } from './squares.ts';

/** The empty, unblocked squares that a board's queens attack. */
export function attackedSquares(engine: Queens, board: Board): AttackedSquare[] {
  const place = (square: Square): number => indexOf(square, board.size);
  const taken = new Set([...(board.queens ?? []), ...(board.blocked ?? [])].map(place));
  return engine
    .attacks(board)
    .filter(({ square }) => !taken.has(place(square)))
    .map(({ square, by, line }) => ({ ...square, by, line }));
}
