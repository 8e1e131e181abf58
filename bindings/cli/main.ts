#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { QueensError, type QueensErrorCode } from '../module/errors.ts';
import { load } from '../module/node.ts';
import { type Command, type CommandName, readArguments } from './arguments.ts';
import { check } from './check.ts';
import { count, heat } from './count.ts';
import { HELP } from './help.ts';
import { mark } from './mark.ts';
import { merge } from './merge.ts';
import { EXIT, Failure, print, tell } from './output.ts';
import { dimacs, list, solve } from './positions.ts';
import { grade, hint, puzzle } from './puzzles.ts';
import { steps } from './steps.ts';

const COMMANDS: Record<CommandName, Command> = {
  solve,
  list,
  check,
  mark,
  count,
  merge,
  puzzle,
  grade,
  hint,
  heat,
  dimacs,
  steps,
};

function version(): string {
  return JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version;
}

async function run(words: string[]): Promise<number> {
  if (words.length === 0) {
    HELP.split('\n').forEach(tell);
    return EXIT.badInput;
  }
  const request = readArguments(words);
  if (typeof request !== 'string') return COMMANDS[request.name](await load(), request);
  await print(request === 'help' ? HELP : version());
  return EXIT.done;
}

const STATUS: Partial<Record<QueensErrorCode, number>> = {
  'gave-up': EXIT.gaveUp,
  unsupported: EXIT.failed,
};

/** Gives the exit status. Node's own for a crash is 1, which would say that there is no solution. */
function report(error: unknown, asJson: boolean): number {
  if (!(error instanceof QueensError || error instanceof Failure)) {
    inspect(error).split('\n').forEach(tell);
    return EXIT.failed;
  }
  const code = error instanceof QueensError ? error.code : 'failed';
  const { message } = error;
  tell(asJson ? JSON.stringify({ error: code, message }) : `nqueens: ${message}`);
  return code === 'failed' ? EXIT.failed : (STATUS[code] ?? EXIT.badInput);
}

const words = process.argv.slice(2);
try {
  process.exitCode = await run(words);
} catch (error) {
  process.exitCode = report(error, words.includes('--json'));
}
