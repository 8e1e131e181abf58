import { BUILDS } from './builds.ts';
import { Runner, runSuites, type Suite } from './runner.ts';
import { announce, TaskError } from './shell.ts';
import { OCCASIONAL, QUICK, REST } from './suites.ts';

/** The suites that the first word after `--` names. The other words go to them. */
function suitesCalled(word: string): Record<string, Suite> {
  const all: Record<string, Suite> = { ...QUICK, ...REST, ...OCCASIONAL };
  if (word === 'rest') return REST;
  if (all[word]) return { [word]: all[word] };
  throw new TaskError(`No suite is called ${word}. Try ${Object.keys(all).join(', ')} or rest.`);
}

async function test(usual: Record<string, Suite>, [word, ...args]: string[]): Promise<void> {
  const { summary, hasPassed } = await runSuites(BUILDS, word ? suitesCalled(word) : usual, args);
  announce('Summary');
  console.log(summary);
  if (!hasPassed) process.exitCode = 1;
}

async function build(name: string, args: string[]): Promise<void> {
  const runner = new Runner(BUILDS);
  await runner.prepare([name]);
  await runner.perform(name, args);
}

const [name = '', ...args] = process.argv.slice(2);
try {
  if (name === 'test') await test(QUICK, args);
  else if (name === 'test:all') await test({ ...QUICK, ...REST }, args);
  else await build(name, args);
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
