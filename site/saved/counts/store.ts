import { signal } from '@preact/signals';
import { type Contents, Shelf, type Storage } from '../shelf.ts';
import { type Counts, isEmpty, merged, NO_COUNTS, readCounts, writeCounts } from './counts.ts';

const COUNTS: Contents<Counts> = {
  noun: 'counting',
  empty: NO_COUNTS,
  isEmpty,
  read: readCounts,
  write: writeCounts,
  merged,
};

/** One tab's view of the Lab's counts. */
export class CountStore {
  readonly #shelf: Shelf<Counts>;

  readonly counts = signal(NO_COUNTS);
  readonly keptAside = signal<string[]>([]);
  readonly hasUnsaved = signal(false);

  constructor(storage: Storage, report: (text: string) => void) {
    this.#shelf = new Shelf(storage, 'counts', COUNTS, report);
  }

  /** Takes in what other tabs have done. */
  refresh(): void {
    if (!this.#shelf.refresh()) return;
    this.counts.value = this.#shelf.data;
    this.keptAside.value = [...this.#shelf.keptAside];
  }

  /** Changes the latest stored counts, not this tab's copy, so that no other tab's are lost. */
  update(change: (latest: Counts) => Counts): void {
    this.refresh();
    this.#shelf.put(change(this.counts.peek()));
    this.hasUnsaved.value = this.#shelf.hasUnsaved;
    this.counts.value = this.#shelf.data;
  }
}
