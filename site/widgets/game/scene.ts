import { chessName, type Square } from 'nqueens-wasm';
import type { Change, Game } from 'nqueens-wasm/game';
import type { Stage } from 'nqueens-wasm/words';
import { attackedSquares, isAmong, isSameSquare, rayOf } from '../../../bindings/teaching/index.ts';
import { type Piece, type Scene, sceneOf } from '../board/scene.ts';
import type { Display } from './coach.ts';
import { gameOf, standingIn } from './record.ts';
import type { Table } from './table.ts';

/** The move that a gesture under way would make. */
export interface Preview {
  changes: Change[];
  /** Where the queen being dragged came from. */
  dragged?: Square;
}

function previewed(table: Table, { changes }: Preview): Game {
  const game = gameOf(table.engine, table.game.value);
  game.play(changes);
  return game;
}

function playedScene(table: Table, preview: Preview | undefined, stage: Stage | undefined): Scene {
  const { engine, board } = table;
  const game = preview ? previewed(table, preview) : table.played.value;
  const standing = standingIn(board, game);
  const { crosses, conflicts: clashes, isWon: isSolved } = game.state;
  const clashing = [...clashes.flatMap(({ a, b }) => [a, b]), ...board.blocked];
  const age = (square: Square): number =>
    standing.queens.findIndex((queen) => isSameSquare(queen, square));

  const queens = standing.queens.map((queen, index): Piece => {
    const isGiven = index < board.queens.length;
    const isNewest = !isGiven && index === standing.queens.length - 1;
    const id = chessName((isNewest && preview?.dragged) || queen, board.size);
    const piece = { ...queen, isGiven, id };
    if (isSolved) return { ...piece, look: 'solved' };
    if (isAmong(queen, clashing)) return { ...piece, look: 'clash' };
    // Among regions, one more colour would only confuse.
    return isNewest && !board.regions ? { ...piece, look: 'newest' } : piece;
  });
  const showsAttacks = !isSolved && (table.showsAttacks || stage?.needsAttacks);
  return {
    ...sceneOf(board),
    queens,
    crosses: isSolved ? [] : crosses,
    attacked: showsAttacks ? attackedSquares(engine, standing) : undefined,
    attackedLook: board.regions ? 'crosses' : 'stripes',
    rays: clashes.map(({ a, b, line }) =>
      rayOf(age(a) < age(b) ? { a, b, line } : { a: b, b: a, line }),
    ),
  };
}

const solutionScene = ({ board }: Table, solution: Square[]): Scene => ({
  ...sceneOf(board),
  queens: solution.map((queen) => ({ ...queen, isGiven: isAmong(queen, board.queens) })),
});

export function sceneFor(table: Table, stage?: Display, preview?: Preview): Scene {
  const scene = stage?.solution
    ? solutionScene(table, stage.solution)
    : playedScene(table, preview, stage);
  const isChain = !stage?.solution && (stage?.ghosts?.length ?? 0) > 1;
  const ghosts = (stage?.ghosts ?? []).map(
    (square, index): Piece => ({
      ...square,
      look: 'ghost',
      number: isChain ? index + 1 : undefined,
    }),
  );
  return {
    ...scene,
    hasLetters: table.settings.letters.value === 'on',
    queens: [...scene.queens, ...ghosts],
    lines: stage?.lines,
    spots: stage?.spots,
    dots: stage?.dots,
    doomed: stage?.doomed,
    arrows: stage?.arrows,
    rays: [...(scene.rays ?? []), ...(stage?.rays ?? [])],
  };
}
