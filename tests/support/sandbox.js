// The sandbox's own workers, on Node's threads. Only the frame that confines them is left out.
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { pythonFiles, workerScript } from '../../site/code/sandbox/build.ts';
import { Runner } from '../../site/code/sandbox/runner.ts';
import { root } from './processes.js';

/** On the thread: makes it look like a browser's worker, and runs the script. */
function imitateBrowser() {
  const { workerData } = require('node:worker_threads');
  const { runInThisContext } = require('node:vm');
  for (const name of ['process', 'require', 'module', 'exports']) delete globalThis[name];
  Object.assign(globalThis, {
    self: globalThis,
    location: new URL('blob:null/worker'),
    WorkerGlobalScope: Object,
    addEventListener: (type, listen) =>
      type === 'message' && setTimeout(listen, 0, { ports: [workerData.port] }),
  });
  Error.prepareStackTrace = (error, calls) =>
    [error, ...calls.filter((call) => call.getFileName() === 'worker')].join('\n    at ');
  runInThisContext(workerData.script, 'worker');
}

function startThread(script) {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(`(${imitateBrowser})()`, {
    eval: true,
    workerData: { script, port: port2 },
    transferList: [port2],
  });
  worker.unref();
  return {
    port: port1,
    failed: new Promise((resolve) => worker.on('error', (error) => resolve(error.message))),
    end: () => void worker.terminate(),
  };
}

function scriptOf(language) {
  let built;
  return async () => {
    built ??= workerScript(join(root, 'site/code/sandbox', language, 'worker.ts'));
    return (await built).text;
  };
}

const copied = ({ script, wasm, library }) => ({
  script,
  wasm: new Uint8Array(wasm),
  library: new Uint8Array(library),
});

export const { run, record } = new Runner({
  startThread,
  scripts: { javascript: scriptOf('javascript'), python: scriptOf('python') },
  fetchPython: async () => copied(await pythonFiles()),
});
