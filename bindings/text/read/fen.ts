import { checkAmount, type Form, fail, linesOf, MOST } from './form.ts';
import { checkShape, gridsIn } from './grid.ts';

const FEN = /^[\s"'[]*([\dkqrbnp/]+)(?:[ _]+[wb](?:[ _]+[-\w]{1,4}){0,4})?[\s"';,\]]*$/i;

/** The ranks of a FEN, without its other fields. Other pieces pass, to be refused by name. */
function ranksIn(text: string): string[] {
  const field = (text.includes('/') && FEN.exec(text)?.[1]) || '';
  const ranks = field.split('/', MOST.gridRows + 9).filter(Boolean);
  const hasPieces = /[kqrbnp]/i.test(field) && /(?<![kprbn])\d/i.test(field);
  const isEmpty = ranks.every((rank) => Number(rank) === ranks.length);
  return ranks[1] && (hasPieces || isEmpty) ? ranks : [];
}

export const fen: Form = {
  claims: (text) => ranksIn(text).length > 0,
  *read(passage) {
    for (const { line, text } of linesOf(passage)) {
      const ranks = ranksIn(text);
      const piece = /[kprbn]/i.exec(ranks.join())?.[0];
      if (piece) fail(line, `the FEN has a piece ${piece} that is no queen.`);
      checkAmount(line, ranks.length, MOST.gridRows, 'row');
      const gap = (run: string): string => '.'.repeat(Math.min(Number(run), 2 * ranks.length));
      const drawn = (rank: string): string => rank.slice(0, 1e4).toUpperCase().replace(/\d+/g, gap);
      const rows = ranks.map((rank) => ({ line, text: drawn(rank) }));
      if (rows[0]) checkShape(rows, line, rows.length);
      yield* gridsIn(rows, 'FEN');
    }
  },
};
