import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import { totalOf, uniqueOf } from '../../support/reference.js';
import { atLeast, atMost, fitsIn, median, printTable, shown, time } from '../measure.js';
import { inTurns, moduleCommand, shellCommand, speedOf } from '../turns.js';

/** The median ratio of two timings taken in turns, which cancels the machine's drift. */
async function ratio(first, second, rounds) {
  const ratios = [];
  for (let round = 0; round < rounds; round++) ratios.push((await first()) / (await second()));
  return median(ratios);
}

/** The work that two threads get through, as a share of what two counts on one thread each do. */
async function shareOfSeparate(name, commandFor, n) {
  const entry = (threads) => ({ name, command: commandFor(n, threads), expected: totalOf(n) });
  const rounds = await inTurns([{ ...entry(1), copies: 2 }, entry(2)], [2, 1]);
  return speedOf(rounds, 1, 0) / 2;
}

async function cornerCost(queens, size) {
  const corner = [{ row: 0, col: 0 }];
  const without = totalOf(size) - (await queens.count({ size, queens: corner }));
  const timed = (board, expected) => () =>
    time(() => queens.count(board, { workers: 0 }), expected, 1);
  return ratio(timed({ size, blocked: corner }, without), timed(size, totalOf(size)), 5);
}

/** How far the reported fraction strays from the share of the time. */
async function progressError(queens, n) {
  const reports = [];
  const start = performance.now();
  const onProgress = ({ fraction }) => reports.push([performance.now() - start, fraction]);
  const total = await time(() => queens.count(n, { onProgress }), totalOf(n), 1);
  return Math.max(...reports.map(([ms, fraction]) => Math.abs(ms / total - fraction)));
}

async function slowestShard(queens, n, of) {
  const times = new Array(of).fill(Infinity);
  // The best of several rounds, as the machine's drift is larger than the differences.
  for (let round = 0; round < 5; round++) {
    let sum = 0n;
    for (let index = 0; index < of; index++) {
      const start = performance.now();
      sum += await queens.count(n, { workers: 0, shard: { index, of } });
      times[index] = Math.min(times[index], performance.now() - start);
    }
    assert.equal(sum, totalOf(n));
  }
  return Math.max(...times) / (times.reduce((a, b) => a + b) / of);
}

/** The longest gap between timer ticks during a few seconds of work, and the delay of the abort. */
async function responsiveness(work) {
  const abort = new AbortController();
  let last = performance.now();
  let hold = 0;
  const ticker = setInterval(() => {
    hold = Math.max(hold, performance.now() - last);
    last = performance.now();
  }, 0);
  let abortTime;
  setTimeout(() => {
    abortTime = performance.now();
    abort.abort();
  }, 5000);
  setMaxListeners(0, abort.signal);
  await Promise.allSettled(work(abort.signal));
  clearInterval(ticker);
  return { hold, delay: performance.now() - abortTime };
}

/** One stall of a busy machine sets the longest pause, so only a whole second is surely ours. */
const judgePause = (ms, aim) => atMost(ms, aim, 1000);

/** Runs in a fresh process, so that earlier work has neither warmed the code nor grown the memory. */
function measureAfresh(body) {
  const script = `import { load } from 'nqueens-wasm'; const queens = await load(); ${body}`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '--eval', script]));
}

const firstSmallCount = () =>
  measureAfresh(`const start = performance.now();
    const count = await queens.count(8);
    const ms = performance.now() - start;
    if (count === 92n) console.log(ms); else process.exit(1);`);

/** Peak megabytes of the whole process. One shard of many meets every size of list in seconds. */
const peakMegabytes = (n, options) =>
  measureAfresh(`const count = await queens.count(${n}, { workers: 0, ...${JSON.stringify(options)} });
    if (${!options.shard} && count !== ${totalOf(n)}n) process.exit(1);
    console.log(process.resourceUsage().maxRSS / 1024);`);

export async function run(queens) {
  const timed = (n, options, expected) => () => time(() => queens.count(n, options), expected, 1);
  const one = (n) => timed(n, { workers: 0 }, totalOf(n));
  const rows = [];
  const add = (name, value, text, aim, judge = atMost) =>
    rows.push([name, text(value), `at most ${text(aim)}, ${judge(value, aim)}`]);
  const times = (value) => `${value.toFixed(2)} times`;
  const megabytes = (value) => `${Math.round(value)} MB`;

  const percent = (value) => `${Math.round(100 * value)}%`;
  const program = (n, threads) =>
    shellCommand(`build/release/nqueens-count ${n} --threads ${threads}`);
  for (const [name, commandFor, aim] of [
    ['native threads', program, 0.95],
    ['workers', (n, workers) => moduleCommand(n, { workers }), 0.9],
  ]) {
    const share = await shareOfSeparate(`The count on ${name}`, commandFor, 19);
    rows.push([
      `two ${name} against two separate counts, n = 19`,
      percent(share),
      // At a half, the second one would do nothing.
      `at least ${percent(aim)}, ${atLeast(share, aim, 0.6)}`,
    ]);
  }
  add(
    'one blocked corner against the empty board, n = 18',
    await cornerCost(queens, 18),
    times,
    3.5,
  );
  for (const n of [16, 17]) {
    add(
      `unique against total, n = ${n}`,
      await ratio(timed(n, { workers: 0, unique: true }, uniqueOf(n)), one(n), 21),
      times,
      1.1,
    );
  }
  add(
    'the first count(8) after load',
    median(Array.from({ length: 9 }, firstSmallCount)),
    shown,
    1,
  );
  add(
    'progress against time, worst gap, n = 19',
    await progressError(queens, 19),
    (value) => `${Math.round(100 * value)} points`,
    0.1,
  );
  add(
    'slowest of 8 shards against their mean, n = 18',
    await slowestShard(queens, 18, 8),
    times,
    1.25,
  );
  const counting = (n, workers, length) => (signal) =>
    Array.from({ length }, () => queens.count(n, { workers, signal }));
  async function generating(size, signal) {
    for (let seed = 0; ; seed++) {
      await queens.generate({ rules: 'regions', size, difficulty: 'hard', seed, signal });
    }
  }
  for (const [name, work] of [
    ['n = 24', counting(24, 0, 1)],
    ['n = 20, workers: 1000', counting(20, 1000, 1)],
    ['50 counts of n = 18 at once, workers: 0', counting(18, 0, 50)],
    ['50 counts of n = 18 at once, workers: 2', counting(18, 2, 50)],
    ['heat(24), workers: 0', (signal) => [queens.heat(24, { workers: 0, signal })]],
    ['generate, hard Regions of 11', (signal) => [generating(11, signal)]],
    ['generate, hard Regions of 14', (signal) => [generating(14, signal)]],
  ]) {
    const { hold, delay } = await responsiveness(work);
    add(`longest hold of the calling thread, ${name}`, hold, shown, 50, judgePause);
    add(`delay of an abort, ${name}`, delay, shown, 100, judgePause);
  }
  const start = performance.now();
  add('peak memory, all of n = 20', peakMegabytes(20, {}), megabytes, 256, fitsIn);
  rows.push(['time for that, on one thread', shown(performance.now() - start), '']);
  add(
    'peak memory, a shard of n = 24',
    peakMegabytes(24, { shard: { index: 0, of: 10_000 } }),
    megabytes,
    1024,
    fitsIn,
  );
  printTable('Long counts', [['measure', 'result', 'target'], ...rows]);
}
