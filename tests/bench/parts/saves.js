// What a move in Play costs, on the first day and after ten years of both daily puzzles.
import assert from 'node:assert/strict';
import { register } from 'tsx/esm/api';
import { dailyPlay } from '../../support/years.js';
import { median, printTable, verdict } from '../measure.js';

register();
const { Store } = await import('../../../site/saved/games/store.ts');
const { Seat } = await import('../../../site/play/seat.ts');
const { newSavedGame } = await import('../../../site/saved/games/saved-game.ts');
const { Table } = await import('../../../site/widgets/game/table.ts');
const { newSettings } = await import('../../../site/widgets/game/settings.ts');

const MOVES = 200;

function movesAfter(queens, days) {
  const entries = new Map([['play', JSON.stringify(dailyPlay(queens, days, '2031-03-08'))]]);
  let written = 0;
  function write(key, text) {
    written += text?.length ?? 0;
    if (text === undefined) entries.delete(key);
    else entries.set(key, text);
    return true;
  }
  const store = new Store({ read: (key) => entries.get(key), write }, assert.fail);
  store.refresh();
  const seat = new Seat(queens, store, newSavedGame('classic', { size: 8 }));
  const table = new Table(queens, seat, { settings: newSettings() });
  written = 0;
  const times = Array.from({ length: MOVES }, () => {
    const start = performance.now();
    table.press({ row: table.board.size - 1, col: 0 }, 'cross');
    return performance.now() - start;
  });
  assert.equal(store.progress.value.games[0].moves.length, MOVES);
  return {
    ms: median(times),
    written: written / MOVES,
    stored: [...entries.values()].join('').length,
  };
}

export function run(queens) {
  movesAfter(queens, 1);
  const [first, later] = [1, 3653].map((days) => movesAfter(queens, days));
  const row = (name, { ms, written, stored }) => [
    name,
    `${ms.toFixed(2)} ms`,
    Math.round(written),
    stored,
  ];
  printTable(`Saving a move in Play: the median of ${MOVES}`, [
    ['after', 'time', 'characters written', 'characters stored'],
    row('one day', first),
    row('ten years', later),
    ['no more', '', verdict(later.written <= first.written), ''],
  ]);
}
