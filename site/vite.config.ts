import { fileURLToPath } from 'node:url';
import { Resvg } from '@resvg/resvg-js';
import { defineConfig, type HtmlTagDescriptor, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { queenShapes } from '../bindings/teaching/index.ts';
import { sandboxFiles } from './code/sandbox/build.ts';
import { linkPreview, PREVIEW_FILE } from './preview.ts';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><title>N-Queens</title>' +
  `<rect width="100" height="100" rx="20" fill="#25634d"/><g fill="#faf6ee">${queenShapes()}</g></svg>`;
const ICON_SIDES = [192, 512];

/** Square and with a margin, as a launcher cuts an icon to its own shape. */
function iconAsPng(side: number): Uint8Array {
  const square = ICON.replace('viewBox="0 0 100 100"', 'viewBox="-14 -14 128 128"');
  const options = {
    fitTo: { mode: 'width', value: side },
    background: '#25634d',
    font: { loadSystemFonts: false },
  } as const;
  return new Resvg(square, options).render().asPng();
}

const iconLink = (href: string): HtmlTagDescriptor => ({
  tag: 'link',
  attrs: { rel: 'icon', href, type: 'image/svg+xml' },
});

const icons: Plugin = {
  name: 'icons',
  generateBundle() {
    const emit = (fileName: string, source: Uint8Array | string): string =>
      this.emitFile({ type: 'asset', fileName, source });
    emit('icon.svg', ICON);
    for (const side of ICON_SIDES) emit(`icon-${side}.png`, iconAsPng(side));
  },
  transformIndexHtml: () => [
    iconLink('./icon.svg'),
    { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-192.png' } },
  ],
};

const hosted = (): UserConfig => ({
  // Hosts with a strict CSP allow no data: addresses.
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
  plugins: [
    icons,
    linkPreview(process.env.SITE_URL),
    sandboxFiles({ hasPython: true }),
    VitePWA({
      // shell/offline.ts registers it.
      injectRegister: false,
      manifest: {
        name: 'N-Queens',
        short_name: 'N-Queens',
        description:
          'Play the N-Queens puzzle, watch searches solve it, and explore its solutions.',
        theme_color: '#25634d',
        background_color: '#faf6ee',
        icons: ICON_SIDES.flatMap((side) =>
          ['any', 'maskable'].map((purpose) => ({
            src: `icon-${side}.png`,
            sizes: `${side}x${side}`,
            type: 'image/png',
            purpose,
          })),
        ),
      },
      strategies: 'injectManifest',
      srcDir: 'service-worker',
      filename: 'sw.ts',
      // The manifest's icons would be listed twice, which a cache refuses.
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,svg,png,txt}'],
        // The Code view fetches and keeps Python when it is first needed. No page shows the preview.
        globIgnores: ['python/**', PREVIEW_FILE],
        rollupFormat: 'iife',
      },
    }),
  ],
});

const inlineIcon: Plugin = {
  name: 'inline-icon',
  transformIndexHtml: () => [iconLink(`data:image/svg+xml;base64,${btoa(ICON)}`)],
};

const oneFile = (): UserConfig => ({
  build: { outDir: pathOf('../build/one-file'), emptyOutDir: true, reportCompressedSize: false },
  plugins: [inlineIcon, sandboxFiles({ hasPython: false }), viteSingleFile()],
  logLevel: 'warn',
});

export default defineConfig(({ mode }) => ({
  root: pathOf('.'),
  // Relative addresses let the site live under any path.
  base: './',
  define: { 'import.meta.env.SOURCE_URL': JSON.stringify(process.env.SOURCE_URL ?? '') },
  ...(mode === 'one-file' ? oneFile() : hosted()),
}));
