import type { Square } from 'nqueens-wasm';
import { isAmong } from '../../../../bindings/teaching/index.ts';
import type { Scene } from '../../board/scene.ts';
import type { Moment, Reason } from './moment.ts';

/** Its words are made when they are shown, as the viewer may rename the squares. */
export interface Question {
  prompt(): string;
  /** What the question points at or takes as known. */
  marks?: Partial<Scene>;
  /** Where a crossover cuts the board. */
  cut?: number;
  /** Every square that is right. */
  accepted: Square[];
  /** The squares that must all be picked. Without them, any one that is accepted will do. */
  required?: Square[];
  /** Chance has a say in what the search does, even if only one answer is right. */
  hasChance?: boolean;
  /** How many steps later the search has answered it. */
  length: number;
  reasonFor(square: Square): Reason;
  /** What the search did. */
  outcome(): string;
}

/** Makes a question of one kind, if this is a moment for one. */
export type Asker = (moment: Moment) => Question | undefined;

/** The picks that are wrong, and then the squares that were missed. */
export const faultsIn = (picks: Square[], { accepted, required = [] }: Question): Square[] => [
  ...picks.filter((square) => !isAmong(square, accepted)),
  ...required.filter((square) => !isAmong(square, picks)),
];

export const isRight = (picks: Square[], question: Question): boolean =>
  picks.length > 0 && faultsIn(picks, question).length === 0;
