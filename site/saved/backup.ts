import { counted } from '../ui/numbers.ts';
import { listed } from '../ui/words.ts';
import { merged as mergedGames } from './games/merge.ts';
import { isEmpty as hasNoGames, type Progress } from './games/progress.ts';
import { readProgress, writeProgress } from './games/progress-file.ts';
import { idOf } from './games/saved-game.ts';
import type { Store } from './games/store.ts';
import type { WorkStore } from './programs/store.ts';
import {
  isEmpty as hasNoCode,
  holds,
  merged as mergedCode,
  NO_WORK,
  type Work,
} from './programs/work.ts';
import { readWork, writeWork } from './programs/work-file.ts';
import { isRecord, parsed, type Reading } from './reading.ts';

/** Far more than a browser will store. */
const LARGEST_FILE = 20_000_000;

export interface Stores {
  games: Store;
  programs: WorkStore;
}

/** A game on the screen, whose clock is ahead of what is stored. */
export interface OpenGame {
  saveTime(): void;
  runClock(): void;
}

/** Code is one more field of the file of games, so a release without Code still reads the games. */
export function exported({ games, programs }: Stores, open?: OpenGame): string {
  open?.saveTime();
  games.refresh();
  programs.refresh();
  const work = programs.work.peek();
  const code = hasNoCode(work) ? undefined : writeWork(work);
  return JSON.stringify({ ...writeProgress(games.progress.peek()), code });
}

interface Change<Data> {
  before: Data;
  after: Data;
  theirs: Data;
}

function gamesGained({ before, after, theirs }: Change<Progress>) {
  const own = new Map(before.games.map((game) => [idOf(game), game]));
  const moved = after.games.filter((game) => (own.get(idOf(game)) ?? game) !== game).length;
  const kept = new Set(theirs.games.map(idOf).filter((id) => own.has(id))).size - moved;
  const finds = ({ found }: Progress): number => Object.values(found).flat().length;
  const times = Object.keys(after.best).filter((key) => after.best[key] !== before.best[key]);
  const added = {
    game: after.games.length - before.games.length,
    'best time': times.length,
    'solved day': after.days.length - before.days.length,
    'collected solution': finds(after) - finds(before),
  };
  return { added, moved, kept };
}

function codeGained({ before, after, theirs }: Change<Work>) {
  const submissions = ({ history }: Work): number => history.filter((it) => it.verdict).length;
  const texts = ({ drafts, history }: Work): number => Object.keys(drafts).length + history.length;
  const submission = submissions(after) - submissions(before);
  const drafts = Object.entries(theirs.drafts).map(([slot, code]) => ({ slot, code }));
  return {
    added: { draft: texts(after) - texts(before) - submission, submission },
    kept: drafts.filter(({ slot, code }) => after.drafts[slot] !== code).length,
    leftOut: [...drafts, ...theirs.history].filter((it) => !holds(after, it.slot, it.code)).length,
  };
}

function report(progress: Change<Progress>, work: Change<Work>, name: string): string {
  const [games, code] = [gamesGained(progress), codeGained(work)];
  const added = Object.entries({ ...games.added, ...code.added }).flatMap(([noun, count]) =>
    count > 0 ? counted(count, noun) : [],
  );
  return [
    added.length > 0 && `Added ${listed(added)} from ${name}.`,
    games.moved > 0 && `Took ${counted(games.moved, 'game')} that had got further in ${name}.`,
    added.length + games.moved + code.leftOut === 0 && `There is nothing new in ${name}.`,
    games.kept > 0 && `Kept ${counted(games.kept, 'game')} that had got as far or further here.`,
    code.kept > 0 &&
      `Kept ${counted(code.kept, 'draft')} as written here: the file's text is under Submissions in Code.`,
    code.leftOut > 0 &&
      `Left out ${counted(code.leftOut, 'program')}, as the list of submissions is full.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Adds a file to what is stored, and says what came of it. */
export async function imported(stores: Stores, file: File, open?: OpenGame): Promise<string> {
  const { name, size } = file;
  if (size > LARGEST_FILE) {
    return `${name} is over ${LARGEST_FILE / 1e6} MB, which no progress file is. Nothing has changed.`;
  }
  const json = parsed(await file.text().catch(() => ''));
  const progress = readProgress(json);
  const work: Reading<Work> =
    isRecord(json) && 'code' in json ? readWork(json.code) : { data: NO_WORK };
  const faults = [progress.fault, work.fault];
  if (faults.includes('newer')) {
    return `${name} is from a newer version of this site. Nothing has changed.`;
  }
  const isDamaged = faults.includes('damaged');
  if (isDamaged && hasNoGames(progress.data) && hasNoCode(work.data)) {
    return `${name} is not a progress file, or is damaged. Nothing has changed.`;
  }
  open?.saveTime();
  const outcome = report(
    takeIn(stores.games, progress.data, mergedGames),
    takeIn(stores.programs, work.data, mergedCode),
    name,
  );
  open?.runClock();
  return isDamaged ? `${outcome} Part of the file is damaged, and was left out.` : outcome;
}

function takeIn<Data>(
  store: { update(change: (latest: Data) => Data): void },
  theirs: Data,
  merged: (ours: Data, theirs: Data) => Data,
): Change<Data> {
  const change = { before: theirs, after: theirs, theirs };
  store.update((ours) => {
    change.before = ours;
    change.after = merged(ours, theirs);
    return change.after;
  });
  return change;
}
