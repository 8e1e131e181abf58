import { type Game, idOf, isUnfinished, positionOf, withMove } from './game.ts';
import { changesBetween } from './moves.ts';

export interface Progress {
  /** The most recently played first. */
  games: Game[];
  /** Milliseconds, by `rankingOf`. */
  best: Record<string, number>;
  /** The dates of the daily puzzles solved. */
  days: string[];
  /** For each size, the numbers of the classic solutions found. */
  found: Record<string, number[]>;
}

export const NO_PROGRESS: Progress = { games: [], best: {}, days: [], found: {} };

/** Of games that are won or were never begun. Unfinished ones are all kept. */
const SPARE_GAMES = 60;

export const rankingOf = (game: Game): string => `${game.grade ?? 'classic'} ${game.size}`;

export const savedGame = (progress: Progress, id: string): Game | undefined =>
  progress.games.find((game) => idOf(game) === id);

export function withGame(progress: Progress, game: Game): Progress {
  const others = progress.games.filter((other) => idOf(other) !== idOf(game));
  let spare = 0;
  const kept = others.filter((other) => isUnfinished(other) || ++spare <= SPARE_GAMES);
  return { ...progress, games: [game, ...kept] };
}

function isContinuedBy(earlier: Game, later: Game): boolean {
  return earlier.moves.slice(0, earlier.done).every((move, index) => move === later.moves[index]);
}

/** Where two copies have gone different ways, theirs follows ours as one move, which can be undone. */
function mergedGame(ours: Game, theirs: Game): Game {
  if (isContinuedBy(theirs, ours) && theirs.moves.length <= ours.moves.length) return ours;
  if (isContinuedBy(ours, theirs)) return theirs;
  const changes = changesBetween(positionOf(ours), positionOf(theirs));
  if (changes.length === 0) return ours;
  return { ...withMove(ours, changes), isRanked: false, hasWon: ours.hasWon && theirs.hasWon };
}

const union = <Item>(a: Item[], b: Item[]): Item[] => [...new Set([...a, ...b])];

function combined<Value>(
  ours: Record<string, Value>,
  theirs: Record<string, Value>,
  combine: (ours: Value, theirs: Value) => Value,
): Record<string, Value> {
  const result = { ...ours };
  for (const [key, value] of Object.entries(theirs)) {
    const own = ours[key];
    result[key] = own === undefined ? value : combine(own, value);
  }
  return result;
}

/** Everything in either, with the better of two times. */
export function merged(ours: Progress, theirs: Progress): Progress {
  const games = new Map(ours.games.map((game) => [idOf(game), game]));
  for (const game of theirs.games) {
    const own = games.get(idOf(game));
    games.set(idOf(game), own ? mergedGame(own, game) : game);
  }
  return {
    games: [...games.values()],
    best: combined(ours.best, theirs.best, Math.min),
    days: union(ours.days, theirs.days),
    found: combined(ours.found, theirs.found, union),
  };
}
