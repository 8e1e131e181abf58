import type { Threads } from './threads.ts';

// A blob, because bundlers lose the worker files of libraries, and file:// forbids them.
let workerUrl: string | undefined;

export const webThreads = (workerSource: string): Threads => ({
  machine: () => ({ cores: globalThis.navigator?.hardwareConcurrency || 1, bytes: Infinity }),

  start({ onMessage, onDeath }) {
    const listen =
      'serve((m) => postMessage(m), (on) => { onmessage = (event) => on(event.data); });';
    workerUrl ??= URL.createObjectURL(
      new Blob([workerSource, listen], { type: 'text/javascript' }),
    );
    const worker = new Worker(workerUrl);
    worker.onmessage = (event) => onMessage(event.data);
    worker.onmessageerror = onDeath;
    worker.onerror = (event) => {
      event.preventDefault();
      onDeath();
    };
    return { send: (message) => worker.postMessage(message), stop: () => worker.terminate() };
  },
});
