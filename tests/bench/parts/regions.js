// A word that ends in .jsonl may be a file of region boards: {"grade", "grid": ["AAB", ...]}.
import assert from 'node:assert/strict';
import { dailyOptions } from 'nqueens-wasm/game';
import { balanceOf, datesFrom, worstMedian } from '../../support/balance.js';
import { boardsIn } from '../files.js';
import { atMost, median, printTable, shown, time, verdict } from '../measure.js';

const SEEDS = 100;
const DAYS = 1096;
const GRADES = ['easy', 'medium', 'hard'];

function timed(queens, options) {
  const start = performance.now();
  const made = queens.puzzle({ rules: 'regions', ...options });
  const ms = performance.now() - start;
  assert.deepEqual([...queens.solutions(made)], [made.solution]);
  assert.equal(queens.grade(made), options.difficulty);
  return { made, ms };
}

const timesFor = (queens, size, difficulty) =>
  Array.from({ length: SEEDS }, (_, seed) => timed(queens, { size, difficulty, seed }).ms);

function dailies(queens) {
  const dates = datesFrom('2027-01-01', DAYS);
  const all = dates.map((date) => timed(queens, dailyOptions(date)));
  const balance = worstMedian(
    all.map(({ made }) => balanceOf(made)),
    90,
  );
  const slowest = Math.max(...all.map(({ ms }) => ms));
  printTable(`The Regions dailies of ${DAYS} days`, [
    ['figure', 'value', 'target'],
    [
      'lowest median balance of 90 days',
      balance.toFixed(2),
      `at least 0.7, ${verdict(balance >= 0.7)}`,
    ],
    ['slowest', shown(slowest), `under 1 s, ${atMost(slowest, 1000)}`],
    ['different boards', new Set(all.map(({ made }) => String(made.regions))).size, ''],
  ]);
}

function making(queens) {
  const rows = [];
  for (let size = 5; size <= 14; size++) {
    const times = GRADES.map((difficulty) => timesFor(queens, size, difficulty));
    rows.push([
      size,
      ...times.map((each) => `${shown(median(each))} / ${shown(Math.max(...each))}`),
      size <= 11
        ? `worst under 1 s, ${atMost(Math.max(...times.flat()), 1000)}`
        : `median under 3 s, ${atMost(Math.max(...times.map(median)), 3000)}`,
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
  dailies(queens);
}
