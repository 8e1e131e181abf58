// Times processes against each other. They take short turns, each stopped while another runs, so
// the machine's drift slows them all alike.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { median } from './measure.js';

const LONGEST_TURN_MS = 60;

// A command prints a line when it is ready, waits for a line, and then prints its answer first.

/** The command that counts with the module of a built checkout. */
export const moduleCommand = (checkout, board, options) => [
  process.execPath,
  '--input-type=module',
  '--eval',
  `import { load } from ${JSON.stringify(pathToFileURL(join(checkout, 'dist/node.js')))};
  const queens = await load();
  console.log();
  process.stdin.once('data', async () => {
    console.log(String(await queens.count(${JSON.stringify(board)}, ${JSON.stringify(options)})));
  });`,
];

/** The command that runs a native program, whose standard input is then the size. */
export const nativeCommand = (...words) => ['sh', '-c', 'echo; read go; exec "$0" "$@"', ...words];

async function ready([file, ...args], size) {
  const child = spawn(file, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ended = once(child, 'close');
  await lines.next();
  child.kill('SIGSTOP');
  child.stdin.end(`\n${size}\n`);
  const runner = { child, ended, ms: 0 };
  runner.answered = lines.next().then(({ value = 'nothing' }) => {
    runner.answer = value.split(' ')[0];
    // It may have been stopped between its answer and its end.
    child.kill('SIGCONT');
  });
  return runner;
}

const isWorking = (runner) => runner.answer === undefined;

async function giveTurn(runners, ms) {
  const over = sleep(ms);
  const start = performance.now();
  await Promise.all(
    runners.filter(isWorking).map(async (runner) => {
      runner.child.kill('SIGCONT');
      await Promise.race([over, runner.answered]);
      runner.ms += performance.now() - start;
      await (isWorking(runner) ? runner.child.kill('SIGSTOP') : runner.ended);
    }),
  );
}

/** Turns are in proportion to the guessed times, so that all the entries finish together. */
async function race(entries, size, guesses) {
  const teams = await Promise.all(
    entries.map(({ command, copies = 1 }) =>
      Promise.all(Array.from({ length: copies }, () => ready(command, size))),
    ),
  );
  while (teams.flat().some(isWorking)) {
    for (const [index, team] of teams.entries()) {
      await giveTurn(team, (LONGEST_TURN_MS * guesses[index]) / Math.max(...guesses));
    }
  }
  return teams.map((team, index) => {
    for (const { answer } of team) assert.equal(answer, String(entries[index].expected));
    return team.reduce((sum, { ms }) => sum + ms, 0) / team.length;
  });
}

/**
 * `entriesFor(size)` gives a list of `{ command, expected, copies }`, whose copies run at the same
 * time. The result has each one's median milliseconds, and how many times as fast as the first it is.
 */
export async function inTurns(entriesFor, size, rounds) {
  const rehearsal = await entriesFor(size - 2);
  let times = await race(rehearsal, size - 2, new Array(rehearsal.length).fill(1));
  const entries = await entriesFor(size);
  const results = [];
  while (results.length < rounds) {
    times = await race(entries, size, times);
    results.push(times);
  }
  return entries.map((_, index) => ({
    ms: median(results.map((round) => round[index])),
    speed: median(results.map((round) => round[0] / round[index])),
  }));
}
