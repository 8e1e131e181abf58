import { readStored, store } from '../shell/storage.ts';
import { notify } from '../ui/notify.ts';
import type { Stores } from './backup.ts';
import { CountStore } from './counts/store.ts';
import { Store } from './games/store.ts';
import { askToPersist, type Place } from './persistence.ts';
import { WorkStore } from './programs/store.ts';

const storage = { read: readStored, write: store };

/** These outlast a visit to a view, so that a tab which cannot save still keeps what was done in it. */
export const stores: Stores = {
  games: new Store(storage, notify),
  programs: new WorkStore(storage, notify),
  counts: new CountStore(storage, notify),
};

export const place: Place = matchMedia('(display-mode: standalone)').matches ? 'app' : 'tab';

/** There is something to lose, and the browser has not promised to keep it. */
export const isAtRisk = askToPersist(stores, { storage, manager: navigator.storage, place });
