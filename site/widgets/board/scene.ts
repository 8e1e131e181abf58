import type { Conflict, Square } from 'nqueens-wasm';
import { areInLine, indexOf, type Naming, squareName } from './squares.ts';

export interface Piece extends Square {
  /** `'ghost'` is a queen that is only being thought about, and `'lifted'` one just taken away. */
  look?: 'newest' | 'clash' | 'solved' | 'ghost' | 'lifted';
  isGiven?: boolean;
  /** A piece that keeps its id slides to its new square. Without one, it drops there. */
  id?: string | number;
}

/** Everything that a board shows, in the visual language that all views share. */
export interface Scene {
  size: number;
  queens: readonly Piece[];
  blocked?: readonly Square[];
  /** Striped. */
  attacked?: readonly Square[];
  /** The player's own marks. */
  crosses?: readonly Square[];
  /** Amber: the rows or columns being tried. */
  lines?: readonly { row?: number; col?: number }[];
  /** Outlined. */
  spots?: readonly (Square & { look: 'trying' | 'clash' })[];
  /** Drawn from an attacker to what she attacks. */
  rays?: readonly { from: Square; to: Square }[];
}

const isStanding = (piece: Piece): boolean => piece.look !== 'ghost' && piece.look !== 'lifted';

export const rayOf = ({ a, b }: Conflict): { from: Square; to: Square } => ({ from: a, to: b });

/** What a screen reader says for each square, in reading order: "c5, attacked by a3". */
export function describeSquares(scene: Scene, naming: Naming): string[] {
  const { size } = scene;
  const name = (square: Square): string => squareName(square, size, naming);
  const queens = scene.queens.filter(isStanding);
  const words = Array.from({ length: size * size }, (_, index) =>
    name({ row: Math.floor(index / size), col: index % size }),
  );
  const add = (square: Square, text: string): void => {
    words[indexOf(square, size)] += `, ${text}`;
  };
  const addAttacker = (square: Square): void => {
    const attacker = queens.find((queen) => queen !== square && areInLine(queen, square));
    add(square, attacker ? `attacked by ${name(attacker)}` : 'ruled out');
  };
  for (const square of scene.blocked ?? []) add(square, 'blocked');
  for (const square of scene.crosses ?? []) add(square, 'crossed out');
  for (const queen of queens) {
    add(queen, queen.isGiven ? 'given queen' : 'queen');
    if (queen.look === 'clash') addAttacker(queen);
  }
  scene.attacked?.forEach(addAttacker);
  return words;
}
