import { type Board, load, type Queens, type Solution, type Square } from 'nqueens-wasm';
import { attackedSquares as attackedBy } from '../widgets/board/attacks.ts';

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

export const attackedSquares = (board: Board): Square[] => attackedBy(engine, board);
