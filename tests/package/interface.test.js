import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as exported from 'nqueens-wasm';
import * as game from 'nqueens-wasm/game';
import * as words from 'nqueens-wasm/words';
import { expect, test } from 'vitest';
import { root } from '../support/processes.js';

/** The code of a folder's files, without comments and imports. */
function codeIn(folder) {
  const files = readdirSync(join(root, folder), { recursive: true }).filter((path) =>
    path.includes('.'),
  );
  return files.sort().map((path) => {
    const code = readFileSync(join(root, folder, path), 'utf8')
      .replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '')
      .replace(/^(import |#).*/gm, '')
      .replace(/\s+$/gm, '');
    return `# ${path}\n${code.trim()}\n`;
  });
}

// After a change that is meant, and breaks no program: npm test -- package interface --update
test('the public interface is the one on record', async () => {
  const names = [exported, await exported.load(), words, game].map((object) =>
    Object.keys(object).sort().join(' '),
  );
  const text = [
    `# exports, what load gives, and the exports of words and game\n${names.join('\n')}\n`,
    ...codeIn('dist/types'),
    ...codeIn('cpp/include'),
  ];
  await expect(text.join('\n')).toMatchFileSnapshot('interface.txt');
});
