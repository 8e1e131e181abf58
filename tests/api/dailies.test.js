import { readFileSync } from 'node:fs';
import { load } from 'nqueens-wasm';
import { dailyOptions } from 'nqueens-wasm/game';
import { expect, test } from 'vitest';
import { balanceOf, datesFrom, worstMedian } from '../support/balance.js';
import { expectSound } from '../support/motifs.js';
import { regionsFrom } from '../support/rules.js';

const queens = await load();
const motifOn = (date) => queens.motifs.find(({ name }) => name === dailyOptions(date).motif);
const windows = (items, length) =>
  items.slice(length - 1).map((_, at) => items.slice(at, at + length));

// These cross 1970, the leap day that 2000 has, and the one that 2100 lacks.
test.each(['1968-01-01', '1999-01-01', '2026-01-01', '2098-01-01'])(
  'in four years from %s, the styles go round and no motif returns within a month',
  (first) => {
    const dates = datesFrom(first, 1461);
    const motifs = dates.map(motifOn);
    const different = (some, key) => new Set(some.map((motif) => motif[key])).size;
    expect(windows(motifs, 32).filter((month) => different(month, 'name') < 32)).toEqual([]);
    expect(windows(motifs, 2).filter((days) => different(days, 'style') < 2)).toEqual([]);
    expect(windows(motifs, 7).filter((week) => different(week, 'style') < 5)).toEqual([]);
    const canBeMade = (date, day) => {
      const { size, difficulty } = dailyOptions(date);
      return motifs[day].sizes[difficulty].includes(size);
    };
    expect(dates.every(canBeMade)).toBe(true);
  },
);

test('balance is the share of the borders that the best turn or mirror keeps', () => {
  expect(balanceOf({ size: 3, regions: regionsFrom('ABC ABC ABC') })).toBe(1);
  expect(balanceOf({ size: 3, regions: regionsFrom('ABB CCC CCC') })).toBe(3 / 4);
  expect(worstMedian([0.9, 0.1, 0.8, 0.2, 0.3], 3)).toBe(0.2);
});

// `npm run bench -- regions` measures three years.
test('the dailies are sound, and over 90 days their median balance is at least 0.7', () => {
  const made = datesFrom('2027-01-01', 100).map((date) => queens.puzzle(dailyOptions(date)));
  for (const each of made) expectSound(queens, each);
  expect(worstMedian(made.map(balanceOf), 90)).toBeGreaterThanOrEqual(0.7);
});

test('a pinned daily of each motif stays as it was first published', () => {
  const file = new URL('../fixtures/dailies-regions.json', import.meta.url);
  const pinned = JSON.parse(readFileSync(file, 'utf8'));
  const dates = Object.keys(pinned);
  expect(new Set(dates.map(motifOn))).toEqual(new Set(datesFrom(dates[0], 365).map(motifOn)));
  for (const date of dates) {
    const made = queens.puzzle(dailyOptions(date));
    const rows = queens.format(made, 'regions').replaceAll('\n', '.');
    expect(`${made.difficulty} ${rows}`, date).toBe(pinned[date]);
  }
});
