import type { Fault, Job, RunOptions, RunOutcome, RunProgress } from './job.ts';
import { PythonThreads } from './python/threads.ts';
import { type Recording, supervise } from './supervise.ts';
import {
  greetingOf,
  type Platform,
  type SandboxThread,
  Unavailable,
  unlessAborted,
} from './thread.ts';

const failed = (fault: Fault): Recording => ({
  results: [],
  steps: [],
  failure: { ...fault, printed: '', isPrintedCut: false },
});

/** Runs each job on a new worker, and ends the worker with the job. */
export class Runner {
  readonly #platform;
  readonly #python;

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#python = new PythonThreads(platform);
  }

  run = (job: Job, options: RunOptions = {}): Promise<RunOutcome> =>
    this.#execute(job, false, options);

  /** Also notes each line that the last call runs, with its variables. */
  record = (job: Job, options: RunOptions = {}): Promise<Recording> =>
    this.#execute(job, true, options);

  /** Starts Python ahead of its first job. It must be at hand, or this would download it. */
  warmPython = (): Promise<void> => this.#python.warm();

  async #execute(job: Job, isRecorded: boolean, options: RunOptions): Promise<Recording> {
    const { signal = new AbortController().signal, onProgress = () => {} } = options;
    signal.throwIfAborted();
    let thread: SandboxThread | undefined;
    try {
      const started =
        job.language === 'python'
          ? await this.#python.take(signal, onProgress)
          : await this.#startJavaScript(job, isRecorded, signal, onProgress);
      if ('kind' in started) return failed(started);
      thread = started;
      signal.throwIfAborted();
      return await supervise(thread, job, isRecorded, signal, onProgress);
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof Unavailable)) throw error;
      return failed({ kind: 'unavailable', message: error.message });
    } finally {
      if (thread && job.language === 'python') this.#python.prepareSpare();
      thread?.end();
    }
  }

  async #startJavaScript(
    { code }: Job,
    isRecorded: boolean,
    signal: AbortSignal,
    onProgress: (progress: RunProgress) => void,
  ): Promise<SandboxThread | Fault> {
    onProgress({ phase: 'starting' });
    // A program that exhausts its process would take the spare with it, unnoticed.
    this.#python.dropSpare();
    const parts = [import('./javascript/compile.ts'), this.#platform.scripts.javascript()] as const;
    const loaded = Promise.all(parts).catch(() => {
      throw new Unavailable('A part of the site could not be loaded. Reload, and try again.');
    });
    const [{ compile }, harness] = await unlessAborted(loaded, signal);
    const program = compile(code, isRecorded);
    if (typeof program !== 'string') return program;
    const thread = this.#platform.startThread(`${program}\n${harness}`);
    try {
      await unlessAborted(greetingOf(thread, 'The program'), signal);
      return thread;
    } catch (error) {
      thread.end();
      throw error;
    }
  }
}
