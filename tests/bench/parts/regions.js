// A word that ends in .jsonl may be a file of region boards: {"grade", "grid": ["AAB", ...]}.
import assert from 'node:assert/strict';
import { boardsIn } from '../files.js';
import { median, printTable, shown, time, verdict } from '../measure.js';

const SEEDS = 100;
const GRADES = ['easy', 'medium', 'hard'];

function timesFor(queens, size, difficulty) {
  return Array.from({ length: SEEDS }, (_, seed) => {
    const start = performance.now();
    const made = queens.puzzle({ rules: 'regions', size, difficulty, seed });
    const elapsed = performance.now() - start;
    assert.deepEqual([...queens.solutions(made)], [made.solution]);
    assert.equal(queens.grade(made), difficulty);
    return elapsed;
  });
}

function making(queens) {
  const rows = [];
  for (let size = 5; size <= 14; size++) {
    const times = GRADES.map((difficulty) => timesFor(queens, size, difficulty));
    rows.push([
      size,
      ...times.map((each) => `${shown(median(each))} / ${shown(Math.max(...each))}`),
      size <= 11
        ? `worst under 1 s, ${verdict(Math.max(...times.flat()) < 1000)}`
        : `median under 3 s, ${verdict(Math.max(...times.map(median)) < 3000)}`,
    ]);
  }
  printTable(`Making a region puzzle: the median and the worst of ${SEEDS} seeds`, [
    ['size', ...GRADES, 'target'],
    ...rows,
  ]);
}

export async function run(queens, words) {
  for (const { name, cases } of boardsIn(words, 'grade')) {
    const boards = cases.map(({ grid }) => queens.parse(grid.join('\n'), { rules: 'regions' }));
    const ms = await time(
      () => boards.map(queens.grade),
      cases.map(({ grade }) => grade),
    );
    printTable('Grading region boards, each as its file says', [
      ['file', 'boards', 'time'],
      [name, boards.length, shown(ms)],
    ]);
  }
  making(queens);
}
