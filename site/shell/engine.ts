import {
  type Board,
  load,
  type Queens,
  QueensError,
  type Solution,
  type Square,
} from 'nqueens-wasm';
import { squaresOutside } from '../board/squares.ts';

/** The module. It is loaded before any view is shown. */
export let engine: Queens;

export async function startEngine(): Promise<void> {
  engine = await load();
}

export const LARGEST_COUNT = 24;

/** The words of a refusal. Any other error is a fault, and is thrown on. */
export function refusalOf(error: unknown): string {
  if (error instanceof QueensError) return error.message;
  throw error;
}

/** For a board that is solved. */
export const solutionOn = (board: Board): Solution => engine.symmetries(board).identity;

/** The empty, unblocked squares that a board's queens attack. */
export const attackedSquares = (board: Board): Square[] =>
  squaresOutside(
    board.size,
    engine.steps(board).state.free,
    board.queens ?? [],
    board.blocked ?? [],
  );
