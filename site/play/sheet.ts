import {
  type Difficulty,
  limits,
  type NormalBoard,
  type Puzzle,
  type PuzzleOptions,
  type Queens,
  type Solution,
} from 'nqueens-wasm';
import { boardIdOf, puzzleRulesFor, rulesIn, type SavedGame } from '../saved/games/saved-game.ts';
import type { PuzzleRules } from '../shell/playable.ts';
import { clamp } from '../ui/numbers.ts';
import { boardId, decodeBoard } from '../widgets/board/codec.ts';

export const PUZZLES_ON_A_SHEET = 6;

/** After this many draws, two puzzles may share a solution: the smallest boards have few. */
const FUSSY_DRAWS = 30;

export type SheetPuzzle = NormalBoard & { solution: Solution };

/** A worksheet. A board always gives the same one, so answers printed apart from it still match. */
export interface Sheet {
  rules: PuzzleRules;
  size: number;
  grade: Difficulty;
  /** Printed on both pages, and the seed of the puzzles. */
  number: number;
  puzzles: SheetPuzzle[];
  draws: number;
}

const numberFor = (text: string): number =>
  [...text].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 899_981, 0) + 100_000;

/** With the puzzle on the screen, if it is one of the sheet's kind. */
export function newSheet(engine: Queens, game: SavedGame): Sheet {
  const rules = puzzleRulesFor(game);
  const { least, most } = limits.puzzle[rules];
  const size = clamp(game.size, least, most);
  const board = decodeBoard(game);
  const belongs = game.grade && game.size === size && rulesIn(game) === rules;
  const [solution] = belongs ? engine.solutions(board) : [];
  const puzzles = solution ? [{ ...board, solution }] : [];
  return {
    rules,
    size,
    grade: game.grade ?? 'easy',
    number: numberFor(boardIdOf(game)),
    puzzles,
    draws: 0,
  };
}

export const isFull = (sheet: Sheet): boolean => sheet.puzzles.length === PUZZLES_ON_A_SHEET;

export const nextDraw = ({ rules, size, grade, number, draws }: Sheet): PuzzleOptions => ({
  rules,
  size,
  difficulty: grade,
  seed: number * 1000 + draws,
  // A new motif would change what a seed chooses, and the answers to sheets that are printed.
  style: rules === 'regions' ? 'patchwork' : undefined,
});

/** Leaves out a puzzle that is too like one that is there. */
export function withDraw(sheet: Sheet, puzzle: SheetPuzzle): Sheet {
  const faceOf = (it: SheetPuzzle): string =>
    sheet.draws < FUSSY_DRAWS ? String(it.solution) : boardId(it);
  const isNew = !sheet.puzzles.some((other) => faceOf(other) === faceOf(puzzle));
  const puzzles = isNew ? [...sheet.puzzles, puzzle] : sheet.puzzles;
  return { ...sheet, puzzles, draws: sheet.draws + 1 };
}

export async function filled(
  start: Sheet,
  make: (options: PuzzleOptions) => Promise<Puzzle>,
  onDraw: (sheet: Sheet) => void = () => {},
): Promise<Sheet> {
  let sheet = start;
  while (!isFull(sheet)) {
    sheet = withDraw(sheet, await make(nextDraw(sheet)));
    onDraw(sheet);
  }
  return sheet;
}
