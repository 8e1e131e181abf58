import {
  type Board,
  type Difficulty,
  type Hint,
  type Marks,
  type NormalBoard,
  QueensError,
} from 'nqueens-wasm';
import type { Params } from '../shell/address.ts';
import { engine } from '../shell/engine.ts';
import { boardParams, ParamReader } from '../shell/params.ts';
import { checkDate, dailyOptions, today } from './daily.ts';
import { boardOf, cluesOf, type Game, GRADES, idOf, newGame, PUZZLE_SIZES, SIZES } from './game.ts';
import { savedGame } from './progress.ts';
import { progress } from './store.ts';

const OPENING_SIZE = 8;

const resumed = (game: Game): Game => savedGame(progress.peek(), idOf(game)) ?? game;

const latest = (isWanted: (game: Game) => boolean): Game | undefined =>
  progress.peek().games.find(isWanted);

export function hasOneSolution(board: Board): boolean {
  try {
    engine.hint(board);
    return true;
  } catch (error) {
    if (error instanceof QueensError) return false;
    throw error;
  }
}

/** A link does not say how hard its board is, but the hints that finish it do. */
function gradeOf(board: Board): Difficulty | undefined {
  if (!hasOneSolution(board)) return undefined;
  const marks: Required<Marks> = { queens: [], crosses: [] };
  const rules = new Set<Hint['rule']>();
  for (let hint = engine.hint(board); hint; hint = engine.hint(board, marks)) {
    if (hint.rule === 'reveal') return undefined;
    rules.add(hint.rule);
    marks[hint.type === 'place' ? 'queens' : 'crosses'].push(hint.square);
  }
  if (rules.size === 0) return undefined;
  if (rules.has('chain')) return 'hard';
  return rules.has('empties-line') ? 'medium' : 'easy';
}

export function classicGame(size = latest(({ mode }) => mode === 'classic')?.size): Game {
  return resumed(newGame('classic', { size: size ?? OPENING_SIZE }));
}

export function newPuzzle(size: number, grade: Difficulty): Game {
  const draw = (): Game => newGame('puzzle', engine.puzzle({ size, difficulty: grade }), { grade });
  let game = draw();
  // Small boards have few puzzles, so a saved one can come up again.
  for (let tries = 0; tries < 20 && resumed(game) !== game; tries++) game = draw();
  return resumed(game);
}

export function puzzleGame(size: number, grade: Difficulty): Game {
  const saved = latest((it) => it.mode === 'puzzle' && it.size === size && it.grade === grade);
  return saved ?? newPuzzle(size, grade);
}

export const latestPuzzle = (): Game =>
  latest(({ mode }) => mode === 'puzzle') ?? newPuzzle(OPENING_SIZE, 'easy');

export function dailyGame(): Game {
  const date = checkDate();
  const puzzle = engine.puzzle(dailyOptions(date));
  return resumed(newGame('daily', puzzle, { grade: puzzle.difficulty, date }));
}

function linkedGame(board: NormalBoard): Game {
  if (board.queens.length + board.blocked.length === 0) return classicGame(board.size);
  const clues = cluesOf(newGame('shared', board));
  const known = [dailyGame(), ...progress.peek().games].find((game) => cluesOf(game) === clues);
  return known ?? newGame('shared', board, { grade: gradeOf(board) });
}

export function gameAt(params: URLSearchParams): Game {
  const reader = new ParamReader(params);
  const mode = reader.word('mode', ['classic', 'puzzle', 'daily']);
  if (mode === 'daily') return dailyGame();
  const { least, most } = mode === 'puzzle' ? PUZZLE_SIZES : SIZES;
  const size = reader.number('n', least, most, OPENING_SIZE);
  if (mode === 'puzzle') return puzzleGame(size, reader.word('grade', GRADES));
  if (['mode', 'n', 'q', 'b'].some((key) => params.has(key))) {
    return linkedGame({
      size,
      queens: reader.squares('q', size),
      blocked: reader.squares('b', size),
    });
  }
  const [last] = progress.peek().games;
  // Whoever comes back after a daily puzzle has come for today's.
  return last?.mode === 'daily' ? dailyGame() : (last ?? classicGame());
}

export const addressOf = (game: Game): Params =>
  game.date === today.value ? { mode: 'daily' } : boardParams(boardOf(game));
