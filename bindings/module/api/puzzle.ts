import type { NormalBoard, Solution, Square } from './board.ts';

/**
 * The weakest reasoning that finishes a puzzle. Each includes those before it.
 *
 * - `'easy'`: a row or column has one free square left.
 * - `'medium'`: a queen here would leave a row or column with no free square.
 * - `'hard'`: a queen here forces at most four more, and then a row or column has none.
 *
 * With regions, each of these also speaks of a region, and `'easy'` includes the first two.
 * `'medium'` adds the hint `'confined'` for up to three units, and `'hard'` for any number.
 */
export type Difficulty = 'easy' | 'medium' | 'hard';

/**
 * `'none'` and `'several'` count solutions. `'expert'` is for a board with one, which the rules of
 * `hint` do not reach.
 */
export type Grade = 'none' | 'several' | Difficulty | 'expert';

/**
 * The look of a puzzle with regions. Later releases may add more.
 *
 * - `'patchwork'`: regions of no particular shape.
 * - `'rings'`: rings, frames and spirals round the centre.
 * - `'stairs'`: nested corners and staircases.
 * - `'shapes'`: copies of one small shape on a ground.
 * - `'letters'`: a letter or a digit.
 * - `'pictures'`: a small picture.
 */
export type Style = 'patchwork' | 'rings' | 'stairs' | 'shapes' | 'letters' | 'pictures';

/** What a puzzle with regions can show. */
export interface Motif {
  /** In plain words, such as `'heart'` or `'letter A'`. */
  readonly name: string;
  readonly style: Style;
  /** For each grade, the sizes at which every seed makes it. */
  readonly sizes: Readonly<Record<Difficulty, readonly number[]>>;
}

export interface PuzzleOptions {
  /** `'classic'` by default. A puzzle with regions has no given queen or blocked square. */
  rules?: 'classic' | 'regions';
  /** From 6 to 14, or from 5 with regions; 8 by default. */
  size?: number;
  /** `'easy'` by default. */
  difficulty?: Difficulty;
  /** Drawn at random by default. A later release may make another puzzle from the same seed. */
  seed?: number;
  /** With regions. By default the seed chooses among those that have this size and grade. */
  style?: Style;
  /** With regions, the name of one of `motifs`. By default the seed chooses. */
  motif?: string;
}

export interface GenerateOptions extends PuzzleOptions {
  /** Rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** A board with exactly one solution. Every call that takes a Board takes a Puzzle. */
export interface Puzzle extends NormalBoard {
  solution: Solution;
  difficulty: Difficulty;
  seed: number;
  /** With regions. */
  style?: Style;
  motif?: string;
}

/** Unless its style is `'patchwork'`, it has `colours` that make its motif stand out. */
export interface RegionsPuzzle extends Puzzle {
  rules: 'regions';
  regions: number[][];
  style: Style;
  motif: string;
}

/** What a player has added to a puzzle. A cross under a queen is ignored. */
export interface Marks {
  queens?: Square[];
  crosses?: Square[];
}

export interface HintOptions {
  /**
   * Take a board with several solutions too. A mistake is then the first mark that leaves none of
   * them, and `'reveal'` gives a square of one that is left.
   */
  several?: boolean;
}

export type RowOrColumn = { row: number; col?: never } | { col: number; row?: never };

/**
 * What takes exactly one queen: `{row}`, `{col}`, or `{region}` on a board with regions. Test
 * `region` first. Its `row` and `col` are absent, and are typed `never` so that a program for boards
 * without regions need not mention it.
 */
export type Unit = (RowOrColumn & { region?: never }) | { region: number; row: never; col: never };

/**
 * What to do on `square`, and why. A square is free unless it is blocked, attacked or crossed.
 *
 * - `'clash'`: the player's queen is wrong, and the queen on `by` attacks her.
 * - `'wrong-queen'`, `'wrong-cross'`: the mark does not agree with the solution.
 * - `'last-square'`: it is the only free square of `line`.
 * - `'empties-line'`: a queen there would attack every free square of `line`.
 * - `'chain'`: so would she and the one to four queens that she forces.
 * - `'confined'`: the units `confined` have all their free squares `within` as many units of another
 *   kind, and so take the queens of those. Only on a board with regions.
 * - `'reveal'`: no rule applies, so the square is taken from the solution. This never happens on a
 *   board from `puzzle`.
 *
 * @example
 * ({ type: 'place', rule: 'last-square', square: { row: 2, col: 5 }, line: { row: 2 } });
 */
export type Hint =
  | { type: 'mistake'; rule: 'clash'; square: Square; by: Square }
  | { type: 'mistake'; rule: 'wrong-queen' | 'wrong-cross'; square: Square }
  | { type: 'place'; rule: 'last-square'; square: Square; line: Unit }
  | { type: 'place'; rule: 'reveal'; square: Square }
  | {
      type: 'cross';
      rule: 'empties-line' | 'chain';
      square: Square;
      /** In order, each on the last free square of her line. */
      forced: { square: Square; line: Unit }[];
      /** The line that is left empty. */
      line: Unit;
      /** Each free square of that line, with the first supposed queen to attack it. */
      attacks: { square: Square; by: Square }[];
      /** All that the same reason crosses out, `square` among them. Absent on a classic board. */
      squares?: Square[];
    }
  | {
      type: 'cross';
      rule: 'confined';
      square: Square;
      /** The other free squares of `within`, `square` among them. */
      squares: Square[];
      confined: Unit[];
      within: Unit[];
      /** The free squares of `confined`. */
      free: Square[];
      /** The first of `confined`. */
      line: Unit;
      /** Both are empty: no queen is supposed. */
      forced: { square: Square; line: Unit }[];
      attacks: { square: Square; by: Square }[];
    };
