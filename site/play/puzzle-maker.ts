import type { Puzzle, PuzzleOptions, Queens } from 'nqueens-wasm';
import { inBackground } from '../background/background.ts';

export type MakePuzzle = (options: PuzzleOptions) => Promise<Puzzle>;

const LARGEST_QUICK_REGIONS = 7;

/** Whether the puzzle is made within a frame or two, which is less than a worker takes to start. */
const isQuick = ({ rules, size = 8, difficulty }: PuzzleOptions): boolean =>
  rules !== 'regions' || (size <= LARGEST_QUICK_REGIONS && difficulty !== 'hard');

/** Makes puzzles without holding up the page. An abort rejects. */
export const puzzleMaker =
  (engine: Queens, signal: AbortSignal): MakePuzzle =>
  async (options) =>
    isQuick(options) ? engine.puzzle(options) : inBackground(engine, 'puzzle', options, signal);
