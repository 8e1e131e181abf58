import type { RunProgress } from '../job.ts';
import { type PythonFiles, Unavailable } from '../thread.ts';

export interface PythonFile {
  /** From the site's folder. It changes with the content. */
  path: string;
  bytes: number;
}

export type PythonListing = Record<keyof PythonFiles, PythonFile>;

type Bytes = Uint8Array<ArrayBuffer>;

const STALL_MS = 30_000;
const FAILED = 'Python could not be downloaded. Check the connection, and try again.';

/**
 * Python's files, kept apart from the service worker's caches so that they outlast a new version
 * of the site. Where the browser keeps nothing, they are fetched at each visit.
 */
export class PythonStore {
  readonly #listing;
  readonly #site;

  /** `site` is the address of the site's folder. */
  constructor(listing: PythonListing, site: string) {
    this.#listing = listing;
    this.#site = site;
  }

  async isKept(): Promise<boolean> {
    const kept = await this.#withCache((cache) => cache.keys());
    return this.#urls.every((url) => kept?.some((request) => request.url === url));
  }

  /** Removes the files of other versions. */
  async #tidy(): Promise<void> {
    await this.#withCache(async (cache) => {
      for (const { url } of await cache.keys()) {
        if (!this.#urls.includes(url)) await cache.delete(url);
      }
    });
  }

  /** Whole files are kept as they come, so that another try fetches only the rest. */
  async fetch(
    signal: AbortSignal,
    onProgress: (progress: RunProgress) => void,
  ): Promise<PythonFiles> {
    const totalBytes = Object.values(this.#listing).reduce((sum, { bytes }) => sum + bytes, 0);
    let doneBytes = 0;
    const report = (bytes: number): void =>
      onProgress({ phase: 'downloading', loadedBytes: doneBytes + bytes, totalBytes });
    const get = async (file: PythonFile): Promise<Bytes> => {
      const url = this.#urlOf(file);
      let bytes = await this.#withCache(async (cache) => {
        const kept = await cache.match(url);
        return kept && new Uint8Array(await kept.arrayBuffer());
      });
      if (bytes?.length !== file.bytes) {
        const fetched = await download(url, file.bytes, signal, report);
        await this.#withCache((cache) => cache.put(url, new Response(fetched)));
        bytes = fetched;
      }
      doneBytes += file.bytes;
      return bytes;
    };
    const script = new TextDecoder().decode(await get(this.#listing.script));
    const library = await get(this.#listing.library);
    const wasm = await get(this.#listing.wasm);
    await this.#tidy();
    return { script, library, wasm };
  }

  get #urls(): string[] {
    return Object.values(this.#listing).map((file) => this.#urlOf(file));
  }

  #urlOf({ path }: PythonFile): string {
    return new URL(path, this.#site).href;
  }

  async #withCache<Result>(use: (cache: Cache) => Promise<Result>): Promise<Result | undefined> {
    try {
      return await use(await caches.open(`nqueens-python ${this.#site}`));
    } catch {
      // Storage is full or forbidden.
      return undefined;
    }
  }
}

/** The length is the build's, as a host that compresses a file states another, or none. */
async function download(
  url: string,
  length: number,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Bytes> {
  signal.throwIfAborted();
  const request = new AbortController();
  const giveUp = (): void => request.abort();
  signal.addEventListener('abort', giveUp);
  let timer = setTimeout(giveUp, STALL_MS);
  try {
    onBytes(0);
    const response = await fetch(url, { signal: request.signal, cache: 'no-cache' });
    if (!response.ok || !response.body) {
      throw new Unavailable(
        `Python could not be downloaded: the site answered ${response.status}.`,
      );
    }
    const bytes = new Uint8Array(length);
    const reader = response.body.getReader();
    let count = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, count);
      count += part.value.length;
      onBytes(count);
      clearTimeout(timer);
      timer = setTimeout(giveUp, STALL_MS);
    }
    if (count < length) throw new Unavailable(FAILED);
    return bytes;
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof Unavailable ? error : new Unavailable(FAILED);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', giveUp);
    giveUp();
  }
}
