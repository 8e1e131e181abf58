import type { Queens, Solution } from 'nqueens-wasm';
import { counted } from '../../bindings/teaching/index.ts';
import { dayName, localTime, stillCounts, today } from '../saved/games/daily.ts';
import { type Progress, rankingOf, withGame } from '../saved/games/progress.ts';
import { hasSolved, puzzleIn } from '../saved/games/results.ts';
import {
  boardIdOf,
  idOf,
  puzzleRulesFor,
  rulesIn,
  type SavedGame,
} from '../saved/games/saved-game.ts';
import type { Store } from '../saved/games/store.ts';
import { isRanked, unranked } from '../widgets/game/record.ts';
import { collectionOf, LARGEST_COLLECTION, numberOf } from './collection.ts';

export const isCollected = ({ mode, size }: SavedGame): boolean =>
  mode === 'classic' && size <= LARGEST_COLLECTION;

/** The answer may be known from a game that has gone, or from a link to the puzzle of a later day. */
function judged({ games, results }: Progress, game: SavedGame): SavedGame {
  if (game.mode === 'classic') return game;
  if (hasSolved(results, game)) return unranked(game, 'replay');
  const isLinked = (other: SavedGame): boolean =>
    other.mode === 'shared' && boardIdOf(other) === boardIdOf(game);
  return games.some(isLinked) ? unranked(game, 'elsewhere') : game;
}

/** Enters a game that has just been won, with its result and perhaps a best time. */
export function withWin(progress: Progress, won: SavedGame): Progress {
  const game = judged(progress, won);
  const { date, milliseconds, forfeits } = game;
  const solvedAt = localTime();
  const isLate = (date !== undefined && !stillCounts(date, solvedAt.slice(0, 10))) || undefined;
  const ranking = rankingOf(game);
  const isBest = isRanked(game) && milliseconds < (progress.best[ranking] ?? Infinity);
  return {
    ...withGame(progress, game),
    results: [...progress.results, { ...puzzleIn(game), isLate, solvedAt, milliseconds, forfeits }],
    best: isBest ? { ...progress.best, [ranking]: milliseconds } : progress.best,
  };
}

export function withFind(engine: Queens, progress: Progress, solution: Solution): Progress {
  const found = progress.found[solution.length] ?? [];
  const number = numberOf(engine, solution);
  if (found.includes(number)) return progress;
  return { ...progress, found: { ...progress.found, [solution.length]: [...found, number] } };
}

const AFTER_GRADE = {
  classic: {
    easy: 'That was an easy puzzle. A medium one asks you to look a move ahead.',
    medium: 'That was a medium puzzle. A hard one asks you to follow a chain of queens.',
    hard: 'That was a hard puzzle, the top grade.',
  },
  regions: {
    easy: 'That was an easy puzzle. A medium one asks you to look at several regions at once.',
    medium: 'That was a medium puzzle. A hard one asks for larger groups, or a chain of queens.',
    hard: 'That was a hard puzzle, the top grade.',
  },
};

function afterDaily(store: Store, game: SavedGame, date: string): string {
  const { length, hasToday } = store.streak(rulesIn(game));
  const streak = counted(length, 'day');
  const next = hasToday ? 'The next daily puzzle comes at midnight.' : "Today's puzzle is ready.";
  if (date === today.value) return `Your streak is ${streak}. ${next}`;
  return store.days.value.has(idOf(game))
    ? `It counts for ${dayName(date)}, and your streak is ${streak}. ${next}`
    : `The puzzle of ${dayName(date)} no longer counts for a streak. ${next}`;
}

export function afterWin(
  engine: Queens,
  store: Store,
  game: SavedGame,
  solution: Solution,
): string {
  if (game.date) return afterDaily(store, game, game.date);
  if (game.grade) return AFTER_GRADE[puzzleRulesFor(game)][game.grade];
  if (!isCollected(game)) return '';
  const { solutionCount, classCount, finds } = collectionOf(
    engine,
    game.size,
    store.progress.value.found[game.size],
  );
  return (
    `This is solution ${numberOf(engine, solution)} of ${solutionCount}. Turns and mirrors aside, ` +
    `they make ${counted(classCount, 'pattern')}, and you have found ${finds.length}.`
  );
}
