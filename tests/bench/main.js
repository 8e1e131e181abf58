// `npm run bench` runs every part; `npm run bench -- search` runs one. Other words go to the parts.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { load } from 'nqueens-wasm';
import { Fault } from './measure.js';

const PARTS = readdirSync(new URL('parts', import.meta.url)).map((file) => file.replace('.js', ''));
const OPTIONS = { against: { type: 'string', multiple: true }, sizes: { type: 'string' } };

try {
  const { positionals: words, values } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const chosen = PARTS.filter((part) => words.includes(part));
  const rest = words.filter((word) => !PARTS.includes(word));

  console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`);
  for (const part of chosen.length > 0 ? chosen : PARTS) {
    await (await import(`./parts/${part}.js`)).run(await load(), rest, values);
  }
} catch (error) {
  if (!(error instanceof Fault || error.code?.startsWith('ERR_PARSE_ARGS'))) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
