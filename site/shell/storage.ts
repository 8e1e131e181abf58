import { type Signal, signal } from '@preact/signals';
import { notify } from '../ui/notify.ts';

// Other sites may share the origin, and with it the storage.
const PREFIX = 'nqueens:';

let hasWarned = false;

export function readStored(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` removes the entry. Says whether it worked, and tells the user the first time not. */
export function store(key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    if (!hasWarned) {
      notify("This browser's storage is full or turned off, so the page cannot save.", {
        isLasting: true,
      });
    }
    hasWarned = true;
    return false;
  }
}

/** Calls back when another tab changes an entry, or clears them all. */
function onStoredElsewhere(key: string, listener: () => void): void {
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === null || event.key === PREFIX + key) listener();
  });
}

/** One of a few words, remembered on this device and the same in every tab. The first is the default. */
export function preference<const Word extends string>(
  key: string,
  words: readonly [Word, ...Word[]],
): Signal<Word> {
  const read = (): Word => words.find((word) => word === readStored(key)) ?? words[0];
  let saved = read();
  const chosen = signal(saved);
  chosen.subscribe((word) => {
    if (word !== saved) store(key, word);
    saved = word;
  });
  onStoredElsewhere(key, () => {
    saved = read();
    chosen.value = saved;
  });
  return chosen;
}

/** Whether regions show their letters, in every view. */
export const letters = preference('letters', ['off', 'on']);
