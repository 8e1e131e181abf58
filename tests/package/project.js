import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { outputOf } from '../support/processes.js';

/** A user's project, outside the checkout, that has installed the packed tarball. */
export function userProject() {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'nqueens-user-')));
  afterAll(() => rmSync(cwd, { recursive: true, force: true }));
  outputOf('npm', ['pack', '--ignore-scripts', '--pack-destination', cwd]);
  const tarball = join(cwd, readdirSync(cwd)[0]);

  function write(path, text) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  write('package.json', '{"type": "module"}');
  outputOf('npm', ['install', '--offline', tarball], { cwd });
  return { cwd, tarball, write };
}

/**
 * Declares `report`, which gives "14772512 on workers". A count that fell back to the calling thread
 * would give the number too, so this listens for the workers' own messages.
 */
export const reportSource = (holder, listen) => `
  async function report(load) {
    let heard = 0;
    const holder = ${holder};
    holder.Worker = class extends holder.Worker {
      constructor(...args) { super(...args); this.${listen}('message', () => heard++); }
    };
    ${listen === 'on' ? "require('node:module').syncBuiltinESMExports();" : ''}
    const queens = await load();
    // A bundler's minifier rewrites the glue, so each kind of value is sent across.
    const puzzle = await queens.generate({ seed: 1 });
    const { square } = queens.hint(puzzle);
    if ((await queens.solve(puzzle))[square.row] !== square.col) return 'a wrong hint';
    if (queens.steps(8).seek(Infinity).counts.place !== 113) return 'a wrong search';
    const count = await queens.count(16, { workers: 2 });
    return count + (heard > 0 ? ' on workers' : ' on the calling thread');
  }`;

export const REPORT = '14772512 on workers';
