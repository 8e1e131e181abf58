import { type Board, load, type Queens, type Square } from 'nqueens-wasm';
import { squaresOutside } from '../board/squares.ts';

/** The module. It is loaded before any view is shown. */
export let engine: Queens;

export async function startEngine(): Promise<void> {
  engine = await load();
}

/** The empty, unblocked squares that a board's queens attack. */
export const attackedSquares = (board: Board): Square[] =>
  squaresOutside(
    board.size,
    engine.steps(board).state.free,
    board.queens ?? [],
    board.blocked ?? [],
  );
