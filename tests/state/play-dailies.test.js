import { describe, expect, test, vi } from 'vitest';
import { dailyOptions, today } from '../../site/saved/games/daily.ts';
import { streakOn } from '../../site/saved/games/progress.ts';
import { encodeBoard } from '../../site/widgets/board/codec.ts';
import { fixture } from '../support/reference.js';
import { engine, marked, said, setTime, solve, tabAt } from './play.js';

// A release that changed a day's board would split the players of that day.
test('the classic daily puzzles are those of 1.0.0', () => {
  const recorded = fixture('dailies-v1.json');
  const made = Object.keys(recorded).map((date) => {
    const {
      difficulty,
      size,
      queens: given,
      blocked,
    } = engine.puzzle(dailyOptions('classic', date));
    const names = (squares) =>
      squares
        .toSorted((a, b) => a.row - b.row || a.col - b.col)
        .map(({ row, col }) => `${String.fromCharCode(97 + col)}${size - row}`)
        .join('.');
    return [date, `${difficulty} n=${size}&q=${names(given)}&b=${names(blocked)}`];
  });
  expect(made.length).toBeGreaterThan(100);
  expect(Object.fromEntries(made)).toEqual(recorded);
});

test('the daily puzzles of Regions stay as they were first published', () => {
  for (const [date, board] of Object.entries(fixture('dailies-regions.json'))) {
    const puzzle = engine.puzzle(dailyOptions('regions', date));
    expect(`${puzzle.difficulty} ${encodeBoard(puzzle).regions}`, date).toBe(board);
  }
});

test("the day is the player's own, however far from Greenwich", async () => {
  vi.stubEnv('TZ', 'Pacific/Auckland');
  setTime('2031-03-09T09:00+13:00');
  const { game } = await tabAt('#/play?mode=daily');
  vi.unstubAllEnvs();
  expect(game).toMatchObject({ date: '2031-03-09', given: ['d6', 'a4', 'e2'] });
});

describe.each([
  ['classic', '#/play?mode=daily'],
  ['regions', '#/play?mode=daily&rules=regions'],
])('the %s daily puzzle', (rules, address) => {
  const streak = (tab) => streakOn(tab.progress, rules, today.value);

  /** With the day before solved, and one cross made. */
  async function begunBeforeMidnight() {
    setTime('2031-03-09T12:00');
    const first = await tabAt(address);
    solve(first.table);
    setTime('2031-03-10T23:58');
    const tab = await first.reloaded();
    tab.table.press('b1', 'x');
    return tab;
  }

  test('makes a streak of its own, which a missed day ends', async () => {
    let tab = await tabAt(address);
    solve(tab.table);
    expect(said(tab.table)).toContain(
      'Your streak is 1 day. The next daily puzzle comes at midnight.',
    );
    setTime('2031-03-10T09:00');
    tab = await tab.reloaded('#/play');
    expect([tab.game.date, tab.address, streak(tab)]).toEqual(['2031-03-10', address, 1]);
    solve(tab.table);
    expect(said(tab.table)).toContain('Your streak is 2 days.');
    expect(streakOn(tab.progress, rules === 'classic' ? 'regions' : 'classic', today.value)).toBe(
      0,
    );
    setTime('2031-03-12T09:00');
    tab = await tab.reloaded();
    expect([tab.game.date, streak(tab)]).toEqual(['2031-03-12', 0]);
  });

  test('counts for its own day when it is won after midnight', async () => {
    const tab = await begunBeforeMidnight();
    vi.setSystemTime(new Date('2031-03-11T00:01'));
    solve(tab.table);
    expect(said(tab.table)).toContain(
      "It counts for 10 March, and your streak is 2 days. Today's puzzle is ready.",
    );
    solve(await tab.open({ mode: 'daily', rules }));
    expect(streak(tab)).toBe(3);
  });

  test.each([address, '#/play'])('stays in hand when %s is opened after midnight', async (link) => {
    const before = await begunBeforeMidnight();
    setTime('2031-03-11T00:01');
    const tab = await before.reloaded(link);
    expect([tab.game.date, marked(tab.table, 'crosses'), streak(tab)]).toEqual([
      '2031-03-10',
      'b1',
      1,
    ]);
    expect((await tab.reloaded()).game.date).toBe('2031-03-10');

    solve(await tab.open({ mode: 'daily', rules }));
    expect([(await tab.reloaded(link)).game.date, streak(tab)]).toEqual(['2031-03-11', 2]);
  });

  test('stays in hand with no move made, if midnight comes while it is open', async () => {
    const tab = await tabAt(address);
    const later = new Map(tab.entries);
    vi.setSystemTime(new Date('2031-03-10T00:00'));
    tab.session.checkDate();
    expect((await tab.reloaded()).game.date).toBe('2031-03-09');
    expect((await tabAt(address, later)).game.date).toBe('2031-03-10');
  });

  test('no longer counts once the next day has ended', async () => {
    const tab = await begunBeforeMidnight();
    setTime('2031-03-12T00:01');
    expect(streak(tab)).toBe(0);
    solve(tab.table);
    expect(said(tab.table)).toContain('The puzzle of 10 March no longer counts for a streak.');
    expect(tab.progress.days).toHaveLength(1);
  });

  test("is what a friend's link to its board opens, that day", async () => {
    setTime('2031-03-10T12:00');
    const tab = await tabAt(address);
    const friend = await tabAt('#/play?n=4');
    await friend.open({ mode: 'shared', board: tab.table.board });
    expect(friend.game).toEqual(tab.game);
  });
});
