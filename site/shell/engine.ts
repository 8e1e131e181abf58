import { type Board, load, type Queens, type Solution, type Square } from 'nqueens-wasm';
import { squaresOutside } from '../widgets/board/squares.ts';

/** The module. It is loaded before any view is shown. */
export let engine: Queens;

export async function startEngine(): Promise<Queens> {
  engine = await load();
  return engine;
}

export const LARGEST_COUNT = 24;

export { refusalOf } from '../widgets/engine.ts';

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
