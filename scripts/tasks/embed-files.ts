import { readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { buildSync } from 'esbuild';
import type { Plugin } from 'vite';
import { root } from '../shell.ts';
import { TARGET } from './package.ts';

/** What the site serves for other pages to embed, by name. The site itself loads none of it. */
function embedFiles(): Map<string, Uint8Array> {
  const { outputFiles } = buildSync({
    absWorkingDir: root,
    entryPoints: { embed: 'site/embed/page.ts' },
    bundle: true,
    minify: true,
    target: TARGET,
    outdir: '.',
    write: false,
  });
  return new Map([
    ...outputFiles.map(({ path, contents }) => [basename(path), contents] as const),
    ...['site/embed/embed.html', 'dist/element.js'].map(
      (path) => [basename(path), readFileSync(join(root, path))] as const,
    ),
  ]);
}

export const emittedEmbedFiles: Plugin = {
  name: 'embed-files',
  generateBundle() {
    for (const [fileName, source] of embedFiles())
      this.emitFile({ type: 'asset', fileName, source });
  },
};

/** Gives the development server the same files. */
export const servedEmbedFiles: Plugin = {
  name: 'embed-files',
  configureServer({ middlewares }) {
    middlewares.use(({ url = '' }, response, next) => {
      const name = /^\/((?:embed|element)\.\w+)(?:\?|$)/.exec(url)?.[1];
      const bytes = name && embedFiles().get(name);
      if (!bytes) return next();
      const type = extname(name).slice(1).replace('js', 'javascript');
      response.setHeader('content-type', `text/${type}`).end(bytes);
    });
  },
};
