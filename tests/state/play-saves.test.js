import { describe, expect, test } from 'vitest';
import { collectionOf } from '../../site/play/collection.ts';
import { exported, imported } from '../../site/saved/backup.ts';
import { streakOn } from '../../site/saved/games/progress.ts';
import { fixture } from '../support/reference.js';
import {
  EASY,
  engine,
  marked,
  place,
  REGIONS,
  said,
  setTime,
  solve,
  Tab,
  tabAt,
  wait,
} from './play.js';

const V1 = fixture('play-progress-v1.json');
const V2 = fixture('play-progress-v2.json');

const holding = (text, key = 'play') => new Map([[key, text]]);
const backupOf = (tab) => exported(tab.stores, tab.table);
const restore = (tab, text) => imported(tab.stores, new File([text], 'mine.json'), tab.table);

test('progress of version 1 opens whole, and is exported as it was', async () => {
  setTime('2031-03-10T12:00');
  const tab = await tabAt('#/play', holding(JSON.stringify(V1)));
  const { table, progress } = tab;
  expect([marked(table), marked(table, 'crosses'), table.milliseconds]).toEqual([
    'a7',
    'f3 g3',
    754_000,
  ]);
  expect(streakOn(progress, 'classic', '2031-03-10')).toBe(2);
  expect(collectionOf(engine, 8, progress.found[8]).finds).toHaveLength(2);
  expect(backupOf(tab)).toBe(JSON.stringify(V1));
  expect(tab.entries).toEqual(holding(JSON.stringify(V1)));
  expect(marked(await tab.goto('#/play?n=16&q=p16'))).toBe('a2');
});

test('a file of version 2 opens whole, and outlasts a reload', async () => {
  const first = await tabAt('#/play?n=8');
  await restore(first, JSON.stringify(V2));
  const tab = await first.reloaded('#/play?mode=daily&rules=regions');
  expect([marked(tab.table), marked(tab.table, 'crosses')]).toEqual(['b6', 'a5 a6']);
  expect(streakOn(tab.progress, 'regions', '2031-03-09')).toBe(2);
  const file = JSON.parse(backupOf(tab));
  expect(file).toEqual({ ...V2, games: file.games, days: file.days });
  expect(new Set(file.games)).toEqual(new Set(V2.games));
  expect(new Set(file.days)).toEqual(new Set(V2.days));
});

test('a tab of 1.0.0 finds only what it can read, and its moves lose nothing', async () => {
  const tab = await tabAt('#/play?mode=daily&rules=regions', holding(JSON.stringify(V1)));
  solve(tab.table);
  place(await tab.goto('#/play?n=7&rules=torus'), 'a1');
  expect(JSON.parse(tab.entries.get('play'))).toEqual(V1);

  // 1.0.0 writes its one entry whole.
  const games = V1.games.with(1, { ...V1.games[1], moves: ['Qd4', 'Qe6'], done: 2 });
  tab.entries.set('play', JSON.stringify({ ...V1, games }));
  place(tab.table, 'b3');
  const later = await tab.reloaded('#/play');
  expect(marked(later.table)).toBe('a1 b3');
  expect(marked(await later.goto('#/play?n=8'))).toBe('d4 e6');
  expect(later.progress.days).toContain('regions 2031-03-09');
});

test.each(['#/play?n=8', REGIONS.link])(
  'two tabs share %s, and keep their other games',
  async (link) => {
    const tab = await tabAt(link);
    const other = await tabAt(link, tab.entries);
    place(tab.table, 'a1');
    place(other.table, 'c4');
    tab.follow();
    expect(marked(tab.table)).toBe('a1 c4');

    place(await other.goto('#/play?n=4'), 'a2 b4 c1 d3');
    place(tab.table, 'e5');
    const later = await tab.reloaded();
    expect([marked(later.table), later.progress.found]).toEqual(['a1 c4 e5', { 4: [1] }]);
  },
);

