import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';
import { minifySync } from 'vite';
import { bytesToText } from '../../bindings/module/core/byte-text.ts';
import { OLDEST_BROWSERS } from '../../bindings/module/core/engines.ts';
import { announce, root, runPackage } from '../shell.ts';
import { buildElement, ELEMENT_MODULE } from './element.ts';
import { filesIn, unlessDone } from './freshness.ts';
import {
  NOTICES_FILE,
  noticesText,
  PACKAGE_SOURCES,
  packageNotices,
  runtimeNotices,
} from './notices.ts';

const dist = join(root, 'dist');

/** What users import. Each is built in both formats, with its types. */
const ENTRY_POINTS = {
  index: 'bindings/module/index.ts',
  game: 'bindings/game/index.ts',
  picture: 'bindings/picture/index.ts',
  words: 'bindings/words/index.ts',
};
const MODULES = { ...ENTRY_POINTS, node: 'bindings/module/node.ts' };

export const TARGET = [
  'node20.19',
  ...Object.entries(OLDEST_BROWSERS).map(([name, version]) => name.toLowerCase() + version),
];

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

/** By the minifier of the site and the element, so that the worker's copy of the glue is like theirs. */
function minified(script: string): string {
  const { code, errors } = minifySync('worker.js', script, { compress: { target: TARGET } });
  if (errors[0]) throw new Error(errors[0].message);
  return code;
}

/** An ES module has no `require`, by which the command's libraries ask for Node's own modules. */
const requiredBuiltins: Plugin = {
  name: 'required-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^[\w:/]+$/ }, ({ path, kind }) =>
      kind === 'require-call' && isBuiltin(path)
        ? { path: path.replace(/^node:/, ''), namespace: 'builtin' }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `import builtin from 'node:${path}'; module.exports = builtin;`,
    }));
  },
};

/** The element has its board from attributes, and a bundler cannot drop an unused method. */
const withoutReader: Plugin = {
  name: 'without-reader',
  setup(bundler) {
    bundler.onLoad({ filter: /text[\\/]parse\.ts$/ }, () => ({
      contents: 'export let parse, parseAll;',
    }));
  },
};

async function bundle(): Promise<Metafile> {
  const common: BuildOptions = {
    absWorkingDir: root,
    bundle: true,
    target: TARGET,
    // The glue's fallback for AMD loaders would confuse users' bundlers.
    define: { define: 'undefined' },
    logLevel: 'warning',
  };
  const glue = { 'emscripten:glue': readFileSync(join(root, 'build/wasm/core.js'), 'utf8') };
  const worker = await build({
    ...common,
    entryPoints: ['bindings/module/count/worker.ts'],
    plugins: [virtualModules(glue)],
    format: 'iife',
    globalName: 'worker',
    footer: { js: 'var serve = worker.serve;' },
    write: false,
  });
  const embedded = {
    'embedded:wasm': exporting(bytesToText(readFileSync(join(root, 'build/wasm/core.wasm')))),
    'embedded:worker': exporting(minified(worker.outputFiles.map((file) => file.text).join(''))),
  };
  await build({
    ...common,
    entryPoints: { ...ENTRY_POINTS, teaching: 'bindings/teaching/index.ts' },
    plugins: [virtualModules({ ...glue, ...embedded }), withoutReader],
    format: 'esm',
    splitting: true,
    outdir: join(root, ELEMENT_MODULE),
  });
  const { metafile } = await build({
    ...common,
    // Nobody imports `hints`. Being an entry puts `explain` in another chunk than the narrators, so
    // that a page with a game need not fetch them: users' bundlers do not split our chunks.
    entryPoints: { ...MODULES, cli: 'bindings/cli/main.ts', hints: 'bindings/words/hints.ts' },
    plugins: [virtualModules({ ...glue, ...embedded }), requiredBuiltins],
    define: { ...common.define, __filename: 'import.meta.url' },
    external: ['node:*'],
    format: 'esm',
    splitting: true,
    chunkNames: 'shared-[hash]',
    outdir: dist,
    metafile: true,
  });
  return metafile;
}

/**
 * For test runners with a `require` of their own; Node's takes the ES modules. Converting file by
 * file keeps the chunks shared, and so one QueensError and one copy of the WebAssembly.
 */
