import { expect, test } from 'vitest';
import { runTask } from '../../scripts/runner.ts';
import { run } from '../../scripts/shell.ts';

const node = (script) => run(process.execPath, ['--eval', script]);

test('a task comes after what it needs, each is done once, and only the goal gets the words', async () => {
  const done = [];
  const task = (name, more) => ({
    ...more,
    run: async (args) => done.push([name, ...args].join(' ')),
  });
  const tasks = {
    base: task('base'),
    left: task('left', { needs: ['base'] }),
    right: task('right', { needs: ['base'] }),
    goal: task('goal', { needs: ['left'], alongside: ['right'] }),
  };
  await runTask(tasks, 'goal', ['word']);
  expect([done[0], done.slice(1, 3).sort(), ...done.slice(3)]).toEqual([
    'base',
    ['left', 'right'],
    'goal word',
  ]);
});

// Last, as nothing can be run in this process after a failure.
test('what runs alongside gives way, and its failure ends the rest', async () => {
  let endless;
  const tasks = {
    endless: {
      run() {
        endless = node('setInterval(() => {}, 1000)');
        return endless;
      },
    },
    failing: { run: () => node('process.exit(os.getPriority())') },
    goal: { needs: ['endless'], alongside: ['failing'] },
  };
  await expect(runTask(tasks, 'goal', [])).rejects.toThrow('failed (19)');
  await expect(endless).rejects.toThrow('aborted');
});
