import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { totalOf } from '../../support/reference.js';
import { inUnits, median, printTable, shown, time, unitTime, verdict } from '../measure.js';

// In units of U: the limit, the aim, and the best native peer (see docs/performance.md).
const TARGETS = {
  16: [1 / 46, 1 / 100, 1 / 46],
  17: [1 / 12, 1 / 30, 1 / 7.5],
  18: [1 / 3, 1 / 6, 1 / 1.4],
  19: [2, 0.7, 2.9],
};

function timeNative(n) {
  const times = Array.from({ length: 3 }, () => {
    const output = execFileSync('build/release/tests/native/nqueens_bench', { input: String(n) });
    const [answer, ms] = String(output).split(' ');
    assert.equal(BigInt(answer), totalOf(n));
    return Number(ms);
  });
  return median(times);
}

export async function run(queens) {
  const u = await unitTime();
  const rows = [];
  for (const [size, [limit, aim, peer]] of Object.entries(TARGETS)) {
    const n = Number(size);
    const wasm = await time(() => queens.count(n, { workers: 0 }), totalOf(n));
    const native = timeNative(n);
    rows.push([
      n,
      `${shown(wasm)} = ${inUnits(wasm, u)}`,
      `${shown(native)} = ${inUnits(native, u)}`,
      `${inUnits(limit, 1)}, ${verdict(wasm <= limit * u)}`,
      `${inUnits(aim, 1)}, ${wasm <= aim * u ? 'met' : 'not met'}`,
      inUnits(peer, 1),
    ]);
  }
  printTable(`Counting on one thread, with U = ${shown(u)}`, [
    ['n', 'WebAssembly', 'native', 'at most', 'aim', 'best native peer'],
    ...rows,
  ]);
}
