import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { announce, root, runPackage } from '../shell.ts';

const dist = join(root, 'dist');

/** Serves modules that exist only at build time. */
function virtualModules(sources: Record<string, string>): Plugin {
  return {
    name: 'virtual-modules',
    setup(bundler) {
      bundler.onResolve({ filter: /^(embedded|emscripten):/ }, ({ path }) => ({
        path,
        namespace: 'virtual',
      }));
      bundler.onLoad({ filter: /./, namespace: 'virtual' }, ({ path }) => ({
        contents: sources[path],
      }));
    },
  };
}

const exporting = (text: string): string => `export default ${JSON.stringify(text)};`;

async function bundle(): Promise<void> {
  const common: BuildOptions = {
    absWorkingDir: root,
    bundle: true,
    target: 'es2022',
    // The glue's fallback for AMD loaders would confuse users' bundlers.
    define: { define: 'undefined' },
    logLevel: 'warning',
  };
  const glue = { 'emscripten:glue': readFileSync(join(root, 'build/wasm/core.js'), 'utf8') };
  const worker = await build({
    ...common,
    entryPoints: ['bindings/count/worker.ts'],
    plugins: [virtualModules(glue)],
    format: 'iife',
    globalName: 'worker',
    footer: { js: 'var serve = worker.serve;' },
    minify: true,
    write: false,
  });
  const embedded = {
    'embedded:wasm': exporting(readFileSync(join(root, 'build/wasm/core.wasm'), 'hex')),
    'embedded:worker': exporting(worker.outputFiles.map((file) => file.text).join('')),
  };
  const withCore = {
    ...common,
    plugins: [virtualModules({ ...glue, ...embedded })],
    external: ['node:*'],
  };
  await build({
    ...withCore,
    entryPoints: {
      index: 'bindings/index.ts',
      node: 'bindings/node.ts',
      cli: 'bindings/cli/main.ts',
    },
    format: 'esm',
    splitting: true,
    chunkNames: 'shared-[hash]',
    outdir: dist,
  });
  // For test runners and bundlers with a `require` of their own. Node's takes the ES module.
  await build({
    ...withCore,
    entryPoints: ['bindings/node.ts'],
    format: 'cjs',
    outfile: join(dist, 'node.cjs'),
  });
}

/** Ships the declarations of the public files alone: as CommonJS, which both kinds can import. */
async function declareTypes(): Promise<void> {
  const all = join(root, 'build/types');
  rmSync(all, { recursive: true, force: true });
  const emit = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', all];
  await runPackage('tsc', ['--project', 'bindings', '--noCheck', ...emit]);
  const types = join(dist, 'types');
  mkdirSync(join(types, 'api'), { recursive: true });
  const api = readdirSync(join(all, 'api')).map((file) => join('api', file));
  for (const path of ['index.d.ts', 'errors.d.ts', ...api]) {
    const text = readFileSync(join(all, path), 'utf8').replace(/(from '\..*)\.ts'/g, "$1.cjs'");
    writeFileSync(join(types, path.replace(/ts$/, 'cts')), text);
  }
  writeFileSync(join(types, 'index.d.ts'), "export * from './index.cjs';\n");
}

export async function buildPackage(): Promise<void> {
  announce('Building the package into dist/');
  rmSync(dist, { recursive: true, force: true });
  await bundle();
  await declareTypes();
}
