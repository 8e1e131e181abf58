// The notation 'list', a piece at a time. For millions of queens, `format` would hold the page
// for seconds.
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
