import type { Conflict, NormalBoard, Square } from '../module/api/board.ts';

export type Mark = 'queen' | 'cross' | 'none';

/** A square, and the mark that it is to have. */
export interface Change extends Square {
  mark: Mark;
}

/** It serves as the `marks` of `hint` and `explain`. */
export interface GameState {
  /** The player's own, the oldest first. The board has the given ones. */
  queens: Square[];
  crosses: Square[];
  /** Among all the queens, the given ones too. */
  conflicts: Conflict[];
  isWon: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

/** What `JSON.stringify(game)` stores. docs/formats.md describes it, and later releases read it. */
export interface GameSave {
  format: 'nqueens-game';
  version: number;
  board: NormalBoard;
  moves: string[];
  /** How many of the moves stand. The rest have been undone. */
  done: number;
}

/**
 * The functions work detached. Given queens and blocked squares take no mark, and a move that would
 * change nothing is not made.
 */
export interface Game {
  /** The same object until something changes. */
  readonly state: GameState;
  /** One move, which gives these squares this mark. */
  mark(squares: readonly Square[], mark: Mark): void;
  /** One move with marks of several kinds, such as dragging a queen. */
  play(changes: readonly Change[]): void;
  /** Places or lifts a queen. Among regions, taps go round: a cross, a queen, nothing. */
  tap(square: Square): void;
  undo(): void;
  redo(): void;
  /** Calls the listener after each change, until the function that it gives is called. */
  subscribe(listener: () => void): () => void;
  toJSON(): GameSave;
}

export interface RegionColour {
  /** One word, for sentences: "the blue region". */
  name: string;
  /** `'#rrggbb'`, and light enough for a dark queen to show on. */
  colour: string;
}