describe('stored data that cannot be read', () => {
  const partly = { ...V1, games: [{ ...V1.games[0], moves: ['Qz9'] }, V1.games[1]] };
  const misshapen = { ...V2, games: [{ ...V2.games[0], regions: 'AAB.ACB.CCB' }] };

  test.each([
    ['cut short', 'play', JSON.stringify(V1).slice(0, 200), 'damaged', 'a1'],
    ['partly damaged', 'play', JSON.stringify(partly), 'damaged', 'a1 d4'],
    ['from a newer release', 'play', JSON.stringify({ ...V1, version: 3 }), 'newer version', 'a1'],
    ['with damaged regions', 'play-other', JSON.stringify(misshapen), 'damaged', 'a1'],
  ])('is reported and never overwritten: %s', async (_, key, text, words, queens) => {
    const tab = await tabAt('#/play?n=8', holding(text, key));
    expect(tab.reports).toEqual([expect.stringContaining(words)]);
    place(tab.table, 'a1');
    await tab.goto(REGIONS.link);
    const later = await tab.reloaded('#/play?n=8');
    expect(marked(later.table)).toBe(queens);
    expect([later.entries.get(key), ...later.store.keptAside.value]).toEqual([text, text]);
  });
});

test('with storage full, a game can be won, and is saved once there is room', async () => {
  const tab = new Tab();
  tab.isFull = true;
  solve(await tab.goto(EASY.link));
  expect(said(tab.table)).toMatch(/^Solved/);
  tab.isFull = false;
  await tab.goto(REGIONS.link);
  expect(marked((await tab.reloaded(EASY.link)).table)).toBe(EASY.rest);
});

test('a bad file changes nothing, and a good one is reported truly', async () => {
  const tab = await tabAt('#/play?n=8');
  place(tab.table, 'a1 b3');
  const before = new Map(tab.entries);
  for (const [text, words] of [
    ['{"games": [', 'not a progress file'],
    [JSON.stringify({ ...V1, version: 3 }), 'newer version'],
    [' '.repeat(20_000_001), 'over 20 MB'],
  ]) {
    expect(await restore(tab, text)).toContain(words);
    expect(tab.entries).toEqual(before);
  }
  const edited = `\uFEFF${JSON.stringify(V1, null, 2).replaceAll('\n', '\r\n')}`;
  expect(await restore(tab, edited)).toBe(
    'Added 3 games, 2 best times, 3 solved days and 3 collected solutions from mine.json. ' +
      'Kept 1 game that had got as far or further here.',
  );
  expect([marked(tab.table), tab.progress.best['classic 8']]).toEqual(['a1 b3', 83_000]);
  expect(await restore(tab, edited)).toMatch(/^There is nothing new in mine.json. Kept 4 games/);
});

describe.each(['#/play?n=6', REGIONS.link])('an import at %s', (link) => {
  async function tabWith(queens, seconds = 0) {
    const tab = await tabAt(link);
    place(tab.table, queens);
    wait(seconds);
    return tab;
  }

  test('keeps a newer game, whichever way it has gone since the backup', async () => {
    const tab = await tabWith('a1 b6');
    const older = backupOf(tab);
    tab.table.undo();
    place(tab.table, 'c3 d5');
    expect(await restore(tab, older)).toContain('nothing new');
    expect(marked(tab.table)).toBe('a1 c3 d5');
  });

  test('takes a further game, and Undo brings back the one that was here', async () => {
    const further = backupOf(await tabWith('a1 b6 c3'));
    const tab = await tabWith('f4');
    expect(await restore(tab, further)).toBe('Took 1 game that had got further in mine.json.');
    expect(marked(tab.table)).toBe('a1 b6 c3');
    tab.table.undo();
    expect(await restore(tab, further)).toContain('nothing new');
    expect(marked(tab.table)).toBe('f4');
  });

  test('has the time since the last move, and the clock runs on from there', async () => {
    const backup = backupOf(await tabWith('a1', 90));
    const tab = await tabAt(link);
    await restore(tab, backup);
    wait(5);
    expect(tab.table.milliseconds).toBe(95_000);
  });

  test('stops the clock if the game is won', async () => {
    const winner = await tabAt(link);
    winner.table.press('a6', 'x');
    wait(40);
    solve(winner.table);
    const tab = await tabWith('a1', 100);
    await restore(tab, backupOf(winner));
    wait(5);
    expect([tab.table.isSolved.value, tab.table.milliseconds]).toEqual([true, 40_000]);
  });
});
