// Our counters and those of `--against`, on one thread, at each of the `--sizes`.
import { execFileSync } from 'node:child_process';
import { totalOf } from '../../support/reference.js';
import { Fault, inUnits, median, printTable, shown, unitTime, verdict } from '../measure.js';
import { inTurns, race, shellCommand, speedOf } from '../turns.js';

const PROGRAM = 'build/release/tests/native/nqueens_bench';
const LARGEST_PUBLISHED = 27;

/** For each solution, against the textbook counter. Below that size, starting takes much of the time. */
const FLOOR = { speed: 200, fromSize: 18 };

function readSizes(text) {
  const sizes = text.split(',').map(Number);
  if (sizes.every((size) => Number.isInteger(size) && size >= 1 && size <= LARGEST_PUBLISHED)) {
    return sizes.sort((a, b) => a - b);
  }
  throw new Fault(
    `--sizes takes sizes from 1 to ${LARGEST_PUBLISHED}, such as 19,20,21, and not '${text}'.`,
  );
}

function readRival(line) {
  if (line.includes('{n}')) return { name: line, line, cwd: process.env.INIT_CWD };
  throw new Fault(`--against needs {n} where the size goes, and '${line}' has none.`);
}

/** WebAssembly comes first. */
function ourCounters() {
  const kernels = String(execFileSync(PROGRAM)).trim().split('\n');
  // The last is plain C++, for processors that have nothing better.
  const fast = kernels.length > 1 ? kernels.slice(0, -1) : kernels;
  return [
    { name: 'WebAssembly', line: `"${process.execPath}" dist/cli.js count {n} --workers 0` },
    ...fast.map((name) => ({ name, line: `echo {n} | ${PROGRAM} '${name}'` })),
  ];
}

const entriesFor = (counters, size) =>
  counters.map(({ name, line, cwd }) => ({
    name: `At size ${size}, ${name}`,
    command: shellCommand(line.replaceAll('{n}', size)),
    cwd,
    expected: totalOf(size),
  }));

function printRounds(size, ours, rivals, rounds, u) {
  const counters = [...ours, ...rivals];
  const times = counters.map((_, index) => median(rounds.map((round) => round[index])));
  const bestNative = times.indexOf(Math.min(...times.slice(1, ours.length)), 1);
  const most = (u * Number(totalOf(size))) / Number(totalOf(16)) / FLOOR.speed;
  const rows = counters.map(({ name }, index) => [
    name.replaceAll('|', '\\|'),
    shown(times[index]),
    inUnits(times[index], u),
    ...[0, bestNative].map((one) => `${speedOf(rounds, one, index).toFixed(2)}×`),
    index < ours.length && size >= FLOOR.fromSize
      ? `${inUnits(most, u)}, ${verdict(times[index] <= most)}`
      : '',
  ]);
  const speeds = [0, bestNative].map((one) => `speed of ${ours[one].name}`);
  printTable(`Counting size ${size} on one thread (rounds: ${rounds.length}, U: ${shown(u)})`, [
    ['counter', 'time', 'in U', ...speeds, 'at most'],
    ...rows,
  ]);
}

export async function run(_queens, _words, { against = [], sizes: list = '18,19,20' }) {
  const [sizes, rivals, ours] = [readSizes(list), against.map(readRival), ourCounters()];
  const counters = [...ours, ...rivals];
  // A rival may have been built for the chosen sizes alone, so the rehearsal is at one of them.
  let guesses = await race(entriesFor(counters, sizes[0]));
  for (const size of sizes) {
    const rounds = await inTurns(entriesFor(counters, size), guesses);
    guesses = rounds.at(-1);
    printRounds(size, ours, rivals, rounds, await unitTime());
  }
}
