import { isListOf, isWhole, type Reading, readVersioned, type Sieve } from '../reading.ts';
import { fromRows, toRows } from '../rows.ts';
import { migrated } from './migration.ts';
import { NO_PROGRESS, type Progress } from './progress.ts';
import type { Result } from './results.ts';
import type { SavedGame } from './saved-game.ts';
import { isResult, isSavedGame } from './soundness.ts';

const FORMAT = { format: 'nqueens-play', version: 3 };

/** Names every field, so that one which is added cannot go unsaved. The rarest come last. */
const fieldsOf = <Item>(fields: Record<keyof Item, 0>): (keyof Item)[] =>
  Object.keys(fields) as (keyof Item)[];

// biome-ignore format: a list.
const GAME_FIELDS = fieldsOf<SavedGame>({
  mode: 0, date: 0, grade: 0, size: 0, given: 0, blocked: 0, moves: 0, done: 0, timedFrom: 0,
  milliseconds: 0, forfeits: 0, hasWon: 0, playedAt: 0, regions: 0, rules: 0, others: 0, colours: 0,
});

// biome-ignore format: a list.
const RESULT_FIELDS = fieldsOf<Result>({
  mode: 0, rules: 0, size: 0, grade: 0, board: 0, solvedAt: 0, milliseconds: 0, forfeits: 0,
  date: 0, isLate: 0,
});

export function writeProgress({ games, results, best, found }: Progress): object {
  const packed = games.map((game) => ({ ...game, moves: game.moves.join(',') }));
  return {
    ...FORMAT,
    games: toRows(packed, GAME_FIELDS),
    results: toRows(results, RESULT_FIELDS),
    best,
    found,
  };
}

function unpacked(data: Record<string, unknown>, sieve: Sieve) {
  const games = fromRows(data.games)?.map(
    (game) =>
      typeof game?.moves === 'string' && { ...game, moves: game.moves.match(/[^,]+/g) ?? [] },
  );
  return {
    games: sieve.items(games, isSavedGame),
    results: sieve.items(fromRows(data.results), isResult),
  };
}

export const readProgress = (json: unknown): Reading<Progress> =>
  readVersioned(json, { ...FORMAT, empty: NO_PROGRESS }, (data, sieve) => ({
    ...(data.version === FORMAT.version ? unpacked : migrated)(data, sieve),
    best: sieve.fields(data.best, /^(classic|(regions )?(easy|medium|hard)) \d\d?$/, isWhole),
    found: sieve.fields(data.found, /^([4-9]|10)$/, (list) => isListOf(list, isWhole)),
  }));
