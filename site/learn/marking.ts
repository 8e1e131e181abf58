import type { Queens, Solution } from 'nqueens-wasm';
import { counted, grouped } from '../ui/numbers.ts';
import { squareName } from '../widgets/board/squares.ts';
import { refusalOf } from '../widgets/engine.ts';
import { countIn, type Printed, printedIn } from './program-output.ts';

export const LARGEST_MARKED = 12;

export interface Marking {
  size: number;
  summary: string;
  /** How the first board was read. */
  reading?: string;
  invalid: string[];
  repeated: string[];
  missing: Solution[];
}

const only = (size: number, summary: string): Marking => ({
  size,
  summary,
  invalid: [],
  repeated: [],
  missing: [],
});

function faultOf(engine: Queens, board: Printed, size: number): string | undefined {
  if ('fault' in board) return board.fault;
  if (board.size !== size) return `it has size ${board.size}, not ${size}`;
  if (engine.isSolution(board)) return undefined;
  const [clash] = engine.conflicts(board);
  if (!clash) return `it has ${counted(board.queens.length, 'queen')}, not ${size}`;
  const [a, b] = [clash.a, clash.b].map(
    (queen) => `${squareName(queen, size, 'chess')} ${squareName(queen, size, 'index')}`,
  );
  return `${a} and ${b} share a ${clash.line}`;
}

function markBoards(engine: Queens, boards: Printed[], size: number): Marking {
  const unseen = new Map(
    Array.from(engine.solutions(size), (solution) => [String(solution), solution]),
  );
  const total = unseen.size;
  const invalid: string[] = [];
  const repeated: string[] = [];
  const firstNumbers = new Map<string, number>();
  boards.forEach((board, index) => {
    const name = `Board ${grouped(index + 1)}`;
    const fault = faultOf(engine, board, size);
    if (fault || 'fault' in board) {
      invalid.push(`${name}: ${fault}.`);
      return;
    }
    const key = String(engine.solutionOf(board));
    const first = firstNumbers.get(key);
    if (first) repeated.push(`${name} is board ${grouped(first)} again.`);
    else firstNumbers.set(key, index + 1);
    unseen.delete(key);
  });
  const summary =
    invalid.length + repeated.length + unseen.size === 0
      ? `Right: ${total === 0 ? `size ${size} has no solutions` : `${counted(total, 'solution')}, each once`}.`
      : `${counted(boards.length, 'board')} read: ${grouped(invalid.length)} invalid, ${grouped(repeated.length)} repeated, and ${grouped(unseen.size)} of the ${grouped(total)} missing.`;
  const reading = boards.find((board) => 'reading' in board)?.reading;
  return { size, summary, reading, invalid, repeated, missing: [...unseen.values()] };
}

/** Compares a program's output with the solutions of the chosen size, unless its boards all have another. */
export function mark(engine: Queens, output: string, chosen: number): Marking {
  const count = countIn(engine, output, chosen);
  if (count !== undefined) {
    const total = [...engine.solutions(chosen)].length;
    const verdict = count === total ? 'Right' : 'Not quite';
    return only(chosen, `${verdict}: size ${chosen} has ${counted(total, 'solution')}.`);
  }
  try {
    const boards = printedIn(engine, output, chosen);
    const sizes = boards.flatMap((board) => ('size' in board ? board.size : []));
    const size = sizes.includes(chosen) ? chosen : (sizes[0] ?? chosen);
    if (size <= LARGEST_MARKED) return markBoards(engine, boards, size);
    return only(
      chosen,
      `These boards have size ${size}, and this check goes up to ${LARGEST_MARKED}.`,
    );
  } catch (error) {
    return only(chosen, `This could not be read. ${refusalOf(error)}`);
  }
}
