import { type Board, limits } from 'nqueens-wasm';
import { linkTo, type Params, queryOf } from '../shell/address.ts';
import { boardParams } from '../shell/params.ts';
import { PLAYABLE } from '../shell/playable.ts';

/** One way to put what is on show into another page. */
export interface Offer {
  /** Names it among the others, in a word or two. */
  label: string;
  view: 'watch' | 'play' | 'board';
  params: Params;
}

export const asPicture = (board: Board, more: Params = {}): Offer => ({
  label: 'A picture',
  view: 'board',
  params: { ...boardParams(board), ...more },
});

export const asSearch = (params: Params): Offer => ({ label: 'A search', view: 'watch', params });

/** None, for a board that is too large to be searched step by step. */
export const asSearchOf = (board: Board, more: Params = {}): Offer[] =>
  board.size <= limits.steps ? [asSearch({ ...boardParams(board), ...more })] : [];

/** None, for a board that Play does not take. */
export function asGame(board: Board, label = 'A game'): Offer[] {
  const { least, most } = PLAYABLE;
  if (board.size < least || board.size > most) return [];
  return [{ label, view: 'play', params: boardParams(board) }];
}

/** A frame cannot follow its contents, so these are the element's own default sizes. */
const FRAMES = {
  watch: { title: 'N-Queens: a search, step by step', width: 800, height: 544 },
  play: { title: 'N-Queens: a board to solve', width: 800, height: 544 },
  board: { title: 'N-Queens: a position', width: 384, height: 384 },
};

const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replace(/["<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function tag(name: string, attributes: Params): string {
  const pairs = Array.from(queryOf(attributes), ([key, value]) => `${key}="${escaped(value)}"`);
  return `<${name} ${pairs.join(' ')}></${name}>`;
}

/** Without the site's `page`, they name files beside the reader's page, and there is no link. */
export function snippetsFor(
  { view, params }: Offer,
  page: string | URL | undefined,
): { link: string | undefined; element: string; frame: string } {
  const folder = page ? new URL('.', page).href : '';
  // A classic script, as another origin may load a module only from a host with a CORS header.
  const script = `<script src="${escaped(folder)}element.js" defer></script>`;
  const src = `${folder}embed.html${linkTo(view, params)}`;
  return {
    // The site itself has no view for a picture.
    link: page && (view === 'board' ? src : new URL(linkTo(view, params), page).href),
    element: `${script}\n${tag('n-queens', { view, ...params })}`,
    frame: tag('iframe', { src, ...FRAMES[view], style: 'max-width: 100%; border: 0' }),
  };
}
