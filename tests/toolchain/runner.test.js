import { rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Runner, runSuites } from '../../scripts/runner.ts';
import { run } from '../../scripts/shell.ts';
import { filesIn, unlessDone } from '../../scripts/tasks/freshness.ts';
import { withIncludes } from '../../scripts/tasks/lint.ts';
import { root, scratchFolder } from '../support/processes.js';

const node = (script) => run(process.execPath, ['--eval', script]);

test('a task comes after what it needs, each is done once, and only the goal gets the words', async () => {
  const done = [];
  const task = (name, ...needs) => ({
    needs,
    run: async (args) => done.push([name, ...args].join(' ')),
  });
  const runner = new Runner({
    base: task('base'),
    left: task('left', 'base'),
    right: task('right', 'base'),
    goal: task('goal', 'left', 'right'),
  });
  await runner.perform('goal', ['word']);
  expect(done).toEqual(['base', 'left', 'right', 'goal word']);
});

test('every suite runs and is in the summary, and a patient one gives way', async () => {
  const { summary, hasPassed } = await runSuites(
    { broken: { run: () => node('process.exit(7)') } },
    {
      unbuilt: { needs: ['broken'], run: () => node('') },
      patient: { isPatient: true, run: () => node('process.exit(os.getPriority())') },
      sound: { run: () => node('') },
    },
    [],
  );
  expect(hasPassed).toBe(false);
  expect(summary.split('\n')).toEqual([
    expect.stringMatching(/unbuilt +FAILED .*\(7\)/),
    expect.stringMatching(/patient +FAILED .*\(19\)/),
    expect.stringMatching(/sound +passed +\d+ s/),
    '',
    expect.stringMatching(/^1 of 3 suites passed/),
  ]);
});

test('work is done again only if an input, a setting or an output has changed, or it failed', async () => {
  const folder = scratchFolder();
  const [input, output] = ['in', 'out'].map((name) => join(folder, name));
  const name = `trial-${process.pid}`;
  onTestFinished(() => rmSync(join(root, 'build/done', name)));
  async function isDoneAgain(settings, work = () => writeFileSync(output, 'made')) {
    let isDone = false;
    const [inputs, outputs] = [[relative(root, input)], () => filesIn(relative(root, output))];
    await unlessDone({ name, inputs, settings, outputs }, async () => {
      work();
      isDone = true;
    });
    return isDone;
  }
  writeFileSync(input, 'one');
  expect([await isDoneAgain(), await isDoneAgain()]).toEqual([true, false]);
  writeFileSync(input, 'two');
  await expect(isDoneAgain(undefined, () => expect.unreachable())).rejects.toThrow();
  expect([await isDoneAgain(), await isDoneAgain()]).toEqual([true, false]);
  rmSync(output);
  expect([await isDoneAgain(), await isDoneAgain('-O3')]).toEqual([true, true]);
});

test('clang-tidy follows a file into its own headers, generated ones too, and no others', () => {
  const reached = withIncludes('cpp/search/trace.cpp');
  expect(reached).toEqual(
    expect.arrayContaining([
      'cpp/include/nqueens/board.hpp',
      'cpp/search/algorithms/annealing.hpp',
    ]),
  );
  expect(reached).not.toContain('cpp/count/job.hpp');
});
