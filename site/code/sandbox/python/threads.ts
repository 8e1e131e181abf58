import type { RunProgress } from '../job.ts';
import {
  greetingOf,
  type Platform,
  type PythonFiles,
  type SandboxThread,
  Unavailable,
  unlessAborted,
} from '../thread.ts';

/** A worker's first order. Without a snapshot it starts from nothing, and sends one back. */
export interface Boot extends Omit<PythonFiles, 'script'> {
  snapshot?: Uint8Array;
}

interface Starting {
  thread: SandboxThread;
  ready: Promise<void>;
}

/**
 * Gives each job an interpreter that has run nothing. The first takes seconds to start, and the
 * rest are restored from a copy of its memory, one of them ahead of time.
 */
export class PythonThreads {
  readonly #platform;
  #files: PythonFiles | undefined;
  #snapshot: Uint8Array | undefined;
  #spare: Starting | undefined;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  async take(
    signal: AbortSignal,
    onProgress: (progress: RunProgress) => void,
  ): Promise<SandboxThread> {
    const files = await this.#load(signal, onProgress);
    onProgress({ phase: 'starting' });
    const starting = this.#spare ?? this.#start(files);
    this.#spare = undefined;
    try {
      await unlessAborted(starting.ready, signal);
      return starting.thread;
    } catch (error) {
      // One that was stopped as it started is still unused.
      if (signal.aborted && !this.#spare) this.#spare = starting;
      else starting.thread.end();
      throw error;
    }
  }

  async warm(): Promise<void> {
    await this.#load(new AbortController().signal, () => {});
    if (!this.#snapshot) this.prepareSpare();
  }

  prepareSpare(): void {
    if (this.#files) this.#spare ??= this.#start(this.#files);
  }

  dropSpare(): void {
    this.#spare?.thread.end();
    this.#spare = undefined;
  }

  async #load(
    signal: AbortSignal,
    onProgress: (progress: RunProgress) => void,
  ): Promise<PythonFiles> {
    if (this.#files) return this.#files;
    const files = await this.#platform.fetchPython(signal, onProgress);
    const harness = await this.#platform.scripts.python().catch(() => {
      throw new Unavailable('A part of the site could not be loaded. Reload, and try again.');
    });
    this.#files = { ...files, script: `${harness}\n${files.script}` };
    return this.#files;
  }

  #start({ script, wasm, library }: PythonFiles): Starting {
    const thread = this.#platform.startThread(script);
    const boot: Boot = { wasm, library, snapshot: this.#snapshot };
    thread.port.postMessage(boot);
    const ready = greetingOf(thread, 'Python').then(({ snapshot }) => {
      this.#snapshot ??= snapshot;
    });
    // Whoever takes it is told.
    ready.catch(() => {});
    return { thread, ready };
  }
}
