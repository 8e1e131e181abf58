import { readStored, store } from '../shell/storage.ts';
import { notify } from '../ui/notify.ts';
import type { Stores } from './backup.ts';
import { Store } from './games/store.ts';
import { WorkStore } from './programs/store.ts';

const storage = { read: readStored, write: store };

/** These outlast a visit to a view, so that a tab which cannot save still keeps what was done in it. */
export const stores: Stores = {
  games: new Store(storage, notify),
  programs: new WorkStore(storage, notify),
};
