import type { Square } from 'nqueens-wasm';
import { engine } from '../../shell/engine.ts';
import { counted, grouped } from '../../ui/numbers.ts';
import { type Piece, rayOf, type Scene } from '../../widgets/board/scene.ts';
import { chessName, indexOf, squaresOf } from '../../widgets/board/squares.ts';
import type { Drawn } from './editor.ts';
import type { SolverState } from './solver.ts';

/** More than these would hide the board. */
const MOST_RAYS = 64;

export interface Clashes {
  squares: Set<number>;
  rays: NonNullable<Scene['rays']>;
  reasons: string[];
}

export function clashesOf(board: Drawn): Clashes {
  const name = (square: Square): string => chessName(square, board.size);
  const index = (square: Square): number => indexOf(square, board.size);
  const blocked = new Set(board.blocked.map(index));
  const onBlocks = board.queens.filter((queen) => blocked.has(index(queen)));
  const conflicts = [...engine.conflicts(board)];
  return {
    squares: new Set([...onBlocks, ...conflicts.flatMap(({ a, b }) => [a, b])].map(index)),
    rays: conflicts.slice(0, MOST_RAYS).map(rayOf),
    reasons: [
      ...conflicts.map(
        ({ a, b, line }) =>
          `The queens on ${name(a)} and ${name(b)} attack each other along a ${line}.`,
      ),
      ...onBlocks.map((queen) => `The queen on ${name(queen)} is on a blocked square.`),
    ],
  };
}

export function sceneOf(board: Drawn, { solution }: SolverState, clashes: Clashes): Scene {
  const { size, blocked } = board;
  const givenRows = new Set(board.queens.map(({ row }) => row));
  const queens: Piece[] = solution
    ? squaresOf(solution).map((queen) =>
        givenRows.has(queen.row)
          ? { ...queen, isGiven: true }
          : { ...queen, look: 'solved', id: queen.row },
      )
    : board.queens.map((queen) => ({
        ...queen,
        isGiven: true,
        look: clashes.squares.has(indexOf(queen, size)) ? 'clash' : undefined,
      }));
  return { size, queens, blocked, rays: clashes.rays };
}

export function sentenceOf(
  board: Drawn,
  { phase, count }: SolverState,
  { reasons }: Clashes,
): string {
  if (reasons.length > 0) {
    const more =
      reasons.length > 1 ? ` ${counted(reasons.length, 'clash', 'clashes')} in all.` : '';
    return `${phase === 'finished' ? 'No solution. ' : ''}${reasons[0]}${more}`;
  }
  if (phase === 'searching') return 'Searching. A hard board can take a while.';
  if (engine.isSolution(board))
    return 'This is a solution: the board is full, and no queen attacks another.';
  if (phase === 'found') return `Solution ${grouped(count)}: no queen attacks another.`;
  if (phase === 'finished') {
    if (count === 0) return 'This board has no solution. Every possibility has been ruled out.';
    return count === 1
      ? 'That is the only solution.'
      : `That was the last of ${counted(count, 'solution')}.`;
  }
  if (board.queens.length + board.blocked.length === 0) {
    return 'Place queens or block squares, or paste a position. Then solve it.';
  }
  return `${counted(board.queens.length, 'queen')} and ${counted(board.blocked.length, 'blocked square')}, with no clash.`;
}
