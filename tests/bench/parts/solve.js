// Words that end in .jsonl are files of boards: {"id", "size", "solvable", "grid": ["..#", ...]}.
import assert from 'node:assert/strict';
import { blockedBoard, completes, randomFrom, squaresWhere, startedBoard } from '../boards.js';
import { cadicalVersion, runCadical } from '../cadical.js';
import { boardsIn } from '../files.js';
import { atMost, inUnits, median, printTable, shown, time, unitTime } from '../measure.js';

async function timed(queens, board, seed = 0) {
  const start = performance.now();
  const solution = await queens.solve(board, { seed });
  const ms = performance.now() - start;
  assert(solution === null || completes(solution, board), 'a solution is wrong');
  return { ms, solvable: solution !== null };
}

const caseOf = ({ id, size, solvable, grid }) => ({
  id,
  solvable,
  board: { size, blocked: squaresWhere(size, (row, col) => grid[row][col] === '#') },
});

function generatedCases() {
  const below = randomFrom(1);
  return Array.from({ length: 40 }, (_, id) => ({
    id,
    board: blockedBoard(48 + 2 * (id % 2), 7.15, below),
  }));
}

async function hardRow(queens, name, cases, hasRival) {
  let [ours, theirs, solvable] = [0, 0, 0];
  for (const { id, board, solvable: published } of cases) {
    const outcome = await timed(queens, board);
    const rival = hasRival ? runCadical(queens, board) : undefined;
    for (const expected of [published, rival?.solvable]) {
      if (expected !== undefined) assert.equal(outcome.solvable, expected, `the verdict on ${id}`);
    }
    ours += outcome.ms;
    theirs += rival?.ms ?? 0;
    solvable += Number(outcome.solvable);
  }
  const comparison = hasRival
    ? [shown(theirs), `1/${(theirs / ours).toFixed(0)}`, `1/10, ${atMost(10 * ours, theirs)}`]
    : ['not run', '', ''];
  return [name, cases.length, solvable, shown(ours), ...comparison];
}

async function hardBoards(queens, words) {
  const version = words.includes('no-cadical') ? undefined : cadicalVersion();
  if (!version) {
    console.log(
      '\nCaDiCaL is not run, so nothing is compared. On Debian: apt-get install cadical.',
    );
  }
  const sets = [
    ['generated, sizes 48 and 50', generatedCases()],
    ...boardsIn(words, 'size').map(({ name, cases }) => [name, cases.map(caseOf)]),
  ];
  // A table for each, as CaDiCaL can take many minutes over one file.
  for (const [name, cases] of sets) {
    printTable('Solving hard boards, in total', [
      ['boards', 'number', 'solvable', 'time', `CaDiCaL ${version ?? ''}`, 'ratio', 'at most'],
      await hardRow(queens, name, cases, version),
    ]);
  }
}

/** Every size up to 64: empty, with up to a quarter of its queens, and with a tenth blocked. */
async function slowestLightBoard(queens) {
  const below = randomFrom(2);
  let slowest = 0;
  for (let size = 1; size <= 64; size++) {
    for (let seed = 0; seed < 20; seed++) {
      const started = startedBoard(size, below(Math.floor(size / 4) + 1), below);
      const blocked = squaresWhere(size, () => below(10) === 0);
      for (const board of [{ size }, started, { ...started, blocked }]) {
        let { ms } = await timed(queens, board, seed);
        // The same work again, in case the machine was busy with something else.
        if (ms > slowest) ms = Math.min(ms, (await timed(queens, board, seed)).ms);
        slowest = Math.max(slowest, ms);
      }
    }
  }
  return slowest;
}

async function largeBoards(queens) {
  const u = await unitTime();
  const times = async (count, boardFor) => {
    const all = [];
    for (let seed = 0; seed < count; seed++) {
      const { ms, solvable } = await timed(queens, boardFor(seed), seed);
      assert(solvable);
      all.push(ms);
    }
    return all;
  };
  const row = (task, ms, most, named = shown(most)) => [
    task,
    shown(ms),
    inUnits(ms, u),
    `${named}, ${atMost(ms, most)}`,
  ];
  const completions = await times(10, (seed) => startedBoard(1000, 500, randomFrom(seed)));
  printTable(`Solving roomy boards (U is ${shown(u)})`, [
    ['task', 'time', 'in U', 'at most'],
    row('slowest of 3,840 light boards up to size 64', await slowestLightBoard(queens), 50),
    row('slowest of 10 of size 1,000 with 500 given', Math.max(...completions), 1000),
    row('1,000,000 at random', median(await times(5, () => ({ size: 1e6 }))), u / 50, 'U/50'),
    row('10,000,000 at random', median(await times(3, () => ({ size: 1e7 }))), u / 2.5, 'U/2.5'),
  ]);
}

async function parsing(queens) {
  const rows = [];
  for (const notation of ['list', 'algebraic', 'json']) {
    const [small, large] = [1e5, 1e6].map((size) =>
      queens.format(queens.construct(size), notation),
    );
    const smallMs = await time(() => queens.parse(small).size, 1e5);
    const largeMs = await time(() => queens.parse(large).size, 1e6);
    rows.push([
      notation,
      shown(smallMs),
      shown(largeMs),
      (large.length / largeMs / 1000).toPrecision(2),
    ]);
  }
  printTable('Parsing', [
    ['notation', '100,000 queens', '1,000,000 queens', 'MB a second'],
    ...rows,
  ]);
}

export async function run(queens, words) {
  await largeBoards(queens);
  await parsing(queens);
  await hardBoards(queens, words);
}
