import { chessName, type Grade, type NormalBoard, type Queens, type Solution } from 'nqueens-wasm';
import { listed } from '../../ui/words.ts';
import { squaresOf } from '../board/squares.ts';
import type { Stage } from './explain.ts';

interface Request {
  board: NormalBoard;
  /** With the player's queens, which the solution keeps if it can. */
  standing: NormalBoard;
  grade: Grade;
  /** Whether to show where a second solution differs. */
  showsRival: boolean;
  signal: AbortSignal;
}

/** For a board that has a solution. */
export async function solutionStage(engine: Queens, request: Request): Promise<Stage> {
  const { board, standing, grade, showsRival, signal } = request;
  const solve = (problem: NormalBoard) => engine.solve(problem, { signal });
  const names = (squares: NormalBoard['queens']): string =>
    listed(squares.map((square) => chessName(square, board.size)));

  const first = ((await solve(standing)) ?? (await solve(board))) as Solution;
  const solution = squaresOf(first);
  for (const queen of showsRival ? solution : []) {
    const rival = await solve({ ...board, blocked: [...board.blocked, queen] });
    if (!rival) continue;
    const moved = solution.filter(({ row, col }) => rival[row] !== col);
    const ghosts = squaresOf(rival).filter(({ row, col }) => first[row] !== col);
    return {
      sentence: `This is one of several solutions. Another has queens on ${names(ghosts)} in place of ${names(moved)}.`,
      solution,
      ghosts,
      spots: [...moved, ...ghosts].map((square) => ({ ...square, look: 'trying' })),
    };
  }
  const subject = grade === 'several' ? 'One solution' : 'The solution';
  return { sentence: `${subject} has queens on ${names(solution)}.`, solution };
}
