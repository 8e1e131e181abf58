import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { totalOf } from '../../support/reference.js';
import { releasedBuild } from '../../support/released-build.js';
import { printTable, shown, verdict } from '../measure.js';
import { inTurns, moduleCommand, nativeCommand } from '../turns.js';

const PROGRAM = 'build/release/tests/native/nqueens_bench';
const ROUNDS_BY_SIZE = { 18: 5, 19: 3, 20: 1 };

// How many times as fast as 1.0.0: the least and the aim. Its only native vectors were AVX2's.
const TARGETS = {
  WebAssembly: [1.5, 3],
  AVX2: [1.5, 3],
  'AVX-512': [2.5, 5],
  'AVX-512 with BITALG': [2.5, 5],
};

/** Builds a checkout's native counter with the very options of ours. */
function nativeProgramOf(cwd) {
  const { cmake, args } = JSON.parse(readFileSync('build/release/configured-with.json', 'utf8'));
  for (const words of [args, ['--build', '--preset', 'release', '--target', 'nqueens_bench']]) {
    execFileSync(cmake, words, { cwd });
  }
  return join(cwd, PROGRAM);
}

/** For each name, its time at each size, and its speed against the command of 1.0.0. */
async function against(releasedCommand, commands) {
  const names = Object.keys(commands);
  const results = Object.fromEntries(names.map((name) => [name, []]));
  const entriesFor = (size) =>
    [releasedCommand, ...Object.values(commands)].map((commandFor) => ({
      command: commandFor(size),
      expected: totalOf(size),
    }));
  for (const [size, rounds] of names.length > 0 ? Object.entries(ROUNDS_BY_SIZE) : []) {
    const [released, ...ours] = await inTurns(entriesFor, Number(size), rounds);
    for (const [index, name] of names.entries()) results[name].push({ ...ours[index], released });
  }
  return results;
}

function rowOf(name, results) {
  const [least, aim] = TARGETS[name];
  if (!results) {
    return [name, ...Object.keys(ROUNDS_BY_SIZE).map(() => 'not timed'), `${least}×`, `${aim}×`];
  }
  const slowest = Math.min(...results.map(({ speed }) => speed));
  return [
    name,
    ...results.map(
      ({ speed, ms, released }) => `${speed.toFixed(2)}× (${shown(ms)}, ${shown(released.ms)})`,
    ),
    `${least}×, ${verdict(slowest >= least)}`,
    `${aim}×, ${slowest >= aim ? 'met' : 'not met'}`,
  ];
}

export async function run() {
  const released = releasedBuild();
  const releasedProgram = nativeProgramOf(released);
  const kernels = String(execFileSync(PROGRAM))
    .split('\n')
    .filter((name) => name in TARGETS);
  const moduleOf = (checkout) => (size) => moduleCommand(checkout, size, { workers: 0 });
  const results = {
    ...(await against(moduleOf(released), { WebAssembly: moduleOf(process.cwd()) })),
    ...(await against(
      () => nativeCommand(releasedProgram),
      Object.fromEntries(kernels.map((name) => [name, () => nativeCommand(PROGRAM, name)])),
    )),
  };
  printTable('Counting on one thread, against 1.0.0 (our time, then its time)', [
    ['kernel', ...Object.keys(ROUNDS_BY_SIZE).map((size) => `n = ${size}`), 'at least', 'aim'],
    ...Object.keys(TARGETS).map((name) => rowOf(name, results[name])),
  ]);
}
