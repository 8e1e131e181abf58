import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build, type CSSOptions, type Rolldown } from 'vite';
import { root } from '../shell.ts';
import { NOTICES_FILE } from './notices.ts';

type StylePlugin = NonNullable<
  Exclude<CSSOptions['postcss'], string | undefined>['plugins']
>[number];

const BANNER = `/*! <n-queens>, from nqueens-wasm (MIT). It holds other people's work: see ${NOTICES_FILE} beside this file. */`;

/** All that the site imports of the package, built together, without what the element never calls. */
export const ELEMENT_MODULE = 'build/element-module';

/** A rem follows the page that holds the element, even inside a shadow root. */
const ownRem: StylePlugin = {
  postcssPlugin: 'own-rem',
  Declaration(declaration) {
    declaration.value = declaration.value.replace(
      /(-?[\d.]+)rem\b/g,
      'calc($1*var(--n-queens-rem))',
    );
  },
};

/**
 * Builds dist/element.js, and gives the files that went into it.
 * It neither imports nor exports, so it is a module, a classic script and CommonJS alike.
 */
export async function buildElement(target: string[]): Promise<string[]> {
  const [{ output }] = (await build({
    root: join(root, 'site'),
    configFile: false,
    logLevel: 'warn',
    resolve: {
      alias: [
        { find: /^nqueens-wasm$/, replacement: join(root, ELEMENT_MODULE, 'index.js') },
        { find: /^nqueens-wasm\/(\w+)$/, replacement: join(root, ELEMENT_MODULE, '$1.js') },
        {
          find: /^.*\/bindings\/teaching\/index\.ts$/,
          replacement: join(root, ELEMENT_MODULE, 'teaching.js'),
        },
      ],
    },
    css: { postcss: { plugins: [ownRem] } },
    build: {
      lib: { entry: 'element/main.ts', formats: ['iife'], name: 'element', cssFileName: 'element' },
      target,
      write: false,
      reportCompressedSize: false,
    },
  })) as [Rolldown.RolldownOutput];
  const [script, ...assets] = output;
  const styles = assets.map((asset) => (asset.type === 'asset' ? asset.source : '')).join('');
  const code = `${BANNER}\n(STYLES=>{'use strict';${script.code}})(${JSON.stringify(styles)});\n`;
  // A classic script is read in the page's encoding.
  const ascii = code.replace(
    /[\x80-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  for (const name of ['element.js', 'element.cjs']) writeFileSync(join(root, 'dist', name), ascii);

  const types = readFileSync(join(root, 'site/element/types.ts'), 'utf8');
  writeFileSync(
    join(root, 'dist/types/element.d.cts'),
    types.replace(/^.*\n/, '').replace("from 'nqueens-wasm'", "from './index.cjs'"),
  );
  return script.moduleIds.map((path) => relative(root, path));
}
