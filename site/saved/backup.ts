import type { Queens } from 'nqueens-wasm';
import {
  isEmpty as hasNoCounts,
  merged as mergedCounts,
  NO_COUNTS,
  readCounts,
  writeCounts,
} from './counts/counts.ts';
import type { CountStore } from './counts/store.ts';
import { merged as mergedGames } from './games/merge.ts';
import { isEmpty as hasNoGames } from './games/progress.ts';
import { readProgress, writeProgress } from './games/progress-file.ts';
import type { Store } from './games/store.ts';
import { importReport, type Merger } from './import-report.ts';
import type { WorkStore } from './programs/store.ts';
import { isEmpty as hasNoCode, merged as mergedCode, NO_WORK } from './programs/work.ts';
import { readWork, writeWork } from './programs/work-file.ts';
import { isRecord, parsed } from './reading.ts';

/** Far more than a browser will store. */
const LARGEST_FILE = 20_000_000;

export interface Stores {
  games: Store;
  programs: WorkStore;
  counts: CountStore;
}

export const allOf = (stores: Stores): Stores[keyof Stores][] => Object.values(stores);

/** A game on the screen, whose clock is ahead of what is stored. */
export interface OpenGame {
  saveTime(): void;
  runClock(): void;
}

/** The file of games, with the code and the counts as two more fields. */
export function exported(stores: Stores, open?: OpenGame): string {
  open?.saveTime();
  for (const store of allOf(stores)) store.refresh();
  return JSON.stringify({
    ...writeProgress(stores.games.progress.peek()),
    code: writeWork(stores.programs.work.peek()),
    counts: writeCounts(stores.counts.counts.peek()),
  });
}

/** Adds a file to what is stored, and says what came of it. */
export async function imported(
  engine: Queens,
  stores: Stores,
  file: File,
  open?: OpenGame,
): Promise<string> {
  const { name, size } = file;
  if (size > LARGEST_FILE) {
    return `${name} is over ${LARGEST_FILE / 1e6} MB, which no progress file is. Nothing has changed.`;
  }
  const json = parsed(await file.text().catch(() => ''));
  const { code = writeWork(NO_WORK), counts = writeCounts(NO_COUNTS) } = isRecord(json) ? json : {};
  const [progress, work, counting] = [readProgress(json), readWork(code), readCounts(counts)];
  const faults = [progress.fault, work.fault, counting.fault];
  if (faults.includes('newer')) {
    return `${name} is from a newer version of this site. Nothing has changed.`;
  }
  const isDamaged = faults.includes('damaged');
  if (
    isDamaged &&
    hasNoGames(progress.data) &&
    hasNoCode(work.data) &&
    hasNoCounts(counting.data)
  ) {
    return `${name} is not a progress file, or is damaged. Nothing has changed.`;
  }
  open?.saveTime();
  const changes = {
    games: takeIn(stores.games, progress.data, mergedGames),
    programs: takeIn(stores.programs, work.data, mergedCode),
    counts: takeIn(stores.counts, counting.data, mergedCounts),
  };
  open?.runClock();
  return [
    importReport(engine, changes, name),
    isDamaged && 'Part of the file is damaged, and was left out.',
    allOf(stores).some((store) => store.hasUnsaved.peek()) &&
      'This browser could not save it all, so keep the file.',
  ]
    .filter(Boolean)
    .join(' ');
}

function takeIn<Data>(
  store: { update(change: (latest: Data) => Data): void },
  theirs: Data,
  merged: (ours: Data, theirs: Data) => Data,
): Merger<Data> {
  const change = { before: theirs, after: theirs, theirs };
  store.update((ours) => {
    change.before = ours;
    change.after = merged(ours, theirs);
    return change.after;
  });
  return change;
}
