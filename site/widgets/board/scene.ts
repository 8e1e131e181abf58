import type { Board, Line, Square } from 'nqueens-wasm';
import type { BoardPart, Ray } from 'nqueens-wasm/words';
import type { Painted } from './regions.ts';

export interface Piece extends Square {
  /** `'ghost'` is a queen that is only being thought about, and `'lifted'` one just taken away. */
  look?: 'newest' | 'clash' | 'solved' | 'ghost' | 'lifted';
  isGiven?: boolean;
  /** A piece that keeps its id slides to its new square. Without one, it drops there. */
  id?: string | number;
  /** Who attacks her, if no ray says. */
  by?: Square;
  /** Her place in a chain of supposed queens. */
  number?: number;
}

/** With no attacker, it is ruled out for some other reason. */
export interface AttackedSquare extends Square {
  by?: Square;
  line?: Line;
}

/**
 * Everything that a board shows, in the visual language that all views share. The board knows no
 * rules: it is told what is attacked, by whom, and along which line.
 */
export interface Scene extends Painted {
  queens: readonly Piece[];
  blocked?: readonly Square[];
  attacked?: readonly AttackedSquare[];
  attackedLook?: 'stripes' | 'crosses';
  /** The player's own marks. */
  crosses?: readonly Square[];
  /** Amber: the units being tried, or spoken of. */
  lines?: readonly BoardPart[];
  /** Outlined. */
  spots?: readonly (Square & { look: 'trying' | 'clash' })[];
  /** The free squares that a hint's reason rests on. */
  dots?: readonly Square[];
  /** The squares that it rules out. */
  doomed?: readonly Square[];
  rays?: readonly Ray[];
  /** From a queen to the one that she forces. */
  arrows?: readonly Ray[];
}

export const sceneOf = ({ size, queens = [], blocked, regions, colours }: Board): Scene => ({
  size,
  queens,
  blocked,
  regions,
  colours,
});
