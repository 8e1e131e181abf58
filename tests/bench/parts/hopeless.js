import { atMost, printTable, shown, time } from '../measure.js';
import { PATTERNS, patterned } from '../patterns.js';

/** The slowest of the turns and mirrors at each of the sizes. */
async function slowest(name, sizes, turns, call, expected) {
  let most = 0;
  for (const size of sizes) {
    for (let turn = 0; turn < turns; turn++) {
      const board = patterned(name, size, turn);
      most = Math.max(most, await time(() => call(board), expected, 1));
    }
  }
  return most;
}

export async function run(queens) {
  const rows = [];
  for (const name of Object.keys(PATTERNS)) {
    const times = [
      await slowest(name, [20, 30, 32, 64], 8, queens.solve, null),
      await slowest(name, [2000], 2, queens.solve, null),
      await slowest(name, [20, 24], 8, queens.count, 0n),
      await slowest(name, [20, 32], 8, (board) => [...queens.solutions(board)], []),
    ];
    rows.push([name, ...times.map(shown), `1 s, ${atMost(Math.max(...times), 1000)}`]);
  }
  printTable('Refuting patterned boards, at worst', [
    ['board', 'solve to 64', 'solve at 2,000', 'count to 24', 'solutions to 32', 'at most'],
    ...rows,
  ]);
}
