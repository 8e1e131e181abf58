import { expect, test } from 'vitest';
import { isUnfinished } from '../../site/widgets/game/record.ts';
import { EASY, marked, place, REGIONS, said, solve, Tab, tabAt, wait } from './play.js';

const FOUR = 'a2 b4 c1 d3';

test('the clock starts at the first move on an empty board, and stops while hidden', async () => {
  const tab = await tabAt('#/play?n=4');
  wait(9);
  place(tab.table, 'a2');
  wait(20);
  tab.table.setWatched(false);
  wait(600);
  tab.table.setWatched(true);
  wait(5);
  expect(tab.table.milliseconds).toBe(25_000);
  const { table, store } = await tab.reloaded();
  place(table, 'b4 c1 d3');
  wait(7);
  expect(said(table)).toContain('Solved in 0:25. Your first timed win on empty 4 × 4 boards.');
  expect([table.milliseconds, store.progress.value.best]).toEqual([
    25_000,
    { 'classic 4': 25_000 },
  ]);
});

test('the clock waits while the rules are read, until they are put away or a move is made', async () => {
  const { table } = await tabAt(REGIONS.link);
  const read = (isReading) => {
    table.isReading.value = isReading;
    table.saveTime();
  };
  for (const stop of [() => read(false), () => place(table, 'a1', 'cross')]) {
    read(true);
    wait(60);
    stop();
    wait(5);
  }
  expect(table.milliseconds).toBe(10_000);
});

const SHORTCUTS = [
  ['in 0:00, with hints', ({ coach }) => coach.nextHint()],
  ['in 0:00, with a check', ({ coach }) => coach.check()],
  ['you saw the solution', ({ coach }) => coach.showSolution()],
  ['you watched the computer finish it', (table) => table.unrank('watch')],
  ['you sent the board to another view', (table) => table.unrank('sent')],
  [
    'the timer was off',
    (table) => {
      table.settings.timer.value = 'off';
      table.setWatched(true);
    },
  ],
];

for (const address of ['n=4', 'mode=puzzle&n=6', 'mode=puzzle&rules=regions&n=6']) {
  test.each(SHORTCUTS)(
    `at ${address}, there is no best time if the win says “%s”`,
    async (reason, shortcut) => {
      const tab = await tabAt(`#/play?${address}`);
      await shortcut(tab.table);
      solve(tab.table);
      expect(said(tab.table)).toContain(`${reason}.`);
      expect(said((await tab.reloaded()).table)).toContain(reason);
      expect(tab.progress.best).toEqual({});
    },
  );
}

test('a puzzle can be thought through without a move, so the timer must stay on', async () => {
  const tab = await tabAt('#/play?mode=daily');
  expect(tab.game.forfeits).toEqual([]);
  tab.settings.timer.value = 'off';
  tab.table.setWatched(true);
  expect(tab.game.forfeits).toEqual(['timer']);
});

test('a board from a link, or a puzzle played again, sets no best time', async () => {
  const tab = await tabAt(EASY.link);
  solve(tab.table);
  expect(said(tab.table)).toContain('as the board came from elsewhere. A medium puzzle asks');
  await tab.goto('#/play?mode=puzzle&rules=regions&n=6');
  wait(50);
  solve(tab.table);
  tab.table.restart();
  solve(tab.table);
  expect(said(tab.table)).toContain('Solved again. Your first win took 0:50');
  expect(tab.progress.best).toEqual({ 'regions easy 6': 50_000 });
});

test('each game has its own best times', async () => {
  const tab = new Tab();
  for (const [rules, seconds] of [
    ['classic', 10],
    ['regions', 30],
    ['regions', 20],
    ['regions', 40],
  ]) {
    await tab.open({ mode: 'puzzle', rules, size: 7, grade: 'easy' });
    wait(seconds);
    solve(tab.table);
  }
  expect(said(tab.table)).toContain('Solved in 0:40. ');
  expect(tab.progress.best).toEqual({ 'easy 7': 10_000, 'regions easy 7': 20_000 });
});

test.each([EASY.link, REGIONS.link])('two visible windows keep one clock at %s', async (link) => {
  const one = await tabAt(link);
  wait(30);
  one.table.saveTime();
  const other = await tabAt(link, one.entries);
  for (const [mover, watcher] of [
    [one, other],
    [other, one],
    [one, other],
  ]) {
    wait(10);
    place(mover.table, 'e4', 'cross');
    watcher.follow();
  }
  wait(10);
  expect([one.table.milliseconds, other.table.milliseconds]).toEqual([70_000, 70_000]);
  solve(other.table);
  wait(10);
  one.table.setWatched(false);
  expect(one.game.milliseconds).toBe(70_000);
});

test('an empty board that is played on after a win is kept', async () => {
  const tab = await tabAt('#/play?n=4');
  place(tab.table, `${FOUR} a2`);
  expect(isUnfinished(tab.game)).toBe(true);
  for (let puzzles = 0; puzzles < 62; puzzles++) {
    await tab.open({ mode: 'puzzle', rules: 'classic', size: 8, isNew: true });
  }
  expect(tab.progress.games).toHaveLength(62);
  const { table } = await tab.reloaded('#/play?n=4');
  expect(marked(table)).toBe('b4 c1 d3');
  place(table, 'a2');
  expect(said(table)).toContain('as you played on from a solution');
  table.undo();
  table.restart();
  place(table, FOUR);
  expect(said(table)).toContain('Solved in 0:00');
});

test('solutions are collected by pattern', async () => {
  // 15863724 is the first of the 92 in column order, and 84136275, its mirror, the last.
  const { table } = await tabAt('#/play?n=8');
  const collection = 'Turns and mirrors aside, they make 12 patterns, and you have found';
  for (const [queens, words] of [
    ['a1 b5 c8 d6 e3 f7 g2 h4', `solution 1 of 92. ${collection} 1.`],
    ['a8 b4 c1 d3 e6 f2 g7 h5', `solution 92 of 92. ${collection} 1.`],
    ['a1 b6 c8 d3 e7 f4 g2 h5', `solution 2 of 92. ${collection} 2.`],
  ]) {
    place(table, queens);
    expect(said(table)).toContain(words);
    table.restart();
  }
});
