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

/** One of a few words, remembered on this device. The first is the default. */
export function preference<const Word extends string>(
  key: string,
  words: readonly [Word, ...Word[]],
): Signal<Word> {
  const chosen = signal(words.find((word) => word === readStored(key)) ?? words[0]);
  let saved = chosen.peek();
  chosen.subscribe((word) => {
    if (word !== saved) store(key, word);
    saved = word;
  });
  return chosen;
}
