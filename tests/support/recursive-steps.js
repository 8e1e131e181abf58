/**
 * Backtracking's steps for an empty board, row by row, from a plain recursive generator. It is the
 * reference for the tests and the rival in the benchmark.
 */
export function* recursiveSteps(size, cols = []) {
  const row = cols.length;
  if (row === size) {
    yield { type: 'solution', solution: [...cols] };
    return;
  }
  for (let col = 0; col < size; col++) {
    yield { type: 'try', row, col };
    let by = 0;
    while (by < row && cols[by] !== col && Math.abs(cols[by] - col) !== row - by) by++;
    if (by < row) {
      const line = cols[by] === col ? 'column' : 'diagonal';
      yield { type: 'conflict', row, col, line, by: { row: by, col: cols[by] } };
      continue;
    }
    cols.push(col);
    yield { type: 'place', row, col };
    yield* recursiveSteps(size, cols);
    cols.pop();
    yield { type: 'remove', row, col };
  }
  yield { type: 'deadEnd', row };
}
