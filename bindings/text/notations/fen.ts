// Forsyth-Edwards notation: `1Q2/3Q/Q3/2Q1`, perhaps with its other fields.
import { type Found, MOST, type Reader, type Writer } from '../notation.ts';
import { checkAmount, fail, linesOf, type Span } from '../span.ts';
import { gridOf, LARGEST_DRAWN, toGrid } from './grid.ts';

/** The side to move, then perhaps castling and en passant, and the two counts of moves. */
const OTHER_FIELDS = /[ _]+[wb](?:[ _]+[-kq]{1,4}(?:[ _]+(?:-|[a-h][36]))?)?(?:[ _]+\d{1,4}){0,2}/;

/** Other pieces pass, to be refused by name. */
export const FEN = new RegExp(
  String.raw`(?<![\w/])[\dkqrbnp]+/[\dkqrbnp/]+(?:${OTHER_FIELDS.source})?(?![\w/])`,
  'giu',
);

/** The ranks, or none if these are rather squares or numbers with slashes between them. */
export function ranksOf(fen: string): string[] {
  const [field = ''] = fen.split(/[ _]/, 1);
  const ranks = field.split('/', MOST.gridRows + 9).filter(Boolean);
  const hasPieces = /[kqrbnp]/i.test(field) && /(?<![kprbn\d])\d/i.test(field);
  const isEmpty = ranks.every((rank) => Number(rank) === ranks.length);
  return ranks[1] && (hasPieces || isEmpty) ? ranks : [];
}

/** With a dot for each empty square. */
export const drawnRank = (rank: string, size: number): string =>
  rank
    .slice(0, 1e4)
    .toUpperCase()
    .replace(/\d+/g, (gap) => '.'.repeat(Math.min(Number(gap), 2 * size)));

function* boardsIn(span: Span): Generator<Found> {
  for (const { line, text } of linesOf(span)) {
    for (const ranks of (text.match(FEN) ?? []).map(ranksOf)) {
      const piece = /[kprbn]/i.exec(ranks.join())?.[0];
      if (piece) fail(line, `the FEN has a piece ${piece} that is no queen.`);
      checkAmount(line, ranks.length, MOST.gridRows, 'row');
      yield gridOf(
        ranks.map((rank) => ({ line, text: drawnRank(rank, ranks.length) })),
        'FEN',
      );
    }
  }
}

export const readFen: Reader = (block) => {
  if (!block.text.includes('/')) return undefined;
  const rest = block.text.replace(FEN, (fen) => (ranksOf(fen)[0] ? '' : fen));
  return /[^\s"';,[\]]/.test(rest) ? undefined : boardsIn(block);
};

export const fen: Writer = {
  size: LARGEST_DRAWN,
  holds: ['queens'],
  write(board, writing) {
    const drawn = toGrid(board, writing);
    if (drawn === '.') writing.cannotHold('a lone 1 would be read as a queen on a1');
    return drawn.replace(/\.+/g, (gap) => String(gap.length)).replaceAll('\n', '/');
  },
};
