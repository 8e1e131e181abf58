import { parsed, type Reading } from './reading.ts';

export interface Storage {
  read(key: string): string | undefined;
  /** `undefined` removes the entry. Says whether it worked. */
  write(key: string, text: string | undefined): boolean;
}

/** What a shelf needs to know of the data on it. */
export interface Contents<Data> {
  /** As in "Some saved code". */
  noun: string;
  empty: Data;
  isEmpty(data: Data): boolean;
  read(json: unknown): Reading<Data>;
  write(data: Data): object;
  merged(ours: Data, theirs: Data): Data;
}

const TROUBLES = { damaged: 'is damaged', newer: 'is from a newer version of this site' };

/** Data under one key. An entry that cannot be read is left as it is, and the next key is used. */
export class Shelf<Data> {
  readonly #storage: Storage;
  readonly #name: string;
  readonly #contents: Contents<Data>;
  readonly #report: (text: string) => void;
  #lastText: string | undefined;

  data: Data;
  hasUnsaved = false;
  /** The stored texts that this release cannot read. */
  readonly keptAside: string[] = [];

  constructor(
    storage: Storage,
    name: string,
    contents: Contents<Data>,
    report: (text: string) => void,
  ) {
    this.#storage = storage;
    this.#name = name;
    this.#contents = contents;
    this.#report = report;
    this.data = contents.empty;
  }

  get #key(): string {
    return this.keptAside.length === 0 ? this.#name : `${this.#name}-${this.keptAside.length + 1}`;
  }

  /** Takes in whatever has been stored since this tab last looked, and says whether there was any. */
  refresh(): boolean {
    const { noun, empty, read, merged } = this.#contents;
    let text = this.#storage.read(this.#key);
    if (text === this.#lastText) return false;
    let reading: Reading<Data> = text === undefined ? { data: empty } : read(parsed(text));
    while (text !== undefined && reading.fault) {
      this.keptAside.push(text);
      text = this.#storage.read(this.#key);
      if (text !== undefined) reading = read(parsed(text));
    }
    this.#lastText = text;
    const { data, fault } = reading;
    this.data = this.hasUnsaved || fault ? merged(this.data, data) : data;
    if (fault) {
      this.#report(
        `Some saved ${noun} ${TROUBLES[fault]}, and could not be read. It is kept aside untouched, and can be downloaded beside Export.`,
      );
    }
    return true;
  }

  put(data: Data): void {
    const { write, isEmpty } = this.#contents;
    this.data = data;
    // After an entry that is kept aside, even an empty one says that it has been dealt with.
    const isNeeded = !isEmpty(data) || this.keptAside.length > 0;
    const text = isNeeded ? JSON.stringify(write(data)) : undefined;
    this.hasUnsaved = text !== this.#lastText && !this.#storage.write(this.#key, text);
    if (!this.hasUnsaved) this.#lastText = text;
  }
}
