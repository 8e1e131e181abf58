import {
  chessName,
  type NormalBoard,
  type ParsedBoard,
  type Queens,
  QueensError,
  type Solution,
  type Square,
} from 'nqueens-wasm';
import { howAttacked, rayOf } from '../../bindings/teaching/index.ts';
import { LARGEST_LISTED } from '../shell/destinations.ts';
import { type SizedRules, withRules } from '../widgets/board/boards.ts';

export interface LookupResult {
  board: NormalBoard;
  solution: Solution | null;
  reading: string;
}

export type Lookup = LookupResult | { problem: string };

function attempt(engine: Queens, text: string, size?: number): ParsedBoard | QueensError {
  try {
    return engine.parse(text, { size });
  } catch (error) {
    if (error instanceof QueensError) return error;
    throw error;
  }
}

/** "158" on a board of 8 is the start of a solution's digits. */
function startOfDigits(text: string, size: number): Square[] | undefined {
  const ranks = [...text.trim()].map(Number);
  const fits = size <= 9 && ranks.length < size && ranks.every((rank) => rank >= 1 && rank <= size);
  return fits ? ranks.map((rank, col) => ({ row: size - rank, col })) : undefined;
}

/**
 * Reads typed text as a position: on the board in view if it fits there, else on its own. It is
 * under the rules in view, unless it names others.
 */
export function search(
  engine: Queens,
  text: string,
  inView: { size: number; rules: SizedRules },
): Lookup {
  const alone = attempt(engine, text);
  const isWhole = !(alone instanceof QueensError) && engine.isSolution(alone);
  const start = isWhole ? undefined : startOfDigits(text, inView.size);
  const fitted: ParsedBoard | QueensError = start
    ? {
        size: inView.size,
        queens: start,
        blocked: [],
        reading: 'Read as the ranks of the first files.',
      }
    : attempt(engine, text, inView.size);
  const parsed = isWhole || fitted instanceof QueensError ? alone : fitted;
  if (parsed instanceof QueensError) return { problem: parsed.message };

  const { size, reading } = parsed;
  if (parsed.regions) return { problem: 'That is a board with regions. The Lab takes those.' };
  if (size > LARGEST_LISTED) {
    return { problem: `That board has size ${size}, and the list goes up to ${LARGEST_LISTED}.` };
  }
  const normal = engine.boardOf(parsed);
  const board = normal.rules ? normal : withRules(normal, inView.rules);
  const [clash] = engine.conflicts(board);
  if (clash) {
    const names = `${chessName(clash.a, size)} and ${chessName(clash.b, size)}`;
    const how = howAttacked(rayOf(clash));
    return { problem: `${reading} No solution has that, as ${names} attack each other ${how}.` };
  }
  return { board, solution: engine.solutionOf(board), reading };
}
