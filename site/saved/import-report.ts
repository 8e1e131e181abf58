import type { Queens } from 'nqueens-wasm';
import { counted, listed } from '../../bindings/teaching/index.ts';
import { changesBetween } from '../widgets/game/changes.ts';
import { gameOf } from '../widgets/game/record.ts';
import type { Counts } from './counts/counts.ts';
import type { Progress } from './games/progress.ts';
import { idOf, type SavedGame, titleOf } from './games/saved-game.ts';
import type { Work } from './programs/work.ts';

export interface Merger<Data> {
  before: Data;
  after: Data;
  theirs: Data;
}

export interface Changes {
  games: Merger<Progress>;
  programs: Merger<Work>;
  counts: Merger<Counts>;
}

const MOST_NAMED = 3;

function named(games: SavedGame[]): string {
  const titles = games.slice(0, MOST_NAMED).map((game) => `“${titleOf(game)}”`);
  const rest = games.length - titles.length;
  return listed(rest > 0 ? [...titles, counted(rest, 'other game')] : titles);
}

/** Of the games that both have, in different positions. */
function rivals(engine: Queens, { before, after, theirs }: Merger<Progress>) {
  const differ = (a: SavedGame, b: SavedGame): boolean =>
    changesBetween(gameOf(engine, a).state, gameOf(engine, b).state).length > 0;
  const byId = ({ games }: Progress) => new Map(games.map((game) => [idOf(game), game]));
  const [own, merged] = [byId(before), byId(after)];
  const found = { taken: [] as SavedGame[], kept: [] as SavedGame[] };
  for (const game of theirs.games) {
    const [ours, now] = [own.get(idOf(game)), merged.get(idOf(game))];
    if (ours && now && differ(ours, game)) found[differ(ours, now) ? 'taken' : 'kept'].push(now);
  }
  return found;
}

function gains({ games, programs, counts }: Changes): Record<string, number> {
  const gain = <Data>({ before, after }: Merger<Data>, count: (data: Data) => number): number =>
    count(after) - count(before);
  const submission = gain(programs, ({ history }) => history.filter((it) => it.verdict).length);
  const texts = gain(
    programs,
    ({ drafts, history }) => Object.keys(drafts).length + history.length,
  );
  const times = Object.entries(games.after.best);
  return {
    game: gain(games, (it) => it.games.length),
    result: gain(games, (it) => it.results.length),
    'best time': times.filter(([key, time]) => time !== games.before.best[key]).length,
    'collected solution': gain(games, ({ found }) => Object.values(found).flat().length),
    draft: texts - submission,
    submission,
    count: gain(counts, ({ computed }) => Object.keys(computed).length),
    checkpoint: counts.after.paused.filter((it) => !counts.before.paused.includes(it)).length,
  };
}

/** What came of importing the file of this name. */
export function importReport(engine: Queens, changes: Changes, name: string): string {
  const added = Object.entries(gains(changes)).flatMap(([noun, count]) =>
    count > 0 ? counted(count, noun) : [],
  );
  const { taken, kept } = rivals(engine, changes.games);
  const { after, theirs } = changes.programs;
  const drafts = Object.entries(theirs.drafts).filter(([at, code]) => after.drafts[at] !== code);
  const parted = [...taken, ...kept].filter((game) => game.others);
  const sentences = [
    added.length > 0 && `Added ${listed(added)} from ${name}.`,
    taken.length > 0 && `Took the position in ${name} for ${named(taken)}.`,
    kept.length > 0 && `Kept the position that you have here for ${named(kept)}.`,
    parted.length > 0 &&
      'Where the two went different ways, Play offers the other beside the board.',
    drafts.length > 0 &&
      `Kept ${counted(drafts.length, 'draft')} as written here: the file's text is under Submissions in Code.`,
  ];
  return sentences.filter(Boolean).join(' ') || `There is nothing new in ${name}.`;
}
