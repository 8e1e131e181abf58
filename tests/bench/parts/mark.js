// A class of outputs in every style, and a class ten times as large, through the command.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { printed, STYLES } from '../../support/outputs.js';
import { root } from '../../support/processes.js';
import { atMost, inUnits, printTable, shown, unitTime } from '../measure.js';

const CLASS = 500;

export async function run(queens) {
  const u = await unitTime();
  const [styles, solutions] = [Object.keys(STYLES), [...queens.solutions(8)]];
  const cwd = mkdtempSync(join(tmpdir(), 'nqueens-'));
  const names = Array.from({ length: 10 * CLASS }, (_, student) => {
    const boards =
      student % 4 === 0 ? solutions.with(student % 92, [0, 2, 4, 6, 1, 3, 5, 7]) : solutions;
    const text = printed(styles[student % styles.length], boards);
    writeFileSync(join(cwd, `${student}`), `Student ${student}\n${text}\nFound 92 solutions\n`);
    return `${student}`;
  });
  const [few, many] = [CLASS, 10 * CLASS].map((files) => {
    const args = [join(root, 'dist/cli.js'), 'mark', '--size', '8', ...names.slice(0, files)];
    const start = performance.now();
    const { stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
    assert.match(stderr, new RegExp(`${0.75 * files} right, ${0.25 * files} wrong`));
    return performance.now() - start;
  });
  rmSync(cwd, { recursive: true });
  printTable('Marking a class at size 8', [
    ['files', 'time', 'target'],
    [`${CLASS}`, `${shown(few)} (${inUnits(few, u)})`, `U/3: ${atMost(few, u / 3)}`],
    [
      `${10 * CLASS}`,
      `${shown(many)} (${(many / few).toFixed(1)} times)`,
      `10 times: ${atMost(many, 10 * few)}`,
    ],
  ]);
}
