// The notation 'list', a piece at a time. For millions of queens, `format` and `parse` would hold
// the page for seconds.
import type { Solution } from 'nqueens-wasm';

const PIECE = 50_000;

export function* writeList(solution: Solution): Generator<undefined, Blob> {
  const pieces: Blob[] = [];
  for (let start = 0; start < solution.length; start += PIECE) {
    const isLast = start + PIECE >= solution.length;
    pieces.push(new Blob([solution.slice(start, start + PIECE).join(' '), isLast ? '\n' : ' ']));
    yield;
  }
  return new Blob(pieces, { type: 'text/plain' });
}

/** The columns in a text that is just as `writeList` makes it. Any other is left to `parse`. */
export function* readList(text: string): Generator<undefined, Solution | undefined> {
  const line = text.trimEnd();
  const columns: Solution = [];
  let [least, most] = [Infinity, 0];
  for (let start = 0; start < line.length; ) {
    const space = line.indexOf(' ', start + PIECE);
    const end = space < 0 ? line.length : space;
    const piece = line.slice(start, end);
    if (/[^\d ]|^ | {2}/.test(piece)) return undefined;
    for (const word of piece.split(' ')) {
      const col = Number(word);
      columns.push(col);
      [least, most] = [Math.min(least, col), Math.max(most, col)];
    }
    start = end + 1;
    yield;
  }
  return least === 0 && most === columns.length - 1 ? columns : undefined;
}
