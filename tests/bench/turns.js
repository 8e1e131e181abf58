// Times commands against each other. They take turns, each stopped while another runs, so the
// machine's drift slows them all alike.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fault, median } from './measure.js';

/** Much shorter, and the signals and cold caches would count against the fastest command. */
const SHORTEST_TURN_MS = 50;
const MOST_ROUNDS = 5;
const MS_FOR_MORE_ROUNDS = 60_000;
const MOST_CHARACTERS_QUOTED = 1000;

// A command prints an empty line when it is ready, and its time runs from when it reads one.

/** Counts with the module, whose loading is not timed. */
export const moduleCommand = (size, options) => [
  process.execPath,
  '--input-type=module',
  '--eval',
  `import { load } from 'nqueens-wasm';
  const queens = await load();
  console.log();
  process.stdin.once('data', async () => {
    console.log(String(await queens.count(${size}, ${JSON.stringify(options)})));
  });`,
];

/** Runs a line of the shell, which is timed from start to end. */
export const shellCommand = (line) => ['sh', '-c', 'echo; read go && exec sh -c "$0"', line];

/** Whether the number is there, plain or grouped in threes, and not as part of a longer one. */
export function hasWholeNumber(output, number) {
  const grouped = number.toLocaleString('en').replaceAll(',', "[,_']");
  const forms = `${number}|(?<!\\d[,_'])${grouped}(?![,_']\\d)`;
  return new RegExp(`(?<!\\d\\.?)(${forms})(?!\\.?\\d)`).test(output);
}

function checkAnswer({ name, expected }, [status, signal], output) {
  if (hasWholeNumber(output, expected)) return;
  const end = signal ?? `status ${status}`;
  const printed = output ? `this:\n${output.slice(-MOST_CHARACTERS_QUOTED)}` : 'nothing.';
  throw new Fault(`${name} should print ${expected}. It ended with ${end}, and printed ${printed}`);
}

/** A command and all its children, as a process group of their own. */
class Runner {
  ms = 0;
  isWorking = true;
  #entry;
  #child;
  #guard;
  #outcome;

  constructor(entry) {
    const [file, ...args] = entry.command;
    this.#entry = entry;
    this.#child = spawn(file, args, { cwd: entry.cwd, detached: true });
    // Its input closes however this process ends, so nothing is ever left stopped.
    this.#guard = spawn('sh', ['-c', 'read end; kill -s KILL -- "-$0"', this.#child.pid], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    const { stdin, stdout, stderr } = this.#child;
    // A command that has ended too soon is reported in its first turn.
    stdin.on('error', () => {});
    this.#outcome = Promise.all([once(this.#child, 'close'), text(stdout), text(stderr)]);
    this.ready = Promise.race([once(stdout, 'readable'), this.#outcome]).then(() => {
      this.#signal('SIGSTOP');
      stdin.end('\n');
    });
  }

  #signal(name) {
    try {
      process.kill(-this.#child.pid, name);
    } catch (error) {
      // The group has just ended. macOS says so with EPERM.
      if (!['ESRCH', 'EPERM'].includes(error.code)) throw error;
    }
  }

  /** Throws if the command ends without the right answer. */
  async takeTurn(over) {
    const start = performance.now();
    this.#signal('SIGCONT');
    const outcome = await Promise.race([over, this.#outcome]);
    this.#signal('SIGSTOP');
    this.ms += performance.now() - start;
    if (!outcome) return;
    this.isWorking = false;
    this.kill();
    const [end, ...streams] = outcome;
    checkAnswer(this.#entry, end, streams.join('\n').trim());
  }

  kill() {
    this.#guard.stdin.end();
  }
}

/**
 * The milliseconds of each entry `{ name, command, cwd, expected, copies }`, whose copies run at the
 * same time. Turns are in proportion to the guessed times, so that all finish together.
 */
export async function race(entries, guesses = entries.map(() => 1)) {
  const teams = entries.map((entry) =>
    Array.from({ length: entry.copies ?? 1 }, () => new Runner(entry)),
  );
  const runners = teams.flat();
  try {
    await Promise.all(runners.map(({ ready }) => ready));
    while (runners.some(({ isWorking }) => isWorking)) {
      for (const [index, team] of teams.entries()) {
        const ms = (SHORTEST_TURN_MS * guesses[index]) / Math.min(...guesses);
        const over = sleep(ms, undefined, { ref: false });
        const working = team.filter(({ isWorking }) => isWorking);
        await Promise.all(working.map((runner) => runner.takeTurn(over)));
      }
    }
  } finally {
    for (const runner of runners) runner.kill();
  }
  return teams.map((team) => team.reduce((sum, { ms }) => sum + ms, 0) / team.length);
}

/** The times of as many races as fit in a minute, and at least of one. */
export async function inTurns(entries, guesses) {
  const start = performance.now();
  const rounds = [];
  const fitsAnother = () =>
    (performance.now() - start) * (1 + 1 / rounds.length) < MS_FOR_MORE_ROUNDS;
  do rounds.push(await race(entries, rounds.at(-1) ?? guesses));
  while (rounds.length < MOST_ROUNDS && fitsAnother());
  return rounds;
}

/** How many times as fast one entry is as another, by their places in the list. */
export const speedOf = (rounds, one, other) =>
  median(rounds.map((times) => times[other] / times[one]));
