import { type Board, type ParsedBoard, QueensError, type Solution } from 'nqueens-wasm';
import { chessName } from '../board/squares.ts';
import { engine } from '../shell/engine.ts';
import { counted, grouped } from '../ui/numbers.ts';

export interface Marking {
  summary: string;
  /** How the first board was read. */
  reading?: string;
  invalid: string[];
  repeated: string[];
  missing: Solution[];
}

const only = (summary: string): Marking => ({ summary, invalid: [], repeated: [], missing: [] });

function faultOf(board: Board): string {
  const [clash] = engine.conflicts(board);
  if (!clash) return `it has ${counted(board.queens?.length ?? 0, 'queen')}, not ${board.size}`;
  return `${chessName(clash.a, board.size)} and ${chessName(clash.b, board.size)} share a ${clash.line}`;
}

function boardsIn(output: string, size: number): ParsedBoard[] {
  // Many programs end by printing the count.
  const text = output.replace(/\n\s*(\d+)\s*$/, (line, count) =>
    count.length === size ? line : '',
  );
  if (/^(\[\s*\])?$/.test(text.trim())) return [];
  try {
    return engine.parseAll(text, { size });
  } catch (error) {
    if (!(error instanceof QueensError && error.code === 'ambiguous')) throw error;
    // A wrong board may not show where its numbers start, but the program's other boards do.
    return engine.parseAll(text, { size, base: /\b0\b/.test(text) ? 0 : 1 });
  }
}

/** Compares a program's output with the solutions of a size. */
export function mark(output: string, size: number): Marking {
  const unseen = new Map(
    Array.from(engine.solutions(size), (solution) => [String(solution), solution]),
  );
  const total = unseen.size;
  const text = output.trim();
  // A lone number is a count, unless it is long enough to be a board's digits.
  if (/^\d+$/.test(text) && text.length !== size) {
    return only(
      `${Number(text) === total ? 'Right' : 'Not quite'}: size ${size} has ${counted(total, 'solution')}.`,
    );
  }

  let boards: ParsedBoard[];
  try {
    boards = boardsIn(output, size);
  } catch (error) {
    if (error instanceof QueensError) return only(`This could not be read. ${error.message}`);
    throw error;
  }

  const invalid: string[] = [];
  const repeated: string[] = [];
  const firstNumbers = new Map<string, number>();
  boards.forEach((board, index) => {
    const name = `Board ${grouped(index + 1)}`;
    if (!engine.isSolution(board)) {
      invalid.push(`${name}: ${faultOf(board)}.`);
      return;
    }
    const key = engine.format(board, 'list').replaceAll(' ', ',');
    const first = firstNumbers.get(key);
    if (first) repeated.push(`${name} is board ${grouped(first)} again.`);
    else firstNumbers.set(key, index + 1);
    unseen.delete(key);
  });
  const summary =
    invalid.length + repeated.length + unseen.size === 0
      ? `Right: ${total === 0 ? `size ${size} has no solutions` : `${counted(total, 'solution')}, each once`}.`
      : `${counted(boards.length, 'board')} read: ${grouped(invalid.length)} invalid, ${grouped(repeated.length)} repeated, and ${grouped(unseen.size)} of the ${grouped(total)} missing.`;
  return { summary, reading: boards[0]?.reading, invalid, repeated, missing: [...unseen.values()] };
}
