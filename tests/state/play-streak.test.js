import { describe, expect, test, vi } from 'vitest';
import { daysOf, descriptionOf, footnoteOf } from '../../site/play/calendar/days.ts';
import { streakOn } from '../../site/saved/games/streak.ts';
import { randomFrom } from '../support/random.js';
import { backupOf, place, restore, setTime, solve, Tab, tabAt, wait } from './play.js';

const dateOf = (day) => new Date(Date.UTC(2031, 1, 1 + day)).toISOString().slice(0, 10);

/** A day to a sign, of which the last is today: # was solved in time, l too late, and . not at all. */
function streakAfter(history) {
  const results = [...history].flatMap((sign, day) =>
    sign === '.' ? [] : { rules: 'regions', date: dateOf(day), isLate: sign === 'l' || undefined },
  );
  const streak = streakOn(results, 'regions', dateOf(history.length - 1));
  const shown = [...history].map((sign, day) => (streak.forgiven.has(dateOf(day)) ? 'f' : sign));
  return { ...streak, shown: shown.join('') };
}

const WEEK = '#######';

test.each([
  ['six days earn nothing', '######..#', { length: 1, longest: 6, inHand: 0 }],
  ['seven earn a day', WEEK, { length: 7, inHand: 1 }],
  ['today is not missed yet', `${WEEK}.`, { length: 7, inHand: 1, shown: `${WEEK}.` }],
  ['it adds nothing', `${WEEK}.#`, { length: 8, inHand: 0, atStake: 0, shown: `${WEEK}f#` }],
  ['a late win does not give it back', `${WEEK}l##`, { length: 9, inHand: 0, shown: `${WEEK}f##` }],
  ['a second gap is at stake', `${WEEK}...`, { length: 7, atStake: 7, shown: `${WEEK}f..` }],
  ['and then ends the streak', `${WEEK}....`, { length: 0, longest: 7, atStake: 0 }],
  ['three weeks earn only two', WEEK.repeat(3), { length: 21, inHand: 2 }],
  ['two cover two days running', `${WEEK}${WEEK}..#`, { length: 15, longest: 15, inHand: 0 }],
  ['a forgiven day is not one in a row', `${WEEK}###.####`, { length: 14, inHand: 0 }],
  ['seven more earn another', `${WEEK}.${WEEK}`, { length: 14, inHand: 1 }],
])('forgiveness: %s', (_, history, expected) => {
  expect(streakAfter(history)).toMatchObject(expected);
});

test('for any week, the streak is one run of days, and what is at stake ends the day before last', () => {
  for (let solved = 0; solved < 128; solved++) {
    const week = solved.toString(2).padStart(7, '0').replaceAll('1', '#').replaceAll('0', '.');
    expect(streakAfter(week), week).toMatchObject({
      length: /(#+)\.{0,2}$/.exec(week)?.[1].length ?? 0,
      atStake: /(#+)\..$/.exec(week)?.[1].length ?? 0,
    });
  }
});

test('over any half year, the figures are those that the calendar shows', () => {
  const random = randomFrom(25);
  let forgiven = 0;
  for (let round = 0; round < 200; round++) {
    const history = `${Array.from({ length: 180 }, () => (random.oneIn(8) ? '.' : '#')).join('')}##`;
    const { shown, length, longest } = streakAfter(history);
    const streaks = shown.split('.').map((run) => run.replaceAll('f', '').length);
    expect([length, longest], history).toEqual([streaks.at(-1), Math.max(...streaks)]);
    for (const run of shown.split('.')) {
      expect(run.split('f').length - 1).toBeLessThanOrEqual(run.split(WEEK).length - 1);
    }
    expect(shown).not.toMatch(/fff|#{7}\./);
    forgiven += shown.split('f').length - 1;
  }
  expect(forgiven).toBeGreaterThan(1000);
});

describe('three weeks, with missed days and a journey', () => {
  const DAILY = '#/play?mode=daily&rules=regions';

  async function playAt(entries, zone, time, address = '#/play') {
    vi.stubEnv('TZ', zone);
    setTime(time);
    const tab = await tabAt(address, entries);
    wait(83);
    if (!tab.table.isSolved.value) solve(tab.table);
    return tab;
  }

  test('keep their streak, and their calendar, on another device too', async () => {
    const { entries } = new Tab();
    const streaks = [];
    async function play(zone, ...days) {
      for (const day of days) {
        const tab = await playAt(entries, zone, `2031-04-${String(day).padStart(2, '0')}T09:00`);
        streaks.push(tab.store.streak('regions').length);
      }
    }
    await play('America/Los_Angeles', 1, 2, 3, 4, 5, 6, 7);
    // The flight loses the 8th, and the flight back lands on the day before the one that it left on.
    await play('Pacific/Auckland', 9, 10, 11, 12);
    await play('America/Los_Angeles', 11, 12, 13, 14, 15, 19, 20);
    expect(streaks).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 11, 11, 12, 13, 14, 1, 2]);

    const tab = await playAt(
      entries,
      'Europe/London',
      '2031-04-21T20:00',
      `${DAILY}&date=2031-04-17`,
    );
    place(await tab.goto(DAILY), 'a1', 'cross');
    const other = await tabAt('#/play?n=4');
    await restore(other, backupOf(tab));
    vi.unstubAllEnvs();

    expect(other.store.streak('regions')).toMatchObject({ length: 2, longest: 14, inHand: 0 });
    const dates = ['07', '08', '16', '17', '18', '21'].map((day) => `2031-04-${day}`);
    expect(
      daysOf(other.store, 'regions', dates).map((it) => [descriptionOf(it), footnoteOf(it)]),
    ).toEqual([
      ['Monday 7 April: solved in 1:23 on 7 April at 09:01', '1:23'],
      ['Tuesday 8 April: forgiven, and not solved', ''],
      ['Wednesday 16 April: forgiven, and not solved', ''],
      ['Thursday 17 April: solved in 1:23 on 21 April at 20:01, too late for the streak', '21 Apr'],
      ['Friday 18 April: not solved', ''],
      ['Monday 21 April: begun', 'begun'],
    ]);
  });
});
