import type { Queens, Solution } from 'nqueens-wasm';
import { localTime, stillCounts } from '../saved/games/daily.ts';
import { type Progress, rankingOf, withGame } from '../saved/games/progress.ts';
import { firstWinOf, puzzleIn } from '../saved/games/results.ts';
import { boardIdOf, type SavedGame } from '../saved/games/saved-game.ts';
import { isRanked, unranked } from '../widgets/game/record.ts';
import { LARGEST_COLLECTION, numberOf } from './collection.ts';

export const isCollected = ({ mode, size }: SavedGame): boolean =>
  mode === 'classic' && size <= LARGEST_COLLECTION;

/** The answer may be known from a game that has gone, or from a link to the puzzle of a later day. */
function judged({ games, results }: Progress, game: SavedGame): SavedGame {
  if (game.mode === 'classic') return game;
  if (firstWinOf(results, game)) return unranked(game, 'replay');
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
