import type { Square } from 'nqueens-wasm';
import type { Naming } from 'nqueens-wasm/words';
import {
  indexOf,
  isSameSquare,
  regionName,
  squareName,
  squaresOutside,
} from '../../../bindings/teaching/index.ts';
import { vocabularyOf } from './regions.ts';
import type { Piece, Scene } from './scene.ts';

const isStanding = (piece: Piece): boolean => piece.look !== 'ghost' && piece.look !== 'lifted';

/** Attacks go both ways, so either end of a ray will do. */
const attackerOf = (queen: Piece, { rays = [] }: Scene): Square | undefined =>
  queen.by ??
  rays.find(({ to }) => isSameSquare(to, queen))?.from ??
  rays.find(({ from }) => isSameSquare(from, queen))?.to;

/** What a screen reader says for each square, in reading order: "c5, attacked by a3". */
export function describeSquares(scene: Scene, naming: Naming): string[] {
  const { size, regions } = scene;
  const name = (square: Square): string => squareName(square, size, naming);
  const vocabulary = vocabularyOf(scene, naming);
  const words = squaresOutside(size).map((square) => {
    const region = regions?.[square.row]?.[square.col];
    return region === undefined
      ? name(square)
      : `${name(square)}, ${regionName(region, vocabulary)}`;
  });
  const add = (square: Square, text: string): void => {
    words[indexOf(square, size)] += `, ${text}`;
  };
  const addAttacker = (square: Square, by: Square | undefined): void =>
    add(square, by ? `attacked by ${name(by)}` : 'ruled out');
  for (const square of scene.blocked ?? []) add(square, 'blocked');
  for (const square of scene.crosses ?? []) add(square, 'crossed out');
  for (const queen of scene.queens.filter(isStanding)) {
    add(queen, queen.isGiven ? 'given queen' : 'queen');
    if (queen.look === 'clash') addAttacker(queen, attackerOf(queen, scene));
  }
  for (const square of scene.attacked ?? []) addAttacker(square, square.by);
  return words;
}
