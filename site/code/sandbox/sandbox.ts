import PYTHON_FILES from 'virtual:python-files';
import { IS_ONE_FILE } from '../../shell/offline.ts';
import { startThread } from './frame.ts';
import type { Language } from './job.ts';
import { PythonStore } from './python/download.ts';
import { Runner } from './runner.ts';
import { Unavailable } from './thread.ts';

export const HAS_PYTHON = !IS_ONE_FILE;

const store = PYTHON_FILES && new PythonStore(PYTHON_FILES, new URL('.', document.baseURI).href);

const runner = new Runner({
  startThread,
  scripts: {
    javascript: async () => (await import('./javascript/worker.ts?script')).default,
    python: async () => (HAS_PYTHON ? (await import('./python/worker.ts?script')).default : ''),
  },
  async fetchPython(signal, onProgress) {
    if (!store) throw new Unavailable('This one-file page has no Python. The hosted site has it.');
    return store.fetch(signal, onProgress);
  },
});

export const { run, record } = runner;

/** Shortens the wait for a language's first run. It downloads no Python. */
export async function prepare(language: Language): Promise<void> {
  if (language !== 'python' || !(await store?.isKept())) return;
  // A run will say what is wrong.
  await runner.warmPython().catch(() => {});
}
