// What a chat or a feed shows for a link to the site, in the tags of Open Graph.
import { Resvg } from '@resvg/resvg-js';
import { load } from 'nqueens-wasm';
import type { Plugin } from 'vite';

export const PREVIEW_FILE = 'preview.png';
const [WIDTH, HEIGHT, SIDE] = [1200, 630, 510];

/** A solution of eight beside a Regions puzzle. It has no words, so the build needs no font. */
async function picture(): Promise<Uint8Array> {
  const queens = await load();
  const boards = [
    queens.construct(8) ?? [],
    queens.puzzle({ rules: 'regions', motif: 'boat', size: 9, seed: 1 }),
  ];
  const gap = (WIDTH - 2 * SIDE) / 3;
  const placed = boards.map((board, index) => {
    const place = `x="${gap + index * (SIDE + gap)}" y="${(HEIGHT - SIDE) / 2}"`;
    const source = `data:image/svg+xml;base64,${btoa(queens.format(board, 'svg'))}`;
    return `<image ${place} width="${SIDE}" height="${SIDE}" href="${source}"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${placed.join('')}</svg>`;
  return new Resvg(svg, { background: '#25634d', font: { loadSystemFonts: false } })
    .render()
    .asPng();
}

/** Open Graph wants the picture's whole address, which only whoever hosts the site knows. */
function pictureAddress(site: string | undefined): string {
  if (!site) return PREVIEW_FILE;
  if (!/^https?:\/\//.test(site)) {
    throw new Error(`SITE_URL must be an address such as https://example.org/queens, not ${site}.`);
  }
  return new URL(PREVIEW_FILE, site.replace(/\/?$/, '/')).href;
}

export const linkPreview = (site: string | undefined): Plugin => ({
  name: 'link-preview',
  async generateBundle() {
    this.emitFile({ type: 'asset', fileName: PREVIEW_FILE, source: await picture() });
  },
  transformIndexHtml: () => [
    ...Object.entries({
      type: 'website',
      title: 'N-Queens: a new puzzle every day',
      description: 'One queen in each row, column and colour. One solution, and no guessing.',
      image: pictureAddress(site),
      'image:width': String(WIDTH),
      'image:height': String(HEIGHT),
      'image:alt': 'Eight queens on a chessboard, beside a board of coloured regions.',
    }).map(([name, content]) => ({
      tag: 'meta',
      attrs: { property: `og:${name}`, content },
      injectTo: 'head' as const,
    })),
    {
      tag: 'meta',
      attrs: { name: 'twitter:card', content: 'summary_large_image' },
      injectTo: 'head',
    },
  ],
});
