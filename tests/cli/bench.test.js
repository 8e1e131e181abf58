// The benchmark's runner and its verdicts. Nothing here depends on a time.
import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { atLeast, atMost } from '../bench/measure.js';
import { hasWholeNumber, race, shellCommand } from '../bench/turns.js';
import { root, scratchFolder } from '../support/processes.js';

const PATIENCE = { timeout: 30_000 };
/** Leaves the number of a child of the shell in a file, and waits for that child. */
const SLEEPER = 'sleep 600 & echo $! > pid; wait';

const entry = (line, cwd) => ({ name: 'It', command: shellCommand(line), cwd, expected: 14_200n });

/** The first letter of the sleeper's state, such as T for stopped, or nothing once it has ended. */
function stateOfSleeper(cwd) {
  const [pid] = readFileSync(join(cwd, 'pid'), 'utf8').match(/\d+(?=\n)/);
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' });
  return stdout.trim().slice(0, 1).replace('Z', '');
}

const untilSleeperIs = (state, cwd) =>
  vi.waitFor(() => expect(stateOfSleeper(cwd)).toBe(state), PATIENCE);

test('an answer is a whole number among any others', () => {
  const right = ['14200', 'Q(12)=14200.', '12,14200,0.5', 'found 14,200 in 3 s', "14'200"];
  const wrong = ['', '142000', '114200', '0.14200', '14200.5', '1,014,200', '14,200,000', '14 200'];
  expect([...right, ...wrong].filter((text) => hasWholeNumber(text, 14_200n))).toEqual(right);
});

test('a race takes pipelines, children and answers on either stream', async () => {
  const lines = ['echo 142x | sed s/x/00/', '(sleep 0.2; echo n=12: 14200 >&2) & wait'];
  const times = await race([
    ...lines.map((line) => entry(line)),
    { ...entry(lines[0]), copies: 2 },
  ]);
  expect(times.map((ms) => ms > 0)).toEqual([true, true, true]);
});

test.each([
  ['echo 14201 in 3 s', 'status 0, and printed this:\n14201 in 3 s'],
  ['exit 3', 'status 3, and printed nothing.'],
])('a race quotes what `%s` printed', (line, words) =>
  expect(race([entry(line)])).rejects.toThrow(`It should print 14200. It ended with ${words}`),
);

test("a command's children are stopped out of turn, and end when another command fails", async () => {
  const cwd = scratchFolder();
  const watcher = 'until ps -o stat= -p "$(cat pid)" | grep T; do sleep 0.01; done 2> /dev/null';
  await expect(race([entry(SLEEPER, cwd), entry(watcher, cwd)])).rejects.toThrow(/this:\nT/);
  await untilSleeperIs('', cwd);
});

test.each(['SIGINT', 'SIGKILL'])('%s leaves no stopped process behind', async (signal) => {
  const cwd = scratchFolder();
  const script = `import { race, shellCommand } from './tests/bench/turns.js';
    const entry = (line) => ({ command: shellCommand(line), cwd: process.argv[1] });
    await race(['${SLEEPER}', 'sleep 600'].map(entry), [1, 20]);`;
  const bench = spawn(process.execPath, ['--input-type=module', '--eval', script, cwd], {
    cwd: root,
  });
  onTestFinished(() => bench.kill());
  await untilSleeperIs('T', cwd);
  bench.kill(signal);
  await untilSleeperIs('', cwd);
});

test.each([
  [['--against', './other 19'], 'needs {n}'],
  [['--sizes', '19,28'], 'from 1 to 27'],
  [['--size', '19'], "Unknown option '--size'"],
])('the benchmark refuses %j', (args, words) => {
  const { status, stderr } = spawnSync(
    process.execPath,
    ['tests/bench/main.js', 'count', ...args],
    {
      cwd: root,
      encoding: 'utf8',
    },
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
});

test('a missed aim does not fail the run, and a clear regression does', () => {
  onTestFinished(() => {
    process.exitCode = undefined;
  });
  const words = [atMost(10, 10), atMost(29, 10), atLeast(9, 9, 6), atLeast(7, 9, 6)];
  expect([words, process.exitCode]).toEqual([['met', 'missed', 'met', 'missed'], undefined]);
  expect([atMost(31, 10), atLeast(5, 9, 6), atMost(NaN, 10)]).toEqual(Array(3).fill('FAILED'));
  expect(process.exitCode).toBe(1);
});
