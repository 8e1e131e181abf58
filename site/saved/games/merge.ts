import {
  isUnfinished,
  positionOf,
  unranked,
  wasEverWon,
  withMove,
} from '../../widgets/game/game.ts';
import { changesBetween, QUEEN } from '../../widgets/game/moves.ts';
import type { Progress } from './progress.ts';
import { idOf, type SavedGame } from './saved-game.ts';

/** Whether every move that stands in `earlier` was made in `later` too. */
const leadsTo = (earlier: SavedGame, later: SavedGame): boolean =>
  earlier.moves.slice(0, earlier.done).every((move, index) => move === later.moves[index]);

/** A win comes first, then being played again since, then queens, and then crosses. */
function isFurther(game: SavedGame, other: SavedGame): boolean {
  const [own, others] = [game, other].map((it) => {
    const marks = [...positionOf(it).values()];
    const queens = marks.filter((mark) => mark === QUEEN);
    return [Number(wasEverWon(it)), Number(isUnfinished(it)), queens.length, marks.length];
  }) as [number[], number[]];
  return (own.map((score, index) => score - (others[index] as number)).find(Boolean) ?? 0) > 0;
}

/** Two copies of one attempt: neither the time spent nor the help taken is forgotten. */
function carriedOn(ours: SavedGame, theirs: SavedGame): SavedGame {
  if (ours.timedFrom !== theirs.timedFrom || theirs.hasWon) return theirs;
  const game = { ...theirs, milliseconds: Math.max(ours.milliseconds, theirs.milliseconds) };
  return ours.isRanked ? game : unranked(game, ours.forfeit);
}

/** The further of two copies. If that is theirs and ours went another way, Undo brings ours back. */
function mergedGame(ours: SavedGame, theirs: SavedGame): SavedGame {
  if (leadsTo(theirs, ours)) return ours;
  if (leadsTo(ours, theirs) && ours.done === ours.moves.length) return carriedOn(ours, theirs);
  if (!isFurther(theirs, ours)) return ours;
  const [here, there] = [positionOf(ours), positionOf(theirs)];
  const detour = withMove(carriedOn(ours, theirs), changesBetween(there, here));
  return withMove(detour, changesBetween(here, there));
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

/** Everything in either, with the further of two games and the better of two times. */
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
