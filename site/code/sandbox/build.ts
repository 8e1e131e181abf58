// Runs in Node, as the site is built or served.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { type BuildOptions, build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin } from 'vite';
import type { PythonFiles } from './thread.ts';

const PYODIDE = dirname(createRequire(import.meta.url).resolve('pyodide'));
const LISTING = 'virtual:python-files';

const ofPyodide = (name: string): Buffer<ArrayBuffer> => readFileSync(join(PYODIDE, name));

const rawText: EsbuildPlugin = {
  name: 'raw-text',
  setup: ({ onResolve }) =>
    onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\?raw$/, '')),
    })),
};

/** Chromium starts no module worker in a frame that has an origin of its own. */
async function classicScript(options: BuildOptions): Promise<{ text: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    ...options,
    bundle: true,
    format: 'iife',
    target: 'es2022',
    minify: true,
    write: false,
    metafile: true,
  });
  // What is defined counts as an input too.
  const inputs = Object.keys(metafile.inputs)
    .filter(existsSync)
    .map((path) => resolve(path));
  return { text: outputFiles[0]?.text ?? '', inputs };
}

export const workerScript = (path: string): ReturnType<typeof classicScript> =>
  classicScript({
    entryPoints: [path],
    plugins: [rawText],
    loader: { '.py': 'text' },
    define: {
      __PYODIDE_INFO__: JSON.stringify(JSON.parse(`${ofPyodide('pyodide-lock.json')}`).info),
    },
  });

/**
 * Pyodide calls C functions through a module that uses WebAssembly's GC, and through JavaScript
 * where that does not compile. On iOS 18 it compiles, and then crashes the page (WebKit's bug
 * 293113, Pyodide's 5428 and 5670). A worker cannot tell an iPad from a Mac, so every browser is
 * sent the second way. In Chromium, the worked solutions take up to a quarter longer for it.
 */
const withoutWasmGc: EsbuildPlugin = {
  name: 'without-wasm-gc',
  setup: ({ onLoad }) =>
    onLoad({ filter: /pyodide\.asm\.mjs$/ }, ({ path }) => {
      const maker = 'function getWasmTrampolineModule(){';
      const source = readFileSync(path, 'utf8');
      if (!source.includes(maker)) throw new Error(`Pyodide no longer has ${maker}`);
      return { contents: source.replace(maker, '$&throw 0;') };
    }),
};

/** Nothing of the site's own is in these, so a new version of the site leaves them as they are. */
export async function pythonFiles(): Promise<PythonFiles> {
  const contents = `
    export { loadPyodide } from './pyodide.mjs';
    export { default as createPyodideModule } from './pyodide.asm.mjs';`;
  const { text } = await classicScript({
    stdin: { contents, resolveDir: PYODIDE },
    plugins: [withoutWasmGc],
    globalName: 'pyodideScript',
    external: ['node:*', 'ws'],
    define: { 'import.meta.url': '"file:///"' },
    logLevel: 'error',
  });
  return {
    script: text,
    wasm: ofPyodide('pyodide.asm.wasm'),
    library: ofPyodide('python_stdlib.zip'),
  };
}

const ENDINGS = { script: 'js', wasm: 'wasm', library: 'zip' };

async function publishedFiles(): Promise<{ role: string; path: string; content: Buffer }[]> {
  return Object.entries(await pythonFiles()).map(([role, source]) => {
    const content = Buffer.from(source);
    const hash = createHash('sha256').update(content).digest('hex').slice(0, 10);
    const path = `python/${role}-${hash}.${ENDINGS[role as keyof PythonFiles]}`;
    return { role, path, content };
  });
}

/** Provides what modules.d.ts declares, and publishes Python in a folder of its own. */
export function sandboxFiles({ hasPython }: { hasPython: boolean }): Plugin {
  let published: ReturnType<typeof publishedFiles> | undefined;
  const files = async (): ReturnType<typeof publishedFiles> => {
    if (hasPython) published ??= publishedFiles();
    return published ?? [];
  };
  return {
    name: 'sandbox-files',
    enforce: 'pre',
    resolveId: (id) => (id === LISTING ? `\0${LISTING}` : undefined),
    load: {
      filter: { id: /\?script$|virtual:python-files$/ },
      async handler(id) {
        if (id === `\0${LISTING}`) {
          const entries = (await files()).map(({ role, path, content }) => [
            role,
            { path, bytes: content.length },
          ]);
          return `export default ${hasPython ? JSON.stringify(Object.fromEntries(entries)) : undefined}`;
        }
        const { text, inputs } = await workerScript(id.replace(/\?script$/, ''));
        for (const input of inputs) this.addWatchFile(input);
        return { code: `export default ${JSON.stringify(text)}`, meta: { inputs } };
      },
    },
    async generateBundle() {
      for (const { path, content } of await files()) {
        this.emitFile({ type: 'asset', fileName: path, source: content });
      }
    },
    configureServer({ middlewares }) {
      middlewares.use('/python', async ({ url }, response, next) => {
        const file = (await files()).find(({ path }) => path === `python${url}`);
        if (file) response.end(file.content);
        else next();
      });
    },
  };
}
