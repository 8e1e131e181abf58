import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI } from '../cli/command.js';
import { outputOf, root, scratchFolder } from '../support/processes.js';
import { totalOf } from '../support/reference.js';
import { PROGRAM } from './program.js';

const manual = readFileSync(join(root, 'docs/command-line.md'), 'utf8');

/** The shell code under a heading, for 5 shards of size 13. */
function recipesUnder(heading) {
  const [section] = manual.match(new RegExp(`### ${heading}\n.*?(?=\n##+ |$)`, 's'));
  return Array.from(section.matchAll(/```sh\n(.*?)```/gs), ([, code]) =>
    code.replace(/^N=\d+ K=\d+$/m, 'N=13 K=5').replace(/\b24-/, '13-'),
  );
}

/** Gives a shell, in a folder of its own, that has both programs. */
function shell() {
  const cwd = scratchFolder();
  const script = `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`;
  writeFileSync(join(cwd, 'nqueens'), script, { mode: 0o755 });
  const folders = [cwd, dirname(PROGRAM), process.env.PATH, dirname(process.env.GNU_PARALLEL)];
  const env = { ...process.env, PATH: folders.join(delimiter), PARALLEL_HOME: cwd };
  return (code, more) => outputOf('sh', ['-ec', code], { cwd, env: { ...env, ...more } });
}

test('the manual’s recipe for GNU Parallel gives the published count', () => {
  const [recipe] = recipesUnder('GNU Parallel');
  expect(shell()(recipe)).toBe(String(totalOf(13)));
});

test('so does its recipe for Slurm, with a task that runs twice', () => {
  const [task, sum] = recipesUnder('Slurm');
  const run = shell();
  for (const index of [3, 0, 1, 3, 4, 2]) {
    run(task, { SLURM_ARRAY_TASK_ID: `${index}`, SLURM_CPUS_PER_TASK: '2' });
  }
  expect(run(sum)).toBe(String(totalOf(13)));
});
