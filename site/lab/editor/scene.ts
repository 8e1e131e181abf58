import { chessName, type NormalBoard, type Queens, type Square } from 'nqueens-wasm';
import { counted, grouped } from '../../ui/numbers.ts';
import { attackedSquares } from '../../widgets/board/attacks.ts';
import { isEmptyBoard, rulesOf } from '../../widgets/board/boards.ts';
import { type Piece, type Ray, rayOf, type Scene, sceneOf } from '../../widgets/board/scene.ts';
import { indexOf, squaresOf } from '../../widgets/board/squares.ts';
import { howAttacked, RULE_SETS } from '../../widgets/board/words.ts';
import type { StepperState } from './stepper.ts';

/** More than these would hide the board. */
const MOST_RAYS = 64;

export interface Clashes {
  squares: Set<number>;
  rays: Ray[];
  reasons: string[];
}

export function clashesOf(engine: Queens, board: NormalBoard): Clashes {
  const name = (square: Square): string => chessName(square, board.size);
  const index = (square: Square): number => indexOf(square, board.size);
  const blocked = new Set(board.blocked.map(index));
  const onBlocks = board.queens.filter((queen) => blocked.has(index(queen)));
  const rays = Array.from(engine.conflicts(board), rayOf);
  return {
    squares: new Set([...onBlocks, ...rays.flatMap(({ from, to }) => [from, to])].map(index)),
    rays: rays.slice(0, MOST_RAYS),
    reasons: [
      ...rays.map(
        (ray) =>
          `The queens on ${name(ray.from)} and ${name(ray.to)} attack each other ${howAttacked(ray)}.`,
      ),
      ...onBlocks.map((queen) => `The queen on ${name(queen)} is on a blocked square.`),
    ],
  };
}

export function editorScene(
  engine: Queens,
  board: NormalBoard,
  { solution }: StepperState,
  clashes: Clashes,
): Scene {
  if (solution) {
    const givenRows = new Set(board.queens.map(({ row }) => row));
    const queens = squaresOf(solution).map(
      (queen): Piece =>
        givenRows.has(queen.row)
          ? { ...queen, isGiven: true }
          : { ...queen, look: 'solved', id: queen.row },
    );
    return { ...sceneOf(board), queens };
  }
  const queens = board.queens.map(
    (queen): Piece => ({
      ...queen,
      isGiven: true,
      look: clashes.squares.has(indexOf(queen, board.size)) ? 'clash' : undefined,
    }),
  );
  const attacked = queens.length < board.size ? attackedSquares(engine, board) : [];
  return { ...sceneOf(board), queens, attacked, rays: clashes.rays };
}

function aboutSearch({ phase, count }: StepperState): string {
  if (phase === 'found') return `Solution ${grouped(count)}: no queen attacks another.`;
  if (count === 0) return 'This board has no solution. Every possibility has been ruled out.';
  return count === 1
    ? 'That is the only solution.'
    : `That was the last of ${counted(count, 'solution')}.`;
}

/** `verdict` is what to say of a board that has been judged, while nothing else is going on. */
export function sentenceOf(
  engine: Queens,
  board: NormalBoard,
  state: StepperState,
  { reasons }: Clashes,
  verdict?: string,
): string {
  const { phase } = state;
  if (reasons.length > 0) {
    const more =
      reasons.length > 1 ? ` ${counted(reasons.length, 'clash', 'clashes')} in all.` : '';
    return `${phase === 'finished' ? 'No solution. ' : ''}${reasons[0]}${more}`;
  }
  if (phase === 'searching') return 'Searching. A hard board can take a while.';
  if (engine.isSolution(board))
    return 'This is a solution: the board is full, and no queen attacks another.';
  if (phase !== 'idle') return aboutSearch(state);
  if (verdict) return verdict;
  if (!isEmptyBoard(board)) {
    return `${counted(board.queens.length, 'queen')} and ${counted(board.blocked.length, 'blocked square')}, with no clash.`;
  }
  const rules = rulesOf(board);
  return rules === 'classic'
    ? 'Place queens or block squares, or paste a position or a screenshot. Then solve it.'
    : `${RULE_SETS[rules].summary} Place a queen to see what she attacks.`;
}
