import {
  type Board,
  chessName,
  type Grade,
  limits,
  type Queens,
  type Solution,
  type Square,
} from 'nqueens-wasm';
import { listed, squaresOf } from '../../bindings/teaching/index.ts';
import { inBackground } from '../background/background.ts';

export interface Appraisal {
  /** `'ungraded'` has one solution, and is too large for `grade`. */
  grade: Grade | 'ungraded';
  /** Two at most. */
  solutions: Solution[];
}

/** Whether a board is a puzzle, and how hard. After an abort, this rejects. */
export async function judge(engine: Queens, board: Board, signal: AbortSignal): Promise<Appraisal> {
  const first = await engine.solve(board, { signal });
  if (!first) return { grade: 'none', solutions: [] };
  const second = await engine.solve(board, { otherThan: first, signal });
  if (second) return { grade: 'several', solutions: [first, second] };
  const grade =
    board.size > limits.grade ? 'ungraded' : await inBackground(engine, 'grade', board, signal);
  return { grade, solutions: [first] };
}

/** For each of two solutions, the queens that the other does not have. */
export const differences = ({ solutions }: Appraisal): Square[][] =>
  solutions.length < 2
    ? []
    : solutions.map((solution, index) =>
        squaresOf(solution).filter(({ row, col }) => solutions[1 - index]?.[row] !== col),
      );

/** More names than these say less than the picture does. */
const MOST_NAMED = 4;

export function verdictSentence(
  verdict: Appraisal | undefined,
  size: number,
  showsDifferences: boolean,
): string {
  switch (verdict?.grade) {
    case undefined:
      return 'Looking for its solutions.';
    case 'none':
      return 'This board has no solution.';
    case 'ungraded':
      return `This board has exactly one solution. Grades go up to size ${limits.grade}.`;
    case 'expert':
      return 'This board has exactly one solution. Its grade is expert: hints alone do not finish it.';
    case 'several': {
      if (!showsDifferences) return 'This board has several solutions.';
      const [first = [], second = []] = differences(verdict);
      const names = (squares: Square[]): string =>
        listed(squares.map((square) => chessName(square, size)));
      return first.length > MOST_NAMED
        ? `This board has several solutions. Two of them differ in ${first.length} rows, on the squares marked 1 and 2.`
        : `This board has several solutions. One has queens on ${names(first)} (marked 1) where another has ${names(second)} (marked 2).`;
    }
    default:
      return `This board has exactly one solution. Its grade is ${verdict?.grade}.`;
  }
}
