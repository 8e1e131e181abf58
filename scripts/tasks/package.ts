import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
  await build({
    ...common,
    entryPoints: {
      index: 'bindings/index.ts',
      node: 'bindings/node.ts',
      cli: 'bindings/cli/main.ts',
    },
    plugins: [virtualModules({ ...glue, ...embedded })],
    format: 'esm',
    splitting: true,
    chunkNames: 'shared-[hash]',
    external: ['node:*'],
    outdir: dist,
  });
}

/** Ships the declarations of the public files alone. */
async function declareTypes(): Promise<void> {
  const all = join(root, 'build/types');
  rmSync(all, { recursive: true, force: true });
  const emit = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', all];
  await runPackage('tsc', ['--project', 'bindings', '--noCheck', ...emit]);
  const types = join(dist, 'types');
  for (const path of ['index.d.ts', 'errors.d.ts', 'api']) {
    cpSync(join(all, path), join(types, path), { recursive: true });
  }
  for (const path of readdirSync(types, { recursive: true, encoding: 'utf8' })) {
    if (!path.endsWith('.d.ts')) continue;
    const text = readFileSync(join(types, path), 'utf8');
    writeFileSync(join(types, path), text.replace(/(from '\..*)\.ts'/g, "$1.js'"));
  }
}

export async function buildPackage(): Promise<void> {
  announce('Building the package into dist/');
  rmSync(dist, { recursive: true, force: true });
  await bundle();
  await declareTypes();
}
