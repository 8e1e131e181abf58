import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { totalOf } from '../../support/reference.js';
import { inUnits, printTable, shown, unitTime } from '../measure.js';
import { inTurns, moduleCommand, nativeCommand } from '../turns.js';

const PROGRAM = 'build/release/tests/native/nqueens_bench';
const ROUNDS_BY_SIZE = { 18: 5, 19: 3, 20: 1 };

/** Builds another checkout's native counter with the very options of ours. */
function buildNativeIn(cwd) {
  const { cmake, args } = JSON.parse(readFileSync('build/release/configured-with.json', 'utf8'));
  for (const words of [args, ['--build', '--preset', 'release', '--target', 'nqueens_bench']]) {
    execFileSync(cmake, words, { cwd });
  }
}

/** `commandOf` gives the command of a checkout for a size. With two, the first is the rival. */
async function rowOf(name, commandOf, checkouts) {
  const entriesFor = (size) =>
    checkouts.map((checkout) => ({ command: commandOf(checkout, size), expected: totalOf(size) }));
  const cells = [];
  for (const [size, rounds] of Object.entries(ROUNDS_BY_SIZE)) {
    const { ms, speed } = (await inTurns(entriesFor, Number(size), rounds)).at(-1);
    const against = checkouts.length > 1 ? `, ${speed.toFixed(2)}×` : '';
    cells.push(`${shown(ms)}, ${inUnits(ms, await unitTime())}${against}`);
  }
  return [name, ...cells];
}

/** A word that is the path of another built checkout adds how many times as fast as that we are. */
export async function run(_, words) {
  const paths = words.map((word) => resolve(process.env.INIT_CWD ?? '', word));
  const rivals = paths.filter((path) => existsSync(join(path, 'dist/node.js'))).slice(0, 1);
  rivals.forEach(buildNativeIn);
  const checkouts = [...rivals, process.cwd()];
  const inModule = (checkout, size) => moduleCommand(checkout, size, { workers: 0 });
  const rows = [await rowOf('WebAssembly', inModule, checkouts)];
  for (const kernel of String(execFileSync(PROGRAM)).match(/^(AVX|NEON).*/gm) ?? []) {
    const natively = (checkout) => nativeCommand(join(checkout, PROGRAM), kernel);
    rows.push(await rowOf(kernel, natively, checkouts));
  }
  printTable('Counting on one thread', [
    ['loops', ...Object.keys(ROUNDS_BY_SIZE).map((size) => `n = ${size}`)],
    ...rows,
  ]);
}
