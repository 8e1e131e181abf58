// The notation 'list', a piece at a time. For millions of queens, `format` would hold the page
// for seconds.

const PIECE = 50_000;

export function* writeList(solution: Int32Array): Generator<undefined, Blob> {
  const pieces: Blob[] = [];
  for (let start = 0; start < solution.length; start += PIECE) {
    const isLast = start + PIECE >= solution.length;
    pieces.push(new Blob([solution.subarray(start, start + PIECE).join(' '), isLast ? '\n' : ' ']));
    yield;
  }
  return new Blob(pieces, { type: 'text/plain' });
}
