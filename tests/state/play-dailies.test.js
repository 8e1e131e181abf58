import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { dailyOptions } from '../../site/play/daily.ts';
import { fixture } from '../support/reference.js';

const queens = await load();

// A release that changed a day's board would split the players of that day.
test('the classic daily puzzles are those of 1.0.0', () => {
  const recorded = fixture('dailies-v1.json');
  const made = Object.keys(recorded).map((date) => {
    const { difficulty, size, queens: given, blocked } = queens.puzzle(dailyOptions(date));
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
