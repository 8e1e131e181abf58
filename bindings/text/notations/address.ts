// A link to the site, such as `…#/play?n=8&q=b4.d5`. docs/addresses.md lists the parameters.

import type { Square } from '../../module/api/board.ts';
import { chessSquare } from '../../module/api/chess.ts';
import { areColours } from '../../module/board/regions.ts';
import { RULES } from '../../module/input/rules.ts';
import { REGION_LETTERS } from '../../words/names.ts';
import { boardOf, type Found } from '../notation.ts';
import { checkShape } from '../rows.ts';
import { fail, quoted, type Span } from '../span.ts';
import { regionBoard } from './regions.ts';

/** An ampersand has become a comma by now. */
export const ADDRESS = /#\/?(play|watch|solutions|lab|code|board)\b\/?(?:\?([^\s"'<>()]*))?/i;

function regionsOf(line: number, params: URLSearchParams): Found | undefined {
  const rows = params.get('regions')?.split('.').filter(Boolean);
  if (!rows) return undefined;
  checkShape(
    rows.map(({ length }) => ({ line, length })),
    line,
  );
  const letters = [...rows.join('')];
  const found = regionBoard(line, rows.length, letters, '');
  const given = params.get('colours')?.split('.') ?? [];
  const colours = [...new Set(letters)].map(
    (letter) => `#${given[REGION_LETTERS.indexOf(letter)]}`,
  );
  if (areColours(colours, rows.length)) found.board.colours = colours;
  return found;
}

export function readAddress({ line, text }: Span): Found {
  const params = new URLSearchParams(ADDRESS.exec(text)?.[2]?.replace(/,(?:amp;)?/g, '&'));
  const holdsBoard =
    ['n', 'q', 'b', 'regions'].some((key) => params.has(key)) &&
    (params.get('mode') ?? 'classic') === 'classic' &&
    ['board', 'check'].includes(params.get('tab') ?? 'board') &&
    (params.get('match') ?? 'all') === 'all' &&
    (params.get('rules') !== 'regions' || params.has('regions'));
  if (!holdsBoard) {
    fail(
      line,
      'this link does not hold a board.',
      'Open it, and copy the link under "Share and print".',
    );
  }
  if ((params.get('v') ?? '1') !== '1')
    fail(line, 'this link is from a newer version of the site.');
  const damaged = (key: string, value: string): never =>
    fail(line, `the link is damaged: ${key} cannot be ${quoted(value)}.`);

  const drawn = regionsOf(line, params)?.board;
  const side = params.get('n') ?? String(drawn?.size ?? 8);
  const size = Number(side);
  if (!/^[1-9]\d*$/.test(side) || size !== (drawn?.size ?? size)) damaged('n', side);
  const named = params.get('rules') ?? drawn?.rules ?? 'classic';
  const rules = RULES.find((some) => some === named && (some === 'regions') === !!drawn);
  const squares = (key: string): Square[] =>
    (params.get(key)?.split('.').filter(Boolean) ?? []).map(
      (name) => chessSquare(name, size) ?? damaged(key, name),
    );
  const note = params.has('start') ? ' The queens that its search starts from were ignored.' : '';
  const board = { ...drawn, ...boardOf(size, squares('q'), squares('b'), "the site's link", note) };
  if (rules !== 'classic') board.rules = rules ?? damaged('rules', named);
  return { board, line, shows: 'queens' };
}
