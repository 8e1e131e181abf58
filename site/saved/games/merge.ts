import { mergedGame } from './copies.ts';
import type { Progress } from './progress.ts';
import { mergedResults } from './results.ts';
import { idOf, type SavedGame } from './saved-game.ts';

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

/** Everything in either, with the later of two games and the better of two times. */
export function merged(ours: Progress, theirs: Progress): Progress {
  const games = new Map(ours.games.map((game) => [idOf(game), game]));
  function add(game: SavedGame): void {
    const own = games.get(idOf(game));
    const [kept, displaced] = own ? mergedGame(own, game) : [game];
    games.set(idOf(game), kept);
    if (displaced) add(displaced);
  }
  theirs.games.forEach(add);
  return {
    games: [...games.values()],
    results: mergedResults(ours.results, theirs.results),
    best: combined(ours.best, theirs.best, Math.min),
    found: combined(ours.found, theirs.found, union),
  };
}
