import { describe, expect, test } from 'vitest';
import { swapped } from '../../site/saved/games/copies.ts';
import { titleOf } from '../../site/saved/games/saved-game.ts';
import { fixture } from '../support/reference.js';
import { backupOf, marked, place, REGIONS, restore, setTime, solve, tabAt, wait } from './play.js';

const V1 = fixture('play-progress-v1.json');

/** Presses "Switch to it". */
function switchCopy({ session, table }) {
  session.sitting.value.seat.revise((game) => swapped(game, game.others[0]));
  return marked(table);
}

test('a bad file changes nothing, and a good one is reported truly', async () => {
  const tab = await tabAt('#/play?n=8');
  place(tab.table, 'a1 b3');
  const before = new Map(tab.entries);
  for (const [text, words] of [
    ['{"games": [', 'not a progress file'],
    [JSON.stringify({ ...V1, version: 4 }), 'newer version'],
    [JSON.stringify({ ...V1, counts: { version: 2 } }), 'newer version'],
    [' '.repeat(20_000_001), 'over 20 MB'],
  ]) {
    expect(await restore(tab, text)).toContain(words);
    expect(tab.entries).toEqual(before);
  }
  const edited = `\uFEFF${JSON.stringify(V1, null, 2).replaceAll('\n', '\r\n')}`;
  const kept =
    'Kept the position that you have here for “Empty board, 8 × 8”. ' +
    'Where the two went different ways, Play offers the other beside the board.';
  expect(await restore(tab, edited)).toBe(
    `Added 3 games, 3 results, 2 best times and 3 collected solutions from mine.json. ${kept}`,
  );
  expect([marked(tab.table), tab.progress.best['classic 8']]).toEqual(['a1 b3', 83_000]);
  expect(await restore(tab, edited)).toBe(kept);
  expect([tab.game.others.length, tab.game.forfeits]).toEqual([1, []]);
  expect(await restore(tab, backupOf(tab))).toBe('There is nothing new in mine.json.');
});

test('an import that does not fit the storage says so', async () => {
  const tab = await tabAt('#/play?n=8');
  tab.isFull = true;
  expect(await restore(tab, JSON.stringify(V1))).toContain('could not save it all');
});

test('of two copies with no dates, the one that was played on is taken', async () => {
  const withMoves = (moves, milliseconds) => {
    const games = [{ ...V1.games[1], moves, done: moves.length, milliseconds }];
    return JSON.stringify({ ...V1, games });
  };
  const older = withMoves(['Qa1', 'Qb3', 'Qc8', 'Qd6'], 9000);
  const newer = withMoves(['Qa1', 'Qb5'], 12_000);
  for (const [stored, file] of [
    [older, newer],
    [newer, older],
  ]) {
    const tab = await tabAt('#/play?n=8', new Map([['play', stored]]));
    await restore(tab, file);
    expect([marked(tab.table), switchCopy(tab)]).toEqual(['a1 b5', 'a1 b3 c8 d6']);
  }
});

test('two puzzles of one day, from different releases, keep their own moves', async () => {
  const v2 = fixture('play-progress-v2.json');
  const old = v2.games.find(({ mode }) => mode === 'daily');
  setTime(`${old.date}T12:00`);
  const tab = await tabAt('#/play?mode=daily&rules=regions');
  place(tab.table, 'g7');
  const { regions } = tab.game;
  await restore(tab, JSON.stringify(v2));
  const { games } = (await tab.reloaded()).progress;
  const on = (board) => games.find((game) => game.regions === board);
  expect(on(regions)).toMatchObject({ date: old.date, moves: ['Qg7'] });
  expect(on(old.regions)).toMatchObject({ mode: 'shared', moves: old.moves });
});

describe.each(['#/play?n=6', REGIONS.link])('an import at %s', (link) => {
  async function tabWith(queens, seconds = 0) {
    wait(1);
    const tab = await tabAt(link);
    place(tab.table, queens);
    wait(seconds);
    return tab;
  }

  test('keeps the later position although it has fewer queens, and offers the other', async () => {
    const tab = await tabWith('a1 b6 e2 f3');
    const older = backupOf(tab);
    tab.table.undo();
    tab.table.undo();
    place(tab.table, 'c3');
    const newer = backupOf(tab);
    const name = `for “${titleOf(tab.game)}”`;
    expect(await restore(tab, older)).toContain(`Kept the position that you have here ${name}.`);

    const other = await tabAt(link);
    await restore(other, older);
    expect(await restore(other, newer)).toContain(`Took the position in mine.json ${name}.`);
    for (const it of [await tab.reloaded(), other]) {
      expect(marked(it.table)).toBe('a1 b6 c3');
      expect([switchCopy(it), switchCopy(it)]).toEqual(['a1 b6 e2 f3', 'a1 b6 c3']);
    }
  });

  test('offers no other position where Undo or Redo reaches it', async () => {
    const tab = await tabWith('a1 b6');
    const older = backupOf(tab);
    for (const [act, queens] of [
      [() => place(tab.table, 'c3'), 'a1 b6 c3'],
      [() => tab.table.undo() ?? tab.table.undo(), 'a1'],
    ]) {
      act();
      expect(await restore(tab, older)).toMatch(/^Kept the position [^.]*\.$/);
      expect([marked(tab.table), tab.game.others]).toEqual([queens, undefined]);
    }
  });

  test('keeps what was played after it, even if the file came from a clock that is fast', async () => {
    const file = backupOf(await tabWith('a1 b6'));
    setTime('2031-03-08T12:00');
    const tab = await tabAt(link);
    await restore(tab, file);
    tab.table.undo();
    place(tab.table, 'c3');
    await restore(tab, file);
    expect(marked(tab.table)).toBe('a1 c3');
  });

  test('carries the other positions to the next device', async () => {
    const older = backupOf(await tabWith('a1'));
    const tab = await tabWith('f4');
    await restore(tab, older);
    const next = await tabAt(link);
    await restore(next, backupOf(tab));
    expect([marked(next.table), switchCopy(next)]).toEqual(['f4', 'a1']);
  });

  test('has the time since the last move, and the clock runs on from there', async () => {
    const backup = backupOf(await tabWith('a1', 90));
    const tab = await tabAt(link);
    await restore(tab, backup);
    wait(5);
    expect(tab.table.milliseconds).toBe(95_000);
  });

  test('does not forget the help that was taken on the other copy', async () => {
    const helped = await tabWith('a1');
    helped.table.coach.nextHint();
    const tab = await tabWith('a1 b3');
    await restore(tab, backupOf(helped));
    expect(tab.game.forfeits).toContain('hint');
  });

  test('stops the clock if the game is won', async () => {
    const tab = await tabWith('a1', 100);
    const winner = await tabAt(link);
    place(winner.table, 'a6', 'cross');
    wait(40);
    solve(winner.table);
    expect(await restore(tab, backupOf(winner))).toContain('Added 1 result');
    wait(5);
    expect([tab.table.isSolved.value, tab.table.milliseconds]).toEqual([true, 40_000]);
  });
});
