import { signal } from '@preact/signals';
import { type Contents, Shelf, type Storage } from '../shelf.ts';
import { isEmpty, merged, NO_WORK, type Work } from './work.ts';
import { readWork, writeWork } from './work-file.ts';

const WORK: Contents<Work> = {
  noun: 'code',
  empty: NO_WORK,
  isEmpty,
  read: readWork,
  write: writeWork,
  merged,
};

/**
 * One tab's view of what was written in Code. The drafts have an entry of their own, so that a key
 * press writes little, and never writes over what another tab has just put in the history.
 */
export class WorkStore {
  readonly #drafts: Shelf<Work>;
  readonly #rest: Shelf<Work>;

  readonly work = signal(NO_WORK);
  readonly keptAside = signal<string[]>([]);
  readonly hasUnsaved = signal(false);

  constructor(storage: Storage, report: (text: string) => void) {
    this.#drafts = new Shelf(storage, 'code-drafts', WORK, report);
    this.#rest = new Shelf(storage, 'code', WORK, report);
  }

  /** Takes in what other tabs have done. */
  refresh(): void {
    const [drafts, rest] = [this.#drafts, this.#rest];
    if (![drafts.refresh(), rest.refresh()].includes(true)) return;
    this.work.value = merged(rest.data, drafts.data);
    this.keptAside.value = [...drafts.keptAside, ...rest.keptAside];
  }

  /** Changes the latest stored work, not this tab's copy, so that no other tab's is lost. */
  update(change: (latest: Work) => Work): void {
    this.refresh();
    const before = this.work.peek();
    const work = change(before);
    // The history comes first, as it may now hold the only copy of the last draft.
    if (work.history !== before.history || work.hints !== before.hints || this.hasUnsaved.peek()) {
      this.#rest.put({ ...work, drafts: {} });
    }
    this.#drafts.put({ ...NO_WORK, drafts: work.drafts });
    this.hasUnsaved.value = this.#rest.hasUnsaved || this.#drafts.hasUnsaved;
    this.work.value = work;
  }
}
