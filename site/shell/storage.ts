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

/** A text that is remembered on this device, and is the same in every tab. */
export function remembered<Text extends string>(
  key: string,
  textIn: (stored: string | undefined) => Text,
): Signal<Text> {
  let saved = textIn(readStored(key));
  const chosen = signal(saved);
  chosen.subscribe((text) => {
    if (text !== saved) store(key, text);
    saved = text;
  });
  onStoredElsewhere(key, () => {
    saved = textIn(readStored(key));
    chosen.value = saved;
  });
  return chosen;
}

/** One of a few words. The first is the default. */
export const preference = <const Word extends string>(
  key: string,
  words: readonly [Word, ...Word[]],
): Signal<Word> => remembered(key, (stored) => words.find((word) => word === stored) ?? words[0]);

/** Whether regions show their letters, in every view. */
export const letters = preference('letters', ['off', 'on']);
