import type {
  Attack,
  Board,
  Conflict,
  NormalBoard,
  Notation,
  Order,
  Problem,
  Rules,
  Solution,
  Square,
  Symmetries,
} from './board.ts';
import type { CountOptions, HeatOptions, PublishedCounts } from './count.ts';
import type { Marking } from './mark.ts';
import type {
  GenerateOptions,
  Grade,
  Hint,
  HintOptions,
  Marks,
  Motif,
  Puzzle,
  PuzzleOptions,
  RegionsPuzzle,
  Style,
} from './puzzle.ts';
import type {
  AlgorithmInfo,
  SolutionList,
  SolutionsOptions,
  StepsOptions,
  Trace,
} from './search.ts';
import type { ParsedBoard, ParseOptions, SolveOptions } from './solve.ts';

/** What `load` gives. The functions work detached, and their results are the caller's to keep. */
export interface Queens {
  /**
   * What a Board's `rules` may be.
   *
   * @example
   * queens.ruleSets.includes('torus'); // true
   */
  readonly ruleSets: readonly Rules[];

  /**
   * The searches that `steps` offers.
   *
   * @example
   * queens.algorithms[0]; // { name: 'backtracking', isLocal: false, largestSize: 32 }
   */
  readonly algorithms: readonly AlgorithmInfo[];

  /**
   * What the `style` of a puzzle with regions may be.
   *
   * @example
   * queens.styles.includes('pictures'); // true
   */
  readonly styles: readonly Style[];

  /**
   * What its `motif` may be, and the sizes and grades that each can have.
   *
   * @example
   * queens.motifs.find(({ name }) => name === 'heart')?.style; // 'pictures'
   */
  readonly motifs: readonly Motif[];

  /**
   * The solutions in search order, found as they are asked for. Sizes up to 32.
   *
   * @example
   * [...queens.solutions(4)]; // [[1, 3, 0, 2], [2, 0, 3, 1]]
   */
  solutions(problem: Problem, options?: SolutionsOptions): SolutionList;

  /**
   * Every solution as rows of text, as the coding exercise asks. Sizes up to 14.
   *
   * @example
   * queens.solveNQueens(4)[0]; // ['.Q..', '...Q', 'Q...', '..Q.']
   */
  solveNQueens(n: number): string[][];

  /**
   * A search, one step at a time. Sizes up to 32, or 64 for local search.
   *
   * @example
   * queens.steps(8).next().value; // { type: 'try', row: 0, col: 0 }
   */
  steps(problem: Problem, options?: StepsOptions): Trace;

  /**
   * The number of solutions, always computed. Sizes up to 24, or 32 under other rules.
   *
   * @example
   * await queens.count(8); // 92n
   * await queens.count(8, { unique: true }); // 12n
   */
  count(problem: Problem, options?: CountOptions): Promise<bigint>;

  /**
   * For each square, as `[row][col]`, the number of solutions with a queen on it. An empty board
   * takes some tens of times as long as its `count`. Sizes up to 32.
   *
   * @example
   * (await queens.heat(8))[0]; // [4n, 8n, 16n, 18n, 18n, 16n, 8n, 4n]
   */
  heat(problem: Problem, options?: HeatOptions): Promise<bigint[][]>;

  /**
   * The counts in the literature, or `undefined` above 27.
   *
   * @example
   * queens.published(8); // { total: 92n, unique: 12n }
   */
  published(n: number): PublishedCounts | undefined;

  /**
   * A solution by formula, or `null` for 2 and 3. Sizes up to 10,000,000.
   *
   * @example
   * queens.construct(4); // [1, 3, 0, 2]
   */
  construct(n: number): Solution | null;

  /**
   * The eight turns and mirrors, of a Solution or of a Board that is full. Sizes up to 10,000,000.
   *
   * @example
   * queens.symmetries([1, 3, 0, 2]).flipLeftRight; // [2, 0, 3, 1]
   * queens.symmetries(queens.parse('2413')).identity; // [1, 3, 0, 2]
   */
  symmetries(solution: Board | readonly number[]): Symmetries;

  /**
   * The first of the eight turns and mirrors in this order. Sizes up to 10,000,000.
   *
   * @example
   * queens.canonical([2, 0, 3, 1]); // [1, 3, 0, 2]
   */
  canonical(solution: Board | readonly number[], options?: { order?: Order }): Solution;

  /**
   * A board in its one normal form: squares in reading order and each once, regions numbered in
   * reading order, and no other field. Equal boards give the same JSON. Sizes up to 10,000,000.
   *
   * @example
   * queens.boardOf({ size: 4, rules: 'classic' }); // { size: 4, queens: [], blocked: [] }
   */
  boardOf(value: Problem | readonly number[]): NormalBoard;

  /**
   * The Solution that stands on a board, or `null` if its queens are not one. Sizes up to
   * 10,000,000.
   *
   * @example
   * queens.solutionOf(queens.parse('2413')); // [1, 3, 0, 2]
   */
  solutionOf(position: Board | readonly number[]): Solution | null;

