// `npm run bench` runs every part; `npm run bench -- search` runs one. Other words go to the parts.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { load } from 'nqueens-wasm';

const PARTS = readdirSync(new URL('parts', import.meta.url)).map((file) => file.replace('.js', ''));

const words = process.argv.slice(2);
const chosen = PARTS.filter((part) => words.includes(part));
const rest = words.filter((word) => !PARTS.includes(word));

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const part of chosen.length > 0 ? chosen : PARTS) {
  await (await import(`./parts/${part}.js`)).run(await load(), rest);
}
