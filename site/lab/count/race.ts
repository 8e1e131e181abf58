import { signal } from '@preact/signals';
import type { Queens } from 'nqueens-wasm';
import { notify } from '../../ui/notify.ts';
import type { TextbookReport } from './textbook.worker.ts';
import TextbookWorker from './textbook.worker.ts?worker&inline';

export interface Lane {
  fraction: number;
  ms: number;
  count?: number;
}

const AT_START: Lane = { fraction: 0, ms: 0 };

/** Our counter against the textbook's, on one thread each. */
export class Race {
  readonly ours = signal(AT_START);
  readonly textbook = signal(AT_START);
  readonly isRunning = signal(false);
  #abort = new AbortController();

  start(engine: Queens, size: number): void {
    this.reset();
    this.#abort = new AbortController();
    const { signal: stopped } = this.#abort;
    const startTime = performance.now();
    const lane = (report: TextbookReport): Lane => ({
      ...report,
      ms: performance.now() - startTime,
    });
    const fail = (): void => {
      notify('The race needs a worker thread, and this page cannot start one.');
      this.reset();
    };

    this.isRunning.value = true;
    const textbook = new Promise<void>((resolve, reject) => {
      const worker = new TextbookWorker();
      stopped.addEventListener('abort', () => worker.terminate());
      worker.onerror = reject;
      worker.onmessage = ({ data }: MessageEvent<TextbookReport>) => {
        this.textbook.value = lane(data);
        if (data.count !== undefined) resolve();
      };
      worker.postMessage(size);
    });
    const ours = engine.count(size, {
      workers: 1,
      signal: stopped,
      onProgress: ({ fraction, found }) => {
        this.ours.value = lane({ fraction, count: fraction === 1 ? found : undefined });
      },
    });
    Promise.all([textbook, ours]).then(
      () => this.stop(),
      () => stopped.aborted || fail(),
    );
  }

  stop(): void {
    this.#abort.abort();
    this.isRunning.value = false;
  }

  reset(): void {
    this.stop();
    this.ours.value = AT_START;
    this.textbook.value = AT_START;
  }
}
