import { chessName, type NormalBoard, type Queens, type Square } from 'nqueens-wasm';
import type { Ray } from 'nqueens-wasm/words';
import { howAttacked, indexOf, rayOf } from '../../../bindings/teaching/index.ts';
import { type Piece, type Scene, sceneOf } from './scene.ts';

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

/** A position as it stands, with a ray for each clash. `dress` adds to each queen's look. */
export const sceneWithClashes = (
  board: NormalBoard,
  { squares, rays }: Clashes,
  dress: (queen: Square) => Partial<Piece> = () => ({}),
): Scene => ({
  ...sceneOf(board),
  rays,
  queens: board.queens.map((queen) => ({
    ...queen,
    look: squares.has(indexOf(queen, board.size)) ? 'clash' : undefined,
    ...dress(queen),
  })),
});
