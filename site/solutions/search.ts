import { type Board, type NormalBoard, QueensError, type Square } from 'nqueens-wasm';
import { engine } from '../shell/engine.ts';
import { chessName } from '../widgets/board/squares.ts';
import { LARGEST_SIZE } from './catalogue.ts';

export type Search =
  { board: NormalBoard; isSolution: boolean; reading: string } | { problem: string };

function attempt(text: string, size?: number): (Board & { reading: string }) | QueensError {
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

/** Reads typed text as a position: on the board in view if it fits there, else on its own. */
export function search(text: string, sizeInView: number): Search {
  const alone = attempt(text);
  const isWhole = !(alone instanceof QueensError) && engine.isSolution(alone);
  const start = isWhole ? undefined : startOfDigits(text, sizeInView);
  const inView = start
    ? { size: sizeInView, queens: start, reading: 'Read as the ranks of the first files.' }
    : attempt(text, sizeInView);
  const parsed = isWhole || inView instanceof QueensError ? alone : inView;
  if (parsed instanceof QueensError) return { problem: parsed.message };

  const { size, queens = [], blocked = [], reading } = parsed;
  if (size > LARGEST_SIZE) {
    return { problem: `That board has size ${size}, and the list goes up to ${LARGEST_SIZE}.` };
  }
  const board = { size, queens, blocked };
  const [clash] = engine.conflicts(board);
  if (clash) {
    const names = `${chessName(clash.a, size)} and ${chessName(clash.b, size)}`;
    return { problem: `${reading} No solution has that, as ${names} share a ${clash.line}.` };
  }
  return { board, isSolution: engine.isSolution(board), reading };
}
