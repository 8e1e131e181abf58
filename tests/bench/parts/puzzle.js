import assert from 'node:assert/strict';
import { atMost, median, printTable, shown } from '../measure.js';

const SEEDS = 1000;
const LIMIT_MS = 1000;
const GRADES = ['easy', 'medium', 'hard'];

function timesFor(queens, size, difficulty) {
  return Array.from({ length: SEEDS }, (_, seed) => {
    const start = performance.now();
    const made = queens.puzzle({ size, difficulty, seed });
    const elapsed = performance.now() - start;
    assert.deepEqual([...queens.solutions(made)], [made.solution]);
    return elapsed;
  });
}

export function run(queens) {
  const rows = [];
  for (let size = 6; size <= 14; size++) {
    const times = GRADES.map((difficulty) => timesFor(queens, size, difficulty));
    rows.push([
      size,
      ...times.map((each) => `${shown(median(each))} / ${shown(Math.max(...each))}`),
      atMost(Math.max(...times.flat()), LIMIT_MS),
    ]);
  }
  printTable(`Making a puzzle: the median and the worst of ${SEEDS} seeds`, [
    ['size', ...GRADES, `under ${shown(LIMIT_MS)}`],
    ...rows,
  ]);
}
