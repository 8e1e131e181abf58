import assert from 'node:assert/strict';
import { totalOf } from '../../support/reference.js';
import { atMost, inUnits, printTable, shown, time, unitTime } from '../measure.js';

/** Each size, with its target in U and its runs. */
const TASKS = [
  [14, 1 / 10, 3],
  [16, 1 / 8, 3],
  [18, 3, 1],
];

const sumOf = (counts) => counts.reduce((a, b) => a + b);

export async function run(queens) {
  const u = await unitTime();
  const rows = [];
  for (const [size, aim, runs] of TASKS) {
    let heat;
    async function rowSums() {
      heat = await queens.heat(size, { workers: 0 });
      return heat.map(sumOf);
    }
    const ms = await time(rowSums, new Array(size).fill(totalOf(size)), runs);
    // Most rows add up by construction. The top one comes by subtraction, so it shows others' errors.
    for (let col = 0; col < size / 2; col++) {
      assert.equal(heat[0][col], await queens.count({ size, queens: [{ row: 0, col }] }));
    }
    rows.push([size, shown(ms), inUnits(ms, u), `${inUnits(aim * u, u)}, ${atMost(ms, aim * u)}`]);
  }
  printTable(`The heat of an empty board, on one thread (U is ${shown(u)})`, [
    ['size', 'time', 'in U', 'at most'],
    ...rows,
  ]);
}
