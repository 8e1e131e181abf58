import { signal } from '@preact/signals';
import { type Contents, Shelf, type Storage } from '../shelf.ts';
import { merged } from './merge.ts';
import { isEmpty, NO_PROGRESS, type Progress, splitByRules } from './progress.ts';
import { readProgress, writeProgress } from './progress-file.ts';
import { rulesIn } from './saved-game.ts';

const PROGRESS: Contents<Progress> = {
  noun: 'progress',
  empty: NO_PROGRESS,
  isEmpty,
  read: readProgress,
  write: writeProgress,
  merged,
};

/** Names the shelf that has the latest game. */
const LATEST_KEY = 'play-latest';

/**
 * One tab's view of the saved progress. The classic games stay where 1.0.0 keeps them, in its
 * format, so a tab of that release shares them, and never meets the others.
 */
export class Store {
  readonly #storage: Storage;
  readonly #classic: Shelf<Progress>;
  readonly #other: Shelf<Progress>;

  readonly progress = signal(NO_PROGRESS);
  readonly keptAside = signal<string[]>([]);

  constructor(storage: Storage, report: (text: string) => void) {
    this.#storage = storage;
    this.#classic = new Shelf(storage, 'play', PROGRESS, report);
    this.#other = new Shelf(storage, 'play-other', PROGRESS, report);
  }

  get #latestShelf(): string {
    return this.#storage.read(LATEST_KEY) ?? 'classic';
  }

  /** Takes in what other tabs have done. */
  refresh(): void {
    const [classic, other] = [this.#classic, this.#other];
    if (![classic.refresh(), other.refresh()].includes(true)) return;
    const [first, second] = this.#latestShelf === 'other' ? [other, classic] : [classic, other];
    this.progress.value = merged(first.data, second.data);
    this.keptAside.value = [...classic.keptAside, ...other.keptAside];
  }

  /** Changes the latest stored progress, not this tab's copy, so that no other tab's move is lost. */
  update(change: (latest: Progress) => Progress): void {
    this.refresh();
    const progress = change(this.progress.peek());
    if (progress === this.progress.peek()) return;
    const [latest] = progress.games;
    const shelf = latest && rulesIn(latest) !== 'classic' ? 'other' : 'classic';
    if (shelf !== this.#latestShelf) this.#storage.write(LATEST_KEY, shelf);
    const { classic, other } = splitByRules(progress);
    this.#classic.put(classic);
    this.#other.put(other);
    this.progress.value = progress;
  }
}
