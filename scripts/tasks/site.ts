import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, createServer, type Plugin, preview, type ViteDevServer } from 'vite';
import { announce, root } from '../shell.ts';
import { emittedEmbedFiles, servedEmbedFiles } from './embed-files.ts';
import { filesIn, unlessDone } from './freshness.ts';
import { recipe, siteSources } from './package.ts';
import { siteNotices } from './site-notices.ts';

const configFile = join(root, 'site/vite.config.ts');

/** The site as a host serves it. The tests of updates add a plugin, to make another version. */
export async function buildHostedSite(outDir?: string, ...more: Plugin[]): Promise<void> {
  const plugins = [emittedEmbedFiles, siteNotices({ isOneFile: false }), ...more];
  await build({ configFile, plugins, build: { outDir } });
}

export function buildSite(): Promise<void> {
  const inputs = [...recipe(), ...filesIn('dist', 'bindings'), ...siteSources()];
  const settings = `${process.env.SITE_URL} ${process.env.SOURCE_URL}`;
  return unlessDone(
    { name: 'site', inputs, settings, outputs: () => filesIn('site/dist') },
    async () => {
      announce('Building the site into site/dist/');
      await buildHostedSite();
      await build({ configFile, mode: 'one-file', plugins: [siteNotices({ isOneFile: true })] });
      // It comes last, so that the service worker does not fetch the site twice for every visitor.
      copyFileSync(join(root, 'build/one-file/index.html'), join(root, 'site/dist/nqueens.html'));
    },
  );
}

/** Serves on loopback, at the port in PORT or else the first free one from 4173. */
export async function serveSite(): Promise<void> {
  const port = Number(process.env.PORT || 4173);
  const server = await preview({ configFile, preview: { host: '127.0.0.1', port } });
  console.log(`\nThe site is at ${server.resolvedUrls?.local[0]} (Ctrl-C stops it)`);
}

/** Serves the sources on loopback, at the port in PORT or else the first free one from 5173. */
export async function developSite(): Promise<ViteDevServer> {
  const port = Number(process.env.PORT || 5173);
  // The package's files are replaced one by one, and a page must not reload in the middle.
  const watch = { ignored: [(path: string) => path.startsWith(join(root, 'dist'))] };
  const server = await createServer({
    configFile,
    clearScreen: false,
    plugins: [servedEmbedFiles],
    server: { host: '127.0.0.1', port, watch },
  });
  await server.listen();
  console.log(
    `\nThe site is at ${server.resolvedUrls?.local[0]} and follows your edits (Ctrl-C stops it)`,
  );
  return server;
}
