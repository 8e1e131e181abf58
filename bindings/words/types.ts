import type { Line, Square } from '../module/api/board.ts';
import type { Hint } from '../module/api/puzzle.ts';
import type { Step, StepsOptions, TraceState } from '../module/api/search.ts';

/** `'chess'` names a square "c5"; `'index'` names it by row and column from 0, as "(3, 2)". */
export type Naming = 'chess' | 'index';

/**
 * `'colours'` says "the blue region", as `palette` has it. `'letters'` says "region C", as the
 * notation `'regions'` has it. `'both'` says "the blue region (C)".
 */
export type RegionNames = 'colours' | 'letters' | 'both';

export interface NarrateOptions extends StepsOptions {
  /** `'chess'` by default. */
  naming?: Naming;
  /** `'letters'` by default, as in the command `nqueens steps`. */
  regionNames?: RegionNames;
}

/** A search just after a step. At the start, there is none. */
export interface Frame {
  state: TraceState;
  step: Step | undefined;
}

export interface NarratedStep extends Frame {
  step: Step;
  sentence: string;
}

export interface ExplainOptions {
  /** `'colours'` by default. */
  regionNames?: RegionNames;
}

/** A row, a column or a region. It has one of these three. */
export interface BoardPart {
  row?: number;
  col?: number;
  region?: number;
}

/** From an attacker to what she attacks. */
export interface Ray {
  from: Square;
  to: Square;
  line?: Line;
}

/** What to say, and what to draw. `squares` is enough for a picture, and the rest make it fuller. */
export interface Stage {
  sentence: string;
  /** The squares that the sentence is about. */
  squares: Square[];
  /** The rows, columns or regions that it names. */
  lines?: BoardPart[];
  /** To outline: a square that is being thought about, or a mark that is wrong. */
  spots?: (Square & { look: 'trying' | 'clash' })[];
  /** Supposed queens, in the order in which they follow. */
  ghosts?: Square[];
  /** The free squares that the reason rests on. */
  dots?: Square[];
  /** The squares that the reason rules out. */
  doomed?: Square[];
  /** The attacks of the supposed queens. */
  rays?: Ray[];
  /** From a supposed queen to the one that she forces. */
  arrows?: Ray[];
  /** The reason is about free squares, so it helps to show which are attacked. */
  needsAttacks?: boolean;
}

/** A hint in words and pictures. */
export interface Explanation {
  hint: Hint;
  /** Where to look, without giving the answer away. */
  where: Stage;
  /** Between the two: a stage for each forced queen of a chain that is too long for one picture. */
  links: Stage[];
  /** The reason, and what to do. */
  why: Stage;
  /** What to do, as the arguments of `game.mark`. */
  move: { squares: Square[]; mark: 'queen' | 'cross' | 'none' };
}
