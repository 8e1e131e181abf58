import { recursiveSteps } from '../../support/recursive-steps.js';
import { atMost, fitsIn, median, printTable, shown, textbookCount, time } from '../measure.js';

function lengthOf(iterator) {
  let length = 0;
  for (const _ of iterator) length++;
  return length;
}

/** External memory includes the WebAssembly heap. Buffers are freed a collection late. */
async function megabytesUsed() {
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await new Promise((done) => setTimeout(done, 20));
  }
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

async function timeTravel(queens) {
  const FAR = 100_000_000;
  const before = await megabytesUsed();
  const trace = queens.steps(13, { until: 'all' });
  const seeking = await time(() => trace.seek(FAR).index, FAR, 1);
  const grown = (await megabytesUsed()) - before;
  const stepsBack = [];
  for (let index = FAR; index > 0; index -= FAR / 20) {
    trace.seek(index);
    stepsBack.push(await time(() => trace.previous() && trace.state.index, index - 1, 1));
  }
  const back = median(stepsBack);
  printTable('Time travel at size 13', [
    ['task', 'cost', 'at most'],
    ['seek to step 100,000,000', shown(seeking), ''],
    ['memory grown by that', `${grown.toFixed(1)} MB`, `64 MB, ${fitsIn(grown, 64)}`],
    ['a step back after a seek', shown(back), `1/100 of the seek, ${atMost(back, seeking / 100)}`],
  ]);
}

/** A seek with a timeout of 0 runs one leg, which is how long it may overrun. */
async function timeLegs(queens) {
  const rows = [];
  for (const board of [{ size: 64 }, { size: 32, rules: 'torus' }]) {
    const before = await megabytesUsed();
    const trace = queens.steps(board, { algorithm: 'genetic', population: 1000 });
    const leg = await time(() => trace.seek(Infinity, { timeout: 0 }).outcome, 'running', 500);
    const grown = (await megabytesUsed()) - before;
    rows.push([
      `${board.rules ?? 'classic'} ${board.size}, to step ${trace.state.index}`,
      `${shown(leg)}, ${atMost(leg, 8)}`,
      `${grown.toFixed(1)} MB, ${fitsIn(grown, 64)}`,
    ]);
  }
  printTable('A genetic search of 1,000 individuals', [
    ['board', 'a leg of a seek, at most 8 ms', 'memory grown, at most 64 MB'],
    ...rows,
  ]);
}

export async function run(queens) {
  const steps = lengthOf(recursiveSteps(11));
  const trace = () => queens.steps(11, { until: 'all' });
  const generating = await time(() => lengthOf(recursiveSteps(11)), steps);
  const iterating = await time(() => lengthOf(trace()), steps);
  const seeking = await time(() => trace().seek(Infinity).index, steps);
  const counting = await time(() => textbookCount(14), 365_596, 5);
  const listing = await time(() => lengthOf(queens.solutions(14)), 365_596, 5);

  const row = (task, ours, rival, theirs, most) => [
    task,
    shown(ours),
    `${rival}: ${shown(theirs)}`,
    (ours / theirs).toPrecision(2),
    `${most}, ${atMost(ours / theirs, most)}`,
  ];
  printTable('Searching', [
    ['task', 'time', 'plain JavaScript', 'ratio', 'at most'],
    row(`iterate the ${steps} steps of size 11`, iterating, 'recursive generator', generating, 1),
    row('seek past the same steps', seeking, 'recursive generator', generating, 0.1),
    row('list solutions(14)', listing, 'textbook count', counting, 1.2),
  ]);
  await timeTravel(queens);
  await timeLegs(queens);
}
