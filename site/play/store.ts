import { signal } from '@preact/signals';
import { readStored, store } from '../shell/storage.ts';
import { notify } from '../ui/notify.ts';
import { merged, NO_PROGRESS, type Progress } from './progress.ts';
import { type Reading, readProgress, writeProgress } from './progress-file.ts';

export const progress = signal(NO_PROGRESS);

/** The stored texts that this release cannot read. */
export const keptAside = signal<string[]>([]);

const REPORTS = {
  damaged: 'Some saved progress is damaged, and could not be read.',
  newer: 'Your saved progress is from a newer version of this site, and could not be read.',
};

let lastText: string | undefined;
let hasUnsaved = false;

/** An entry that cannot be read is left exactly where it is, and the next key is used. */
const currentKey = (): string =>
  keptAside.peek().length === 0 ? 'play' : `play-${keptAside.peek().length + 1}`;

/** Takes in whatever has been stored since this tab last looked. */
export function refresh(): void {
  let unread: Reading | undefined;
  for (let text = readStored(currentKey()); text !== undefined; text = readStored(currentKey())) {
    if (text === lastText) return;
    const reading = readProgress(text);
    if (!reading.fault) {
      lastText = text;
      progress.value = hasUnsaved ? merged(progress.peek(), reading.progress) : reading.progress;
      return;
    }
    unread = reading;
    keptAside.value = [...keptAside.peek(), text];
  }
  if (!unread?.fault) return;
  progress.value = merged(progress.peek(), unread.progress);
  notify(`${REPORTS[unread.fault]} It is kept aside untouched: see “Your progress”.`);
}

/** Changes the latest stored progress, not this tab's copy, so that no other tab's move is lost. */
export function update(change: (latest: Progress) => Progress): void {
  refresh();
  progress.value = change(progress.peek());
  const text = writeProgress(progress.peek());
  if (text === lastText) return;
  hasUnsaved = !store(currentKey(), text);
  if (!hasUnsaved) lastText = text;
}
