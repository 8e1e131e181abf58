import { expect, test } from 'vitest';
import { SPARE_GAMES } from '../../site/saved/games/progress.ts';
import { dailyPlay } from '../support/years.js';
import {
  backupOf,
  EASY,
  engine,
  marked,
  place,
  restore,
  said,
  solve,
  Tab,
  tabAt,
  wait,
} from './play.js';

const DAILY = '#/play?mode=daily&rules=regions';

async function pressNew(tab, times, play = () => {}) {
  for (let pressed = 0; pressed < times; pressed++) {
    play(await tab.open({ mode: 'puzzle', rules: 'classic', size: 10, isNew: true }));
  }
}

test('a result has the date, the game, the size, the grade, the time and all the help', async () => {
  const tab = await tabAt(DAILY);
  tab.table.coach.check();
  tab.table.coach.nextHint();
  wait(75);
  solve(tab.table);
  expect((await tab.reloaded()).progress.results).toEqual([
    {
      mode: 'daily',
      rules: 'regions',
      size: 9,
      grade: 'hard',
      date: '2031-03-09',
      solvedAt: '2031-03-09T12:01:15',
      milliseconds: 75_000,
      forfeits: ['check', 'hint'],
      board: expect.any(String),
    },
  ]);
});

test('each attempt has one result, whatever is undone', async () => {
  const { table, store } = await tabAt('#/play?n=4');
  for (const _ of [1, 2]) {
    solve(table);
    table.undo();
    table.redo();
    table.restart();
    table.undo();
    table.restart();
    wait(1);
  }
  expect(store.progress.value.results).toHaveLength(2);
});

test('only the moves of old finished practice puzzles ever go', async () => {
  const tab = await tabAt(DAILY);
  wait(40);
  solve(tab.table);
  const kept = [tab.game];
  for (const [address, play] of [
    ['#/play?mode=daily', () => {}],
    [EASY.link, solve],
    ['#/play?n=5', solve],
    ['#/play?n=7&rules=torus', () => {}],
    [
      '#/play?mode=puzzle&n=7',
      (table) => place(table, 'a1', 'cross') ?? place(table, 'b1', 'cross'),
    ],
    ['#/play?mode=puzzle&n=8', (table) => table.coach.nextHint()],
  ]) {
    play(await tab.goto(address));
    kept.push(tab.game);
  }
  await pressNew(tab, SPARE_GAMES + 10, solve);
  await pressNew(tab, SPARE_GAMES + 10);

  const later = await tab.reloaded(DAILY);
  expect(said(later.table)).toContain('Solved in 0:40. Your first timed win');
  const { games, results } = later.progress;
  expect(games).toEqual(expect.arrayContaining(kept));
  expect(games.filter(({ mode, hasWon }) => mode === 'puzzle' && hasWon)).toHaveLength(SPARE_GAMES);
  expect(games).toHaveLength(kept.length + 2 * SPARE_GAMES);
  expect(results).toHaveLength(3 + SPARE_GAMES + 10);
});

test('a puzzle whose moves have gone sets no best time when it comes up again', async () => {
  const tab = await tabAt('#/play?mode=puzzle&n=7');
  const fresh = tab.game;
  wait(50);
  solve(tab.table);
  const watcher = await tabAt(tab.address, tab.entries);
  await pressNew(tab, SPARE_GAMES + 2, solve);
  watcher.follow();
  expect(watcher.table.isSolved.value).toBe(true);

  solve(await tab.open({ mode: 'saved', game: fresh }));
  expect(said(tab.table)).toContain('Solved again. Your first win took 0:50');
  expect(tab.progress.best['easy 7']).toBe(50_000);
});

test('ten years of both daily puzzles fit the storage, and a move writes no more than at first', async () => {
  const writtenByMove = (tab) => {
    const before = new Map(tab.entries);
    place(tab.table, 'a1');
    return [...tab.entries].flatMap(([key, text]) => (before.get(key) === text ? [] : text.length));
  };
  const tab = await tabAt('#/play?n=4');
  await restore(tab, JSON.stringify(dailyPlay(engine, 3653, '2031-03-08')));
  // As if this release had recorded them.
  tab.store.update(({ games, results, ...rest }) => ({
    ...rest,
    games: games.map((game) => ({ ...game, playedAt: Date.now() })),
    results: results.map((result) => ({ ...result, solvedAt: `${result.date}T12:00:00` })),
  }));

  const later = await tab.reloaded(DAILY);
  expect(later.store.streak('regions').length).toBe(3653);
  expect(later.progress.results).toHaveLength(2 * 3653);
  // Browsers allow 5 MiB, and Code and practice need room too.
  expect([...later.entries.values()].join('').length).toBeLessThan(3.5 * 2 ** 20);
  expect(writtenByMove(later)).toEqual(writtenByMove(await tabAt(DAILY)));
  expect(marked((await later.reloaded()).table)).toBe('a1');

  const elsewhere = new Tab();
  await elsewhere.goto('#/play?n=4');
  expect(await restore(elsewhere, backupOf(later))).toContain('7,307 games and 7,306 results');
});
