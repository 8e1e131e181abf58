import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';

/** The files of boards that are named among the words, and whose lines have a certain field. */
export function boardsIn(words, field) {
  return words
    .filter((word) => word.endsWith('.jsonl'))
    .map((path) => {
      const text = readFileSync(resolve(process.env.INIT_CWD ?? '', path), 'utf8');
      const cases = text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      return { name: basename(path), cases };
    })
    .filter(({ cases }) => field in cases[0]);
}
