import { parsed, type Reading } from './reading.ts';

export interface Storage {
  read(key: string): string | undefined;
  /** Says whether it worked. */
  write(key: string, text: string): boolean;
}

/** What a shelf needs to know of the data on it. */
export interface Contents<Data> {
  noun: string;
  empty: Data;
  isEmpty(data: Data): boolean;
  read(json: unknown): Reading<Data>;
  write(data: Data): object;
  merged(ours: Data, theirs: Data): Data;
}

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
    const { noun, read, merged } = this.#contents;
    let unread: Reading<Data> | undefined;
    for (
      let text = this.#storage.read(this.#key);
      text !== undefined;
      text = this.#storage.read(this.#key)
    ) {
      if (text === this.#lastText) return false;
      const reading = read(parsed(text));
      if (!reading.fault) {
        this.#lastText = text;
        this.data = this.hasUnsaved ? merged(this.data, reading.data) : reading.data;
        return true;
      }
      unread = reading;
      this.keptAside.push(text);
    }
    if (!unread?.fault) return false;
    this.data = merged(this.data, unread.data);
    this.#lastText = undefined;
    const trouble = {
      damaged: `Some saved ${noun} is damaged`,
      newer: `Your saved ${noun} is from a newer version of this site`,
    }[unread.fault];
    this.#report(
      `${trouble}, and could not be read. It is kept aside untouched: see “Your progress”.`,
    );
    return true;
  }

  put(data: Data): void {
    const { write, isEmpty } = this.#contents;
    this.data = data;
    const text = JSON.stringify(write(data));
    const isStored = this.#lastText === undefined ? isEmpty(data) : text === this.#lastText;
    this.hasUnsaved = !isStored && !this.#storage.write(this.#key, text);
    if (!isStored && !this.hasUnsaved) this.#lastText = text;
  }
}
