import { attackedSquares, engine } from '../shell/engine.ts';
import type { Piece, Scene } from '../widgets/board/scene.ts';
import { chessName, isSameSquare } from '../widgets/board/squares.ts';
import type { Stage } from './advice.ts';
import type { Game } from './game.ts';
import { marksOf, type Position } from './moves.ts';
import { standingIn } from './table.ts';

interface Extras {
  isShaded: boolean;
  stage: Stage | undefined;
  /** Where the queen being dragged came from. */
  dragged: string | undefined;
}

export function sceneFor(game: Game, position: Position, extras: Extras): Scene {
  const { size } = game;
  const { isShaded, stage, dragged } = extras;
  const board = standingIn(game, position);
  const clashes = [...engine.conflicts(board)];
  const clashing = [...clashes.flatMap(({ a, b }) => [a, b]), ...board.blocked];
  const isSolved = engine.isSolution(board);
  const age = (square: Piece): number => board.queens.findIndex((it) => isSameSquare(it, square));

  const queens = board.queens.map((queen, index): Piece => {
    const isGiven = index < game.given.length;
    const isNewest = !isGiven && index === board.queens.length - 1;
    const id = (isNewest && dragged) || chessName(queen, size);
    const piece = { ...queen, isGiven, id };
    if (isSolved) return { ...piece, look: 'solved' };
    if (clashing.some((other) => isSameSquare(other, queen))) return { ...piece, look: 'clash' };
    return isNewest ? { ...piece, look: 'newest' } : piece;
  });
  const ghosts = stage?.ghosts?.map((square): Piece => ({ ...square, look: 'ghost' })) ?? [];
  const rays = clashes.map(({ a, b }) =>
    age(a) < age(b) ? { from: a, to: b } : { from: b, to: a },
  );

  return {
    size,
    queens: [...queens, ...ghosts],
    blocked: board.blocked,
    crosses: isSolved ? [] : marksOf(position, size).crosses,
    attacked: isShaded && !isSolved ? attackedSquares(board) : undefined,
    lines: stage?.lines,
    spots: stage?.spots,
    rays: [...rays, ...(stage?.rays ?? [])],
  };
}
