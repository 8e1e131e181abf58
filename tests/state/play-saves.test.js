import { describe, expect, test } from 'vitest';
import { collectionOf } from '../../site/play/collection.ts';
import { dayKey } from '../../site/saved/games/daily.ts';
import { puzzleIn } from '../../site/saved/games/results.ts';
import { fixture } from '../support/reference.js';
import {
  backupOf,
  EASY,
  engine,
  marked,
  place,
  REGIONS,
  restore,
  said,
  setTime,
  solve,
  Tab,
  tabAt,
} from './play.js';

const [V1, V2, V3] = [1, 2, 3].map((version) => fixture(`play-progress-v${version}.json`));

const holding = (text, key = 'play') => new Map([[key, text]]);

/** A game of version 1 or 2, as it is now. */
const upgraded = ({ isRanked, forfeit = 'unknown', ...game }) => ({
  ...game,
  forfeits: isRanked ? [] : [forfeit],
});

/** As 1.1.0 stored it. */
function parted(file, latest) {
  const part = (isClassic) => {
    const has = (key) => key.startsWith('regions') !== isClassic;
    return JSON.stringify({
      ...file,
      version: isClassic ? 1 : 2,
      games: file.games.filter((game) => !(game.rules || game.regions) === isClassic),
      best: Object.fromEntries(Object.entries(file.best).filter(([key]) => has(key))),
      days: file.days.filter(has),
      found: isClassic ? file.found : {},
    });
  };
  return new Map(
    Object.entries({ play: part(true), 'play-other': part(false), 'play-latest': latest }),
  );
}

test('what 1.0.0 stored opens whole, and moves to one key', async () => {
  setTime('2031-03-10T12:00');
  const first = await tabAt('#/play', holding(JSON.stringify(V1)));
  expect([...first.entries.keys()].filter((key) => key !== 'progress-journal')).toEqual([
    'progress',
  ]);
  const tab = await first.reloaded('#/play');
  const { table, progress } = tab;
  expect([marked(table), marked(table, 'crosses'), table.milliseconds]).toEqual([
    'a7',
    'f3 g3',
    754_000,
  ]);
  expect(progress).toMatchObject({ games: V1.games.map(upgraded), best: V1.best, found: V1.found });
  const daily = { mode: 'daily', rules: 'classic' };
  expect(progress.results).toEqual([
    {
      ...daily,
      date: '2031-03-09',
      size: 10,
      grade: 'hard',
      milliseconds: 3_725_000,
      forfeits: [],
      board: expect.any(String),
    },
    { ...daily, date: '2031-03-06', size: 9, grade: 'medium' },
    { ...daily, date: '2031-03-08', size: 8, grade: 'hard' },
  ]);
  expect(tab.store.streak('classic').length).toBe(2);
  expect(collectionOf(engine, 8, progress.found[8]).finds).toHaveLength(2);
  expect(marked(await tab.goto('#/play?n=16&q=p16'))).toBe('a2');
});

test.each([
  ['stored', () => tabAt('#/play', parted(V2, 'other'))],
  [
    'exported',
    async () => {
      const tab = await tabAt('#/play?mode=daily&rules=regions');
      await restore(tab, JSON.stringify(V2));
      return tab;
    },
  ],
])('what 1.1.0 %s opens whole, and outlasts a reload', async (_, opening) => {
  const tab = await (await opening()).reloaded('#/play');
  expect([marked(tab.table), marked(tab.table, 'crosses')]).toEqual(['b6', 'a5 a6']);
  expect(tab.progress).toMatchObject({ games: V2.games.map(upgraded), best: V2.best });
  const days = ['classic', 'regions'].flatMap((rules) =>
    [...tab.store.streak(rules).counted].map((date) => dayKey(rules, date)),
  );
  expect(days.sort()).toEqual(V2.days.toSorted());
  expect([...tab.entries.keys()].filter((key) => key.startsWith('play'))).toEqual([]);
});

