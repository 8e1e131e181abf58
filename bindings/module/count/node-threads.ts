import { Worker } from 'node:worker_threads';
import { thisMachine } from './node-machine.ts';
import type { Threads } from './threads.ts';

const LISTEN = `const { parentPort } = require('node:worker_threads');
  serve((m) => parentPort.postMessage(m), (on) => parentPort.on('message', on));`;

export const nodeThreads = (workerSource: string): Threads => ({
  machine: thisMachine,

  start({ onMessage, onDeath }) {
    // The parent's flags and preloaded modules would only slow the start.
    const worker = new Worker(workerSource + LISTEN, { eval: true, execArgv: [], env: {} });
    worker.on('message', onMessage).on('error', onDeath).on('exit', onDeath);
    return { send: (message) => worker.postMessage(message), stop: () => void worker.terminate() };
  },
});
