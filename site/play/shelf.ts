import { merged } from './merge.ts';
import { isEmpty, NO_PROGRESS, type Progress } from './progress.ts';
import { type Reading, readProgress, writeProgress } from './progress-file.ts';

export interface Storage {
  read(key: string): string | undefined;
  /** Says whether it worked. */
  write(key: string, text: string): boolean;
}

/** Progress under one key. An entry that cannot be read is left as it is, and the next key is used. */
export class Shelf {
  readonly #storage: Storage;
  readonly #name: string;
  readonly #onFault: (fault: NonNullable<Reading['fault']>) => void;
  #lastText: string | undefined;
  #hasUnsaved = false;

  progress = NO_PROGRESS;
  /** The stored texts that this release cannot read. */
  readonly keptAside: string[] = [];

  constructor(
    storage: Storage,
    name: string,
    onFault: (fault: NonNullable<Reading['fault']>) => void,
  ) {
    this.#storage = storage;
    this.#name = name;
    this.#onFault = onFault;
  }

  get #key(): string {
    return this.keptAside.length === 0 ? this.#name : `${this.#name}-${this.keptAside.length + 1}`;
  }

  /** Takes in whatever has been stored since this tab last looked, and says whether there was any. */
  refresh(): boolean {
    let unread: Reading | undefined;
    for (
      let text = this.#storage.read(this.#key);
      text !== undefined;
      text = this.#storage.read(this.#key)
    ) {
      if (text === this.#lastText) return false;
      const reading = readProgress(text);
      if (!reading.fault) {
        this.#lastText = text;
        this.progress = this.#hasUnsaved
          ? merged(this.progress, reading.progress)
          : reading.progress;
        return true;
      }
      unread = reading;
      this.keptAside.push(text);
    }
    if (!unread?.fault) return false;
    this.progress = merged(this.progress, unread.progress);
    this.#lastText = undefined;
    this.#onFault(unread.fault);
    return true;
  }

  put(progress: Progress): void {
    this.progress = progress;
    const text = writeProgress(progress);
    if (text === this.#lastText || (this.#lastText === undefined && isEmpty(progress))) return;
    this.#hasUnsaved = !this.#storage.write(this.#key, text);
    if (!this.#hasUnsaved) this.#lastText = text;
  }
}
