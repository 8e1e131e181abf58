type Fault = 'damaged' | 'newer';

export interface Reading<Data> {
  /** As much as could be read. */
  data: Data;
  fault?: Fault;
}

/** The last that a Date holds. */
export const END_OF_TIME = 8.64e15;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isWhole = (
  value: unknown,
  least = 0,
  most = Number.MAX_SAFE_INTEGER,
): value is number =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

export const isListOf = (value: unknown, isItem: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.every((item) => isItem(item));

export const isOneOf = <Word>(words: readonly Word[], value: unknown): value is Word =>
  words.includes(value as Word);

export function parsed(text: string): unknown {
  try {
    // Trimming also takes off the byte order mark that some editors add.
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** Lets through what is sound, and remembers whether anything was not. */
export class Sieve {
  fault: Fault | undefined;

  items(list: unknown, isSound: (item: unknown) => boolean): unknown[] {
    if (!isListOf(list, isSound)) this.fault = 'damaged';
    return Array.isArray(list) ? list.filter((item) => isSound(item)) : [];
  }

  fields(record: unknown, keys: RegExp, isSound: (value: unknown) => boolean): object {
    const entries = this.items(isRecord(record) && Object.entries(record), (entry) => {
      const [key, value] = entry as [string, unknown];
      return keys.test(key) && isSound(value);
    });
    return Object.fromEntries(entries as [string, unknown][]);
  }
}

/** Reads parsed JSON of a format, in any version up to this one. */
export function readVersioned<Data>(
  json: unknown,
  { format, version, empty }: { format?: string; version: number; empty: Data },
  sift: (fields: Record<string, unknown>, sieve: Sieve) => Record<keyof Data, unknown>,
): Reading<Data> {
  if (!isRecord(json) || json.format !== format || !isWhole(json.version, 1)) {
    return { data: empty, fault: 'damaged' };
  }
  if (json.version > version) return { data: empty, fault: 'newer' };
  const sieve = new Sieve();
  const data = sift(json, sieve) as Data;
  return { data, fault: sieve.fault };
}
