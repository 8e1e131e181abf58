import type { Difficulty, NormalBoard, Queens } from 'nqueens-wasm';
import { daily, dailyOptions } from 'nqueens-wasm/game';
import { checkDate, dayBefore, dayKey, localTime, stillCounts } from '../saved/games/daily.ts';
import { type Progress, savedGame } from '../saved/games/progress.ts';
import { firstWinOf } from '../saved/games/results.ts';
import {
  boardIdOf,
  idOf,
  newSavedGame,
  rulesIn,
  type SavedGame,
} from '../saved/games/saved-game.ts';
import { streakOn } from '../saved/games/streak.ts';
import { GRADES, PUZZLE_RULES, type PuzzleRules } from '../shell/playable.ts';
import { isPlainBoard, rulesOf } from '../widgets/board/boards.ts';
import { boardId } from '../widgets/board/codec.ts';
import { isUnfinished, wasEverWon } from '../widgets/game/record.ts';
import type { Wish } from './wish.ts';

/** Small enough to be won in a minute or two. */
const FIRST_SIZES = { classic: 8, regions: 6 };

/** Small boards have few puzzles, so a known one can come up again. */
const DRAWS = 20;

/** A daily puzzle that no longer counts gives way to today's, unless it was taken up today. */
function isInHand(game: SavedGame): boolean {
  const { date, playedAt = 0 } = game;
  const now = checkDate();
  const isCurrent = !date || stillCounts(date, now) || localTime(new Date(playedAt)) > now;
  return isCurrent && isUnfinished(game);
}

/** Regions leads, except for a player whose only streak is in Classic. */
function leadingRules({ results }: Progress): PuzzleRules {
  const hasStreak = (rules: PuzzleRules): boolean =>
    streakOn(results, rules, checkDate()).length > 0;
  return hasStreak('classic') && !hasStreak('regions') ? 'classic' : 'regions';
}

/** Finds the game that is wished for among the saved ones, or else has it made. */
export class Library {
  readonly #engine: Queens;
  readonly #progress: Progress;
  readonly #signal: AbortSignal;

  constructor(engine: Queens, progress: Progress, signal: AbortSignal) {
    this.#engine = engine;
    this.#progress = progress;
    this.#signal = signal;
  }

  async gameFor(wish: Wish): Promise<SavedGame> {
    switch (wish.mode) {
      case 'latest':
        return this.#latestGame();
      case 'classic':
        return this.#emptyBoard(wish.size);
      case 'puzzle':
        return this.#puzzle(wish);
      case 'daily':
        return (
          (wish.keepsYesterdays && this.#inHand(wish.rules)) || this.#daily(wish.rules, wish.date)
        );
      case 'shared':
        return this.#shared(wish.board);
      case 'saved':
        return wish.game;
    }
  }

  #latest(isWanted: (game: SavedGame) => boolean): SavedGame | undefined {
    return this.#progress.games.find(isWanted);
  }

  #saved(game: SavedGame): SavedGame | undefined {
    return savedGame(this.#progress, idOf(game));
  }

  /** The game in hand, or else today's daily puzzle. */
  async #latestGame(): Promise<SavedGame> {
    // An empty board that was only looked at is nothing to come back to.
    const last = this.#latest(({ mode, moves }) => mode !== 'classic' || moves.length > 0);
    if (last && isInHand(last)) return last;
    return this.#daily(leadingRules(this.#progress));
  }

  #emptyBoard(size = this.#latest(({ mode }) => mode === 'classic')?.size): SavedGame {
    const game = newSavedGame('classic', { size: size ?? FIRST_SIZES.classic });
    return this.#saved(game) ?? game;
  }

  async #puzzle(wish: Wish & { mode: 'puzzle' }): Promise<SavedGame> {
    const { rules } = wish;
    const alike = this.#progress.games.filter(
      (it) => it.mode === 'puzzle' && rulesIn(it) === rules,
    );
    const size = wish.size ?? alike[0]?.size ?? FIRST_SIZES[rules];
    const grade = wish.grade ?? alike[0]?.grade ?? 'easy';
    const unsolved = alike.find((it) => it.size === size && it.grade === grade && !wasEverWon(it));
    return (!wish.isNew && unsolved) || this.#newPuzzle(rules, size, grade);
  }

  async #newPuzzle(rules: PuzzleRules, size: number, grade: Difficulty): Promise<SavedGame> {
    const { results } = this.#progress;
    const seen: SavedGame[] = [];
    while (seen.length < DRAWS) {
      const puzzle = await this.#engine.generate({
        rules,
        size,
        difficulty: grade,
        signal: this.#signal,
      });
      const game = newSavedGame('puzzle', puzzle, { grade });
      const saved = this.#saved(game);
      if (!saved && !firstWinOf(results, game)) return game;
      seen.push(saved ?? game);
    }
    return seen.find((game) => !firstWinOf(results, game)) ?? (seen[0] as SavedGame);
  }

  /** Yesterday's daily puzzle, if it was being played and today's has not been opened since. */
  #inHand(rules: PuzzleRules): SavedGame | undefined {
    const last = this.#latest((game) => game.mode === 'daily' && rulesIn(game) === rules);
    return last?.date === dayBefore(checkDate()) && isUnfinished(last) ? last : undefined;
  }

  async #daily(rules: PuzzleRules, date = checkDate()): Promise<SavedGame> {
    const saved = savedGame(this.#progress, dayKey(rules, date));
    if (saved) return saved;
    const puzzle = await daily(this.#engine, date, { rules, signal: this.#signal });
    return newSavedGame('daily', puzzle, { grade: puzzle.difficulty, date });
  }

  async #shared(board: NormalBoard): Promise<SavedGame> {
    if (isPlainBoard(board)) return this.#emptyBoard(board.size);
    const id = boardId(board);
    const verdict = this.#engine.grade(board);
    const grade = GRADES.find((it) => it === verdict);

    // A friend's link to a daily puzzle that still counts is that daily puzzle.
    const rules = PUZZLE_RULES.find((it) => it === rulesOf(board));
    for (const date of [checkDate(), dayBefore(checkDate())]) {
      const options = rules && dailyOptions(date, { rules });
      if (!options || options.size !== board.size || options.difficulty !== grade) continue;
      const game = await this.#daily(rules, date);
      if (boardIdOf(game) === id) return game;
    }
    const saved = this.#latest((game) => game.size === board.size && boardIdOf(game) === id);
    return saved ?? newSavedGame('shared', board, { grade });
  }
}
