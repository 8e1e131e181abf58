#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { QueensError } from '../errors.ts';
import { load } from '../node.ts';
import { type Command, type CommandName, readArguments } from './arguments.ts';
import { check } from './check.ts';
import { count } from './count.ts';
import { HELP } from './help.ts';
import { EXIT, print, tell } from './output.ts';
import { list, puzzle, solve } from './positions.ts';

const COMMANDS: Record<CommandName, Command> = { solve, list, check, count, puzzle };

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

const words = process.argv.slice(2);
try {
  process.exitCode = await run(words);
} catch (error) {
  // Node's own status for a crash is 1, which here would say that there is no solution.
  const isRefusal = error instanceof QueensError;
  if (!isRefusal) console.error(error);
  else if (words.includes('--json'))
    tell(JSON.stringify({ error: error.code, message: error.message }));
  else tell(`nqueens: ${error.message}`);
  process.exitCode = !isRefusal
    ? EXIT.failed
    : error.code === 'gave-up'
      ? EXIT.gaveUp
      : EXIT.badInput;
}
