import { dailyOptions } from 'nqueens-wasm/game';
import { describe, expect, test, vi } from 'vitest';
import { titleOf } from '../../site/saved/games/saved-game.ts';
import { notices } from '../../site/ui/notify.ts';
import { boardId, encodeBoard } from '../../site/widgets/board/codec.ts';
import { fixture } from '../support/reference.js';
import { engine, marked, place, said, setTime, solve, Tab, tabAt } from './play.js';

// A release that changed a day's board would split the players of that day.
test('the classic daily puzzles are those of 1.0.0', () => {
  const recorded = fixture('dailies-v1.json');
  const made = Object.keys(recorded).map((date) => {
    const {
      difficulty,
      size,
      queens: given,
      blocked,
    } = engine.puzzle(dailyOptions(date, { rules: 'classic' }));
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
    const puzzle = engine.puzzle(dailyOptions(date, { rules: 'regions' }));
    expect(`${puzzle.difficulty} ${encodeBoard(puzzle).regions}`, date).toBe(board);
  }
});

test('a daily puzzle is shown and saved in the colours of its motif', async () => {
  const { colours } = engine.puzzle(dailyOptions('2031-03-09'));
  const tab = await (await tabAt('#/play')).reloaded();
  expect(new Set(tab.table.board.colours)).toEqual(new Set(colours));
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
  const streak = (tab) => tab.store.streak(rules).length;

  /** With the day before solved, and one cross made. */
  async function begunBeforeMidnight() {
    setTime('2031-03-09T12:00');
    const first = await tabAt(address);
    solve(first.table);
    setTime('2031-03-10T23:58');
    const tab = await first.reloaded();
    place(tab.table, 'b1', 'cross');
    return tab;
  }

  test('makes a streak of its own, which a missed day ends', async () => {
    let tab = await tabAt(address);
    solve(tab.table);
    expect(said(tab.table)).toContain('Your streak is 1 day.');
    setTime('2031-03-10T09:00');
    tab = await tab.reloaded('#/play');
    expect([tab.game.date, tab.address, streak(tab)]).toEqual(['2031-03-10', address, 1]);
    solve(tab.table);
    expect(said(tab.table)).toContain('Your streak is 2 days.');
    expect(tab.store.streak(rules === 'classic' ? 'regions' : 'classic').length).toBe(0);
    setTime('2031-03-13T00:00');
    tab = await tab.reloaded();
    expect([tab.game.date, streak(tab)]).toEqual(['2031-03-13', 0]);
  });

  describe.each([true, false])('after a day that was missed (and opened: %s)', (isOpened) => {
    async function solvedAfterGap() {
      const { entries } = new Tab();
      for (const day of [12, 13, 14, ...(isOpened ? [15] : []), 16]) {
        setTime(`2031-03-${day}T12:00`);
        const { table } = await tabAt(address, entries);
        if (day !== 15) solve(table);
      }
      return tabAt(address, entries);
    }

    test('the streak starts again, and the old one is at stake until midnight', async () => {
      const tab = await solvedAfterGap();
      expect(said(tab.table)).toContain('by midnight, and your streak of 3 days goes on.');
      expect(tab.store.streak(rules)).toMatchObject({ length: 1, atStake: 3 });
      setTime('2031-03-17T00:00');
      expect(tab.store.streak(rules)).toMatchObject({ length: 1, atStake: 0 });
    });

    test("yesterday's puzzle joins the two", async () => {
      const tab = await solvedAfterGap();
      solve(await tab.open({ mode: 'daily', rules, date: '2031-03-15' }));
      expect(said(tab.table)).toContain('It counts for 15 March, and your streak is 5 days.');
      setTime('2031-03-17T09:00');
      expect((await tab.reloaded()).store.streak(rules)).toMatchObject({ length: 5, atStake: 0 });
    });
  });

  test('counts for its own day when it is won after midnight', async () => {
    const tab = await begunBeforeMidnight();
    vi.setSystemTime(new Date('2031-03-11T00:01'));
    solve(tab.table);
    expect(said(tab.table)).toContain('It counts for 10 March, and your streak is 2 days.');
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
    // The 10th is still a gap, so the 9th does not count with the 11th.
    expect([(await tab.reloaded(link)).game.date, streak(tab)]).toEqual(['2031-03-11', 1]);
    expect(tab.store.streak(rules).atStake).toBe(1);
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
    expect(said(tab.table)).toContain('It is in your calendar, but too late for the streak.');
    expect(tab.progress.results.map(({ isLate }) => isLate)).toEqual([undefined, true]);
  });

  test('of a past day opens at its own address, and one that is to come is refused', async () => {
    const tab = await tabAt(`${address}&date=2030-12-25`);
    const made = engine.puzzle(dailyOptions('2030-12-25', { rules }));
    expect([boardId(tab.table.board), tab.address]).toEqual([
      boardId(made),
      `${address}&date=2030-12-25`,
    ]);
    expect(titleOf(tab.game)).toContain('25 December 2030');
    for (const date of ['2031-03-12', '2031-02-30', 'yesterday']) {
      notices.value = [];
      await tab.goto(`${address}&date=${date}`);
      expect([tab.game.date, notices.value[0].text]).toEqual([
        '2031-03-09',
        expect.stringContaining(date),
      ]);
    }
  });

  test('opens and counts when a friend sends it from where the day has begun', async () => {
    vi.stubEnv('TZ', 'America/Los_Angeles');
    setTime('2031-03-09T15:00-07:00');
    const tab = await tabAt(address);
    solve(tab.table);
    solve(await tab.goto(`${address}&date=2031-03-10`));
    expect(said(tab.table)).toContain('It counts for 10 March, and your streak is 2 days.');
    vi.unstubAllEnvs();
  });

  test.each([10, 11])("is what a friend's link to its board opens, on day %i", async (day) => {
    setTime('2031-03-10T12:00');
    const tab = await tabAt(address);
    setTime(`2031-03-${day}T12:00`);
    const friend = await tabAt('#/play?n=4');
    await friend.open({ mode: 'shared', board: tab.table.board });
    expect(friend.game).toEqual(tab.game);
  });

  test('sets no best time if a link gave its board a day early', async () => {
    const tab = await tabAt('#/play?n=4');
    const board = engine.boardOf(engine.puzzle(dailyOptions('2031-03-10', { rules })));
    await (await tab.open({ mode: 'shared', board })).coach.showSolution();
    setTime('2031-03-10T12:00');
    solve(await tab.goto(address));
    expect([streak(tab), tab.progress.best]).toEqual([1, {}]);
  });
});
