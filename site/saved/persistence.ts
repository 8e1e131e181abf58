import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { wasEverWon } from '../widgets/game/record.ts';
import type { Stores } from './backup.ts';
import type { Counts } from './counts/counts.ts';
import { isEmpty, type Progress } from './games/progress.ts';
import type { Work } from './programs/work.ts';
import type { Storage } from './shelf.ts';

/** In a browser's tab, or installed as an app. */
export type Place = 'tab' | 'app';

export interface Browser {
  storage: Storage;
  /** There is none over plain HTTP. */
  manager: Pick<StorageManager, 'persist' | 'persisted'> | undefined;
  place: Place;
}

/** A game is saved as soon as it is opened, and a few taps are only a look around. */
const MOVES_WORTH_KEEPING = 10;

const hasGamesToLose = (progress: Progress): boolean =>
  !isEmpty({ ...progress, games: [] }) ||
  progress.games.some((game) => wasEverWon(game) || game.moves.length >= MOVES_WORTH_KEEPING);

const hasCodeToLose = ({ drafts, history }: Work): boolean =>
  Object.keys(drafts).length + history.length > 0;

/** A count that has run for less than this is simply started again. */
const COUNTING_WORTH_KEEPING_MS = 60_000;

const hasCountsToLose = ({ paused }: Counts): boolean =>
  paused.some(({ ms }) => ms >= COUNTING_WORTH_KEEPING_MS);

/**
 * Asks the browser never to delete the site's storage by itself, once there is something to lose.
 * Gives whether there is something that it has not promised to keep.
 */
export function askToPersist(
  { games, programs, counts }: Stores,
  { storage, manager, place }: Browser,
): ReadonlySignal<boolean> {
  const hasSomethingToLose = computed(
    () =>
      hasGamesToLose(games.progress.value) ||
      hasCodeToLose(programs.work.value) ||
      hasCountsToLose(counts.counts.value),
  );
  const mayBeDeleted = signal(false);

  async function isPersistent(): Promise<boolean> {
    if (!manager) return false;
    if (await manager.persisted()) return true;
    // Firefox puts the question to the user, so it is asked once. Installing changes the answer.
    const key = `persist-asked-${place}`;
    return !storage.read(key) && storage.write(key, 'yes') && manager.persist();
  }

  effect(() => {
    if (!hasSomethingToLose.value) return;
    // It refuses to answer where storage is turned off.
    void isPersistent()
      .catch(() => false)
      .then((isKept) => {
        mayBeDeleted.value = !isKept;
      });
  });
  return computed(() => hasSomethingToLose.value && mayBeDeleted.value);
}
