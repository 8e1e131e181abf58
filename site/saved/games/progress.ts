import { isUnfinished, wasEverWon } from '../../widgets/game/record.ts';
import type { Result } from './results.ts';
import { idOf, type SavedGame } from './saved-game.ts';

export interface Progress {
  /** The most recently played first. */
  games: SavedGame[];
  results: Result[];
  /** Milliseconds, by `rankingOf`. Some are older than any result. */
  best: Record<string, number>;
  /** For each size, the numbers of the classic solutions found. */
  found: Record<string, number[]>;
}

export const NO_PROGRESS: Progress = { games: [], results: [], best: {}, found: {} };

/** Of practice puzzles that are finished, and again of those that were only looked at. */
export const SPARE_GAMES = 60;

export const isEmpty = ({ games, results, best, found }: Progress): boolean =>
  games.length + results.length + Object.keys({ ...best, ...found }).length === 0;

/** A game is saved as soon as it is opened, and a look is not yet play. */
export const hasPlayed = (progress: Progress): boolean =>
  !isEmpty({ ...progress, games: progress.games.filter(({ moves }) => moves.length > 0) });

/** "classic 8", "hard 10", "regions hard 10". */
export const rankingOf = (game: SavedGame): string =>
  `${game.regions ? 'regions ' : ''}${game.grade ?? 'classic'} ${game.size}`;

export function savedGame(progress: Progress, id: string): SavedGame | undefined {
  return progress.games.find((game) => idOf(game) === id);
}

/** Nothing, for a game that is kept for good. */
function sparePileOf(game: SavedGame): 'finished' | 'seen' | undefined {
  if (game.mode !== 'puzzle' || isUnfinished(game) || game.others) return undefined;
  if (wasEverWon(game)) return 'finished';
  return game.forfeits.every((forfeit) => forfeit === 'timer') ? 'seen' : undefined;
}

/** As the latest game. */
export function withGame(progress: Progress, game: SavedGame): Progress {
  const id = idOf(game);
  const [latest] = progress.games;
  // A move comes this way, and must not look through every game.
  if (latest && idOf(latest) === id) return { ...progress, games: progress.games.with(0, game) };
  const spare = { finished: 0, seen: 0 };
  const kept = progress.games.filter((other) => {
    const pile = sparePileOf(other);
    return idOf(other) !== id && (!pile || ++spare[pile] <= SPARE_GAMES);
  });
  return { ...progress, games: [game, ...kept] };
}