  /**
   * Each attacked square in reading order, with the first queen listed that attacks it, whatever
   * stands there. Given a square, every queen that attacks that one. Sizes up to 64.
   *
   * @example
   * queens.attacks({ size: 8, queens: [{ row: 0, col: 0 }] }).length; // 21
   * queens.attacks([1, 3, 0, 2], { row: 0, col: 0 }).map(({ line }) => line); // ['row', 'column']
   */
  attacks(position: Board | readonly number[], square?: Square): Attack[];

  /**
   * The queens that attack each other: along rows, then columns, then diagonals, and then in any
   * other way. Sizes up to 10,000,000.
   *
   * @example
   * [...queens.conflicts([0, 1])]; // [{ a: { row: 0, col: 0 }, b: { row: 1, col: 1 }, line: 'diagonal' }]
   */
  conflicts(position: Board | readonly number[]): IterableIterator<Conflict, undefined>;

  /**
   * Whether the board is full, with no queen attacked or on a blocked square. Sizes up to
   * 10,000,000.
   *
   * @example
   * queens.isSolution([1, 3, 0, 2]); // true
   */
  isSolution(position: Board | readonly number[]): boolean;

  /**
   * A position as text. A notation that cannot hold the position refuses it. Sizes up to 1,000
   * for `'grid'`, `'fen'` and `'svg'`, 500 for `'dimacs'`, and up to 10,000,000 for
   * `'algebraic'`, `'list'` and `'json'`.
   *
   * @example
   * queens.format([1, 3, 0, 2], 'algebraic'); // 'a2 b4 c1 d3'
   */
  format(position: Board | readonly number[], notation: Notation): string;

  /**
   * One solution, or `null` as a proof that there is none. Sizes up to 10,000,000 for an empty
   * board, and up to 10,000 for any other. Above size 64, it may reject with the code `'gave-up'`.
   *
   * @example
   * await queens.solve({ size: 4, queens: [{ row: 0, col: 1 }] }); // [1, 3, 0, 2]
   * await queens.solve({ size: 4, queens: [{ row: 0, col: 0 }] }); // null
   */
  solve(problem: Problem, options?: SolveOptions): Promise<Solution | null>;

  /**
   * The position in a text of up to 128 MB: squares, a list, digits, pairs, a grid, FEN, JSON,
   * regions or a SAT solver's model.
   * A text that can be read in two ways, or holds several boards, is refused as `'ambiguous'`.
   *
   * @example
   * queens.parse('b4 d5').queens; // [{ row: 3, col: 3 }, { row: 4, col: 1 }]
   */
  parse(text: string, options?: ParseOptions): ParsedBoard;

  /**
   * Every position in a text. One that holds none is refused.
   *
   * @example
   * queens.parseAll('2413\n3142').length; // 2
   */
  parseAll(text: string, options?: ParseOptions): ParsedBoard[];

  /**
   * A board with exactly one solution, which can be reached without guessing. Sizes 6 to 14, or
   * 5 to 14 with regions.
   *
   * @example
   * const { queens: given, blocked, solution } = queens.puzzle({ size: 8, difficulty: 'hard' });
   * queens.grade(queens.puzzle({ rules: 'regions', difficulty: 'medium' })); // 'medium'
   */
  puzzle(options: PuzzleOptions & { rules: 'regions' }): RegionsPuzzle;
  puzzle(options?: PuzzleOptions): Puzzle;

  /**
   * The puzzle that `puzzle` gives, made a little at a time, so that a page needs no worker.
   *
   * @example
   * (await queens.generate({ rules: 'regions', size: 9, seed: 1 })).solution.length; // 9
   */
  generate(options: GenerateOptions & { rules: 'regions' }): Promise<RegionsPuzzle>;
  generate(options?: GenerateOptions): Promise<Puzzle>;

  /**
   * A mistake among the player's marks, or else the simplest deduction from them, or `null` when the
   * puzzle is solved. Takes any board with exactly one solution. Sizes up to 20.
   *
   * @example
   * queens.hint({ size: 4, queens: [{ row: 0, col: 1 }] }, { queens: [], crosses: [] });
   * // { type: 'place', rule: 'last-square', square: { row: 1, col: 3 }, line: { row: 1 } }
   */
  hint(puzzle: Board, marks?: Marks, options?: HintOptions): Hint | null;

  /**
   * Whether a board has exactly one solution, and if so, the weakest reasoning that finds it. Sizes
   * up to 20.
   *
   * @example
   * queens.grade({ size: 4 }); // 'several'
   * queens.grade({ size: 4, queens: [{ row: 0, col: 1 }] }); // 'easy'
   */
  grade(board: Problem): Grade;

  /**
   * Compares a list of answers, in any order, with the list of all solutions. Of a Board, only the
   * size and queens count. Sizes up to 14, with up to 500,000 solutions and 1,000,000 answers.
   *
   * @example
   * queens.mark(4, [[1, 3, 0, 2], [0, 1, 2, 3]]);
   * // { isRight: false, expected: 2, missing: [[2, 0, 3, 1]], repeated: [], invalid: [1] }
   */
  mark(problem: Problem, answers: readonly (Board | readonly number[])[]): Marking;
}