async function convertToCommonJs({ outputs }: Metafile): Promise<void> {
  const files = new Set(Object.keys(MODULES).map((name) => `dist/${name}.js`));
  for (const file of files) {
    for (const { path, external } of outputs[file]?.imports ?? []) if (!external) files.add(path);
  }
  const renamedImports: Plugin = {
    name: 'renamed-imports',
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path, kind }) =>
        kind === 'entry-point' ? undefined : { path: path.replace(/js$/, 'cjs'), external: true },
      );
    },
  };
  await build({
    absWorkingDir: root,
    entryPoints: [...files],
    bundle: true,
    plugins: [renamedImports],
    format: 'cjs',
    outdir: dist,
    outExtension: { '.js': '.cjs' },
    logLevel: 'warning',
  });
}

/** Ships the declarations that the entry points reach: as CommonJS, which both kinds can import. */
async function declareTypes(): Promise<void> {
  const all = join(root, 'build/types');
  rmSync(all, { recursive: true, force: true });
  const emit = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', all];
  await runPackage('tsc', ['--project', 'bindings', '--noCheck', ...emit]);
  const types = join(dist, 'types');
  const entries = Object.entries(ENTRY_POINTS).map(([name, source]) => ({
    name,
    path: source.replace(/^bindings\/|\.ts$/g, ''),
  }));
  const reached = new Set(entries.map(({ path }) => path));
  for (const path of reached) {
    const text = readFileSync(join(all, `${path}.d.ts`), 'utf8');
    const renamed = text.replace(/(?<=from ['"]|import\(['"])(\..*?)\.ts/g, (_, imported) => {
      reached.add(join(dirname(path), imported));
      return `${imported}.cjs`;
    });
    mkdirSync(join(types, dirname(path)), { recursive: true });
    writeFileSync(join(types, `${path}.d.cts`), renamed);
  }
  for (const { name, path } of entries) {
    writeFileSync(join(types, `${name}.d.cts`), `export * from './${path}.cjs';\n`);
  }
  for (const name of [...Object.keys(ENTRY_POINTS), 'element']) {
    writeFileSync(join(types, `${name}.d.ts`), `export * from './${name}.cjs';\n`);
  }
}

/** What every build is made by. */
export const recipe = (): string[] =>
  filesIn('scripts', 'package.json', 'package-lock.json', 'tsconfig.base.json', 'LICENSE');

export const siteSources = (): string[] =>
  filesIn('site').filter((file) => !file.startsWith('site/dist/'));

const MODULE_SOURCES = 'build/module-sources.json';
const ELEMENT_FILES = ['element.js', 'element.cjs', 'types/element.d.cts', NOTICES_FILE].map(
  (name) => `dist/${name}`,
);

const moduleFiles = (): string[] =>
  filesIn('dist', ELEMENT_MODULE, MODULE_SOURCES).filter((file) => !ELEMENT_FILES.includes(file));

/** All of dist/ but the element. */
export function buildModule(): Promise<void> {
  const inputs = [
    ...recipe(),
    ...filesIn('bindings', 'build/wasm/core.js', 'build/wasm/core.wasm'),
  ];
  return unlessDone({ name: 'module', inputs, outputs: moduleFiles }, async () => {
    announce('Building the module into dist/');
    for (const folder of [dist, join(root, ELEMENT_MODULE)])
      rmSync(folder, { recursive: true, force: true });
    const bundled = await bundle();
    await convertToCommonJs(bundled);
    await declareTypes();
    const sources = Object.entries(bundled.outputs).map(([file, it]) => [
      file,
      Object.keys(it.inputs),
    ]);
    writeFileSync(join(root, MODULE_SOURCES), JSON.stringify(Object.fromEntries(sources)));
  });
}

/** Adds the element, and the notices of all that the package bundles. */
export function completePackage(): Promise<void> {
  const inputs = [...recipe(), ...moduleFiles(), ...filesIn('bindings'), ...siteSources()];
  const outputs = (): string[] => filesIn(...ELEMENT_FILES, relative(root, PACKAGE_SOURCES));
  return unlessDone({ name: 'element', inputs, outputs }, async () => {
    announce('Building the element into dist/');
    const ofModule = JSON.parse(readFileSync(join(root, MODULE_SOURCES), 'utf8'));
    const sources = { ...ofModule, 'dist/element.js': await buildElement(TARGET) };
    // The site's build reads these too, as it holds parts of the package.
    writeFileSync(PACKAGE_SOURCES, JSON.stringify(sources));
    const notices = [...(await runtimeNotices()), ...packageNotices(Object.keys(sources))];
    writeFileSync(join(dist, NOTICES_FILE), noticesText(notices));
  });
}
