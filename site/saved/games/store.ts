import { computed, signal } from '@preact/signals';
import type { Rules } from 'nqueens-wasm';
import { type Contents, Shelf, type Storage } from '../shelf.ts';
import { today } from './daily.ts';
import { merged } from './merge.ts';
import { isEmpty, NO_PROGRESS, type Progress, withGame } from './progress.ts';
import { readProgress, writeProgress } from './progress-file.ts';
import { idOf } from './saved-game.ts';
import { type Streak, streakOn } from './streak.ts';

const PROGRESS: Contents<Progress> = {
  noun: 'progress',
  empty: NO_PROGRESS,
  isEmpty,
  read: readProgress,
  write: writeProgress,
  merged,
};

/** Where 1.0.0 and 1.1.0 kept their games, and where 1.1.0 noted which had the latest. */
const OLD_KEYS = ['play', 'play-other'];
const OLD_LATEST_KEY = 'play-latest';

const differsOnlyInLatestGame = (before: Progress, after: Progress): boolean =>
  after.results === before.results &&
  after.best === before.best &&
  after.found === before.found &&
  after.games.length === before.games.length &&
  before.games.every((game, index) => {
    const other = after.games[index];
    return game === other || (index === 0 && other && idOf(other) === idOf(game));
  });

/**
 * One tab's view of the saved progress, all of which is under one key. A browser rewrites an entry
 * whole, so the moves of the latest game wait in a journal until something else changes.
 */
export class Store {
  readonly #storage: Storage;
  readonly #whole: Shelf<Progress>;
  readonly #journal: Shelf<Progress>;
  readonly #old: Shelf<Progress>[];

  readonly progress = signal(NO_PROGRESS);
  readonly keptAside = signal<string[]>([]);
  readonly hasUnsaved = signal(false);
  readonly #results = computed(() => this.progress.value.results);
  readonly #streaks = computed(() => ({
    classic: streakOn(this.#results.value, 'classic', today.value),
    regions: streakOn(this.#results.value, 'regions', today.value),
  }));

  constructor(storage: Storage, report: (text: string) => void) {
    const shelf = (key: string): Shelf<Progress> => new Shelf(storage, key, PROGRESS, report);
    this.#storage = storage;
    this.#whole = shelf('progress');
    this.#journal = shelf('progress-journal');
    this.#old = OLD_KEYS.map(shelf);
  }

  streak(rules: Rules): Streak {
    return this.#streaks.value[rules === 'regions' ? rules : 'classic'];
  }

  /** Takes in what other tabs have done. */
  refresh(): void {
    const shelves = [this.#whole, this.#journal, ...this.#old];
    const changed = shelves.filter((shelf) => shelf.refresh());
    if (changed.length === 0) return;
    const [stored, journal] = [this.#whole.data, this.#journal.data];
    // What could not be saved is newer than the journal, unless another tab has written since.
    this.progress.value = this.#whole.hasUnsaved
      ? merged(stored, journal)
      : journal.games.reduce(withGame, stored);
    this.keptAside.value = shelves.flatMap((shelf) => shelf.keptAside);
    if (this.#old.some((shelf) => changed.includes(shelf))) this.#migrate();
  }

  /** Changes the latest stored progress, not this tab's copy, so that no other tab's move is lost. */
  update(change: (latest: Progress) => Progress): void {
    this.refresh();
    const progress = change(this.progress.peek());
    if (progress === this.progress.peek()) return;
    const isMove = !this.#whole.hasUnsaved && differsOnlyInLatestGame(this.#whole.data, progress);
    if (isMove) this.#journal.put({ ...NO_PROGRESS, games: progress.games.slice(0, 1) });
    if (!isMove || this.#journal.hasUnsaved) this.#putWhole(progress);
    this.progress.value = progress;
  }

  #putWhole(progress: Progress): void {
    this.#whole.put(progress);
    this.hasUnsaved.value = this.#whole.hasUnsaved;
    if (!this.#whole.hasUnsaved) this.#journal.put(NO_PROGRESS);
  }

  /** The old entries go only once what they held is safely stored. */
  #migrate(): void {
    const old = this.#old.map((shelf) => shelf.data);
    if (this.#storage.read(OLD_LATEST_KEY) === 'other') old.reverse();
    const progress = old.reduce(merged, this.progress.peek());
    this.#putWhole(progress);
    this.progress.value = progress;
    if (this.#whole.hasUnsaved) return;
    for (const shelf of this.#old) shelf.put(NO_PROGRESS);
    this.#storage.write(OLD_LATEST_KEY, undefined);
  }
}