test('a day whose game 1.1.0 had dropped stays solved, and sets no best time again', async () => {
  const tab = await tabAt('#/play?mode=daily', parted(V2, 'classic'));
  solve(tab.table);
  expect(said(tab.table)).toContain('as you had solved it before. Your streak is 1 day.');
  expect(tab.progress.best).toEqual(V2.best);
});

test('a file of version 3 opens whole, and is exported as it was', async () => {
  setTime('2031-03-10T12:00');
  const tab = await tabAt('#/play', holding(JSON.stringify(V3), 'progress'));
  expect([marked(tab.table), tab.game.others[0].moves]).toEqual(['a1 c3', ['Qa1', 'Qb3']]);
  expect(tab.store.streak('regions').length).toBe(1);
  expect(tab.progress.results[0]).toMatchObject({ milliseconds: 75_000, forfeits: ['hint'] });
  expect(JSON.parse(backupOf(tab))).toMatchObject(V3);
  // The fingerprints of boards are part of the format.
  const won = tab.progress.games.find(({ date }) => date === '2031-03-09');
  expect(puzzleIn(won).board).toBe(tab.progress.results[0].board);
});

test("a daily puzzle that was saved keeps its own board, though the day's has changed", async () => {
  setTime('2031-03-10T12:00');
  const address = '#/play?mode=daily&rules=regions&date=2031-03-09';
  const tab = await tabAt(address, holding(JSON.stringify(V3), 'progress'));
  expect(tab.game.regions).not.toBe((await tabAt(address)).game.regions);
  expect(said(tab.table)).toMatch(/^Solved in 1:15, with hints.*streak is 1 day/);
});

test('what is written under an old key later on is taken in too', async () => {
  const tab = await tabAt('#/play?mode=daily&rules=regions', holding(JSON.stringify(V1)));
  solve(tab.table);
  const games = V1.games.with(1, { ...V1.games[1], moves: ['Qd4', 'Qe6'], done: 2 });
  tab.entries.set('play', JSON.stringify({ ...V1, games }));
  const later = await tab.reloaded('#/play?n=8');
  expect([marked(later.table), later.progress.results.length]).toEqual(['d4 e6', 4]);
});

test('the old keys stay until the new one is written', async () => {
  const tab = new Tab(parted(V2, 'other'));
  tab.isFull = true;
  expect(marked(await tab.goto('#/play'))).toBe('b6');
  expect(tab.entries).toEqual(parted(V2, 'other'));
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
  const short = { ...V3, games: [...V3.games, ['daily']] };
  const misshapen = { ...V2, games: [{ ...V2.games[0], regions: 'AAB.ACB.CCB' }] };

  test.each([
    ['cut short', 'play', JSON.stringify(V1).slice(0, 200), 'damaged', 'a1'],
    ['partly damaged', 'play', JSON.stringify(partly), 'damaged', 'a1 d4'],
    [
      'from a newer release',
      'progress',
      JSON.stringify({ ...V3, version: 4 }),
      'newer version',
      'a1',
    ],
    ['with a damaged row', 'progress', JSON.stringify(short), 'damaged', 'c3'],
    ['with damaged regions', 'play-other', JSON.stringify(misshapen), 'damaged', 'a1'],
  ])('is reported and never overwritten: %s', async (_, key, text, words, queens) => {
    const tab = await tabAt('#/play?n=8', holding(text, key));
    expect(tab.reports).toEqual([expect.stringContaining(words)]);
    place(tab.table, 'a1');
    await tab.goto(REGIONS.link);
    const later = await tab.reloaded('#/play?n=8');
    expect([marked(later.table), later.reports]).toEqual([queens, []]);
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

test('a tab follows when the storage is cleared', async () => {
  const tab = await tabAt('#/play?mode=daily');
  solve(tab.table);
  tab.entries.clear();
  place(await tab.goto('#/play?n=8'), 'a1');
  const later = await tab.reloaded();
  expect([marked(later.table), later.progress.results]).toEqual(['a1', []]);
});
