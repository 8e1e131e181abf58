import { chessName } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { Gesture } from '../../site/widgets/game/gesture.ts';
import { inMemory } from '../../site/widgets/game/keeper.ts';
import { newRecord } from '../../site/widgets/game/record.ts';
import { sceneFor } from '../../site/widgets/game/scene.ts';
import { Table } from '../../site/widgets/game/table.ts';
import { solutionsUnder } from '../support/rules.js';
import { EASY, engine, marked, place, REGIONS, said, tabAt, tap, wait } from './play.js';

const tableFor = (board) => new Table(engine, inMemory(newRecord(board)));
const tableAt = async (link) => tableFor((await tabAt(link)).table.board);

function swipe(table, from, to) {
  const centre = (name) => ({
    x: name.charCodeAt(0) - 96.5,
    y: table.board.size + 0.5 - Number(name.slice(1)),
  });
  const gesture = new Gesture(table.board, table.state.value, centre(from));
  gesture.moveTo(centre(to));
  table.play(gesture.changes);
}

test('each gesture is one undo, and so is a restart', async () => {
  const table = await tableAt(EASY.link);
  place(table, 'h1', 'cross');
  tap(table, 'c3');
  swipe(table, 'c8', 'c1');
  expect(marked(table, 'crosses')).toBe('c1 c2 c4 c6 c8 h1');
  swipe(table, 'c1', 'c4');
  expect(marked(table, 'crosses')).toBe('c6 c8 h1');
  table.restart();
  expect(table.isBlank.value).toBe(true);

  table.undo();
  expect([marked(table), marked(table, 'crosses')]).toEqual(['c3', 'c6 c8 h1']);
  table.undo();
  table.undo();
  expect(marked(table, 'crosses')).toBe('h1');
  table.redo();
  expect(marked(table, 'crosses')).toBe('c1 c2 c4 c6 c8 h1');
});

test('clues stay as they are', async () => {
  const table = await tableAt(EASY.link);
  tap(table, 'a8');
  expect(said(table)).toBe('The queen on a8 is given, and stays.');
  tap(table, 'c7');
  expect(said(table)).toBe('c7 is blocked.');
  expect(table.game.value.moves).toEqual([]);
});

test('two games share nothing', () => {
  const [one, other] = [tableFor({ size: 5 }), tableFor({ size: 5 })];
  for (const table of [one, other]) table.setWatched(true);
  one.settings.shading.value = 'on';
  one.tool.value = 'cross';
  tap(one, 'a1');
  one.coach.nextHint();
  wait(5);
  other.undo();
  expect([marked(one, 'crosses'), one.milliseconds, one.coach.step.value]).toEqual([
    'a1',
    5000,
    'where',
  ]);
  expect(other.game.value).toEqual(newRecord({ size: 5 }));
  expect([other.milliseconds, other.showsAttacks, other.tool.value]).toEqual([0, false, 'queen']);
  expect(other.coach.step.value).toBeUndefined();
});

test.each([
  ['classic', { size: 6 }, 'a1 f6', 'f6 and a1 share a diagonal'],
  ['torus', { size: 7, rules: 'torus' }, 'g1 a2', 'a2 and g1 share a diagonal'],
  [
    'superqueens',
    { size: 10, rules: 'superqueens' },
    'a1 b3',
    "b3 and a1 are a knight's move apart",
  ],
])('a game is played and won under the %s rules', (_, board, pair, clash) => {
  const table = tableFor(board);
  place(table, pair);
  expect(said(table)).toContain(clash);
  table.restart();
  const [solution] = solutionsUnder(board);
  place(table, solution.map((col, row) => chessName({ row, col }, board.size)).join(' '));
  expect(said(table)).toBe('Solved in 0:00.');
});

test('a new clash is explained while an older one stands', () => {
  const table = tableFor({ size: 8 });
  place(table, 'a8 c8 h1 h3');
  expect(said(table)).toContain('Queen on h3. h3 and h1 share a column. There are');
});

test('a dead end is named', () => {
  const table = tableFor({ size: 4 });
  place(table, 'b2 d3 a4');
  expect(said(table)).toBe('Queen on a4. 1 queen to go, but no square is safe.');
});

describe('among regions', () => {
  test('queens clash in a region and at a corner, and not further along a diagonal', async () => {
    const table = await tableAt(REGIONS.link);
    for (const [pair, words] of [
      ['c6 a4', 'c6 and a4 share a region'],
      ['a3 b4', 'b4 and a3 touch at a corner'],
      ['a1 c3', '4 queens to go'],
    ]) {
      place(table, pair);
      expect(said(table)).toContain(words);
      table.restart();
    }
    place(table, REGIONS.rest);
    expect(said(table)).toMatch(/^Solved/);
  });

  test('taps go round a cross, a queen and nothing, and a double tap is one move', async () => {
    const table = await tableAt(REGIONS.link);
    tap(table, 'a1');
    expect(marked(table, 'crosses')).toBe('a1');
    tap(table, 'a1');
    tap(table, 'f6');
    wait(2);
    tap(table, 'f6');
    wait(2);
    tap(table, 'f6');
    expect(table.game.value.moves).toEqual(['Qa1', 'xf6', 'Qf6', '-f6']);

    table.settings.queens.value = 'on';
    tap(table, 'c3');
    expect(marked(table)).toBe('a1 c3');
  });

  test.each([
    ['empty', () => {}, 'b3'],
    ['crossed', (table) => place(table, 'b3', 'cross'), 'b3'],
    ['crossed automatically', (table) => place(table, 'b6'), 'b3 b6'],
    ["a queen's", (table) => place(table, 'b3'), ''],
  ])('a double tap on a square that is %s is one move', async (_, prepare, queens) => {
    const table = await tableAt(REGIONS.link);
    table.settings.crosses.value = 'on';
    prepare(table);
    const before = table.key.value;
    tap(table, 'b3');
    wait(0.2);
    tap(table, 'b3');
    expect([marked(table), marked(table, 'crosses')]).toEqual([queens, '']);
    table.undo();
    expect(table.key.value).toBe(before);
  });

  test('automatic crosses come and go with their queen, and are not moves', async () => {
    const table = await tableAt(REGIONS.link);
    const crossed = () => sceneFor(table).attacked?.map((square) => chessName(square, 6));
    place(table, 'a1');
    expect(crossed()).toBeUndefined();
    table.settings.crosses.value = 'on';
    expect(crossed().sort().join(' ')).toBe('a2 a3 a4 a5 a6 b1 b2 b3 c1 d1 e1 f1');
    expect(sceneFor(table).attackedLook).toBe('crosses');
    tap(table, 'b3');
    expect(marked(table)).toBe('a1 b3');
    table.restart();
    expect(crossed()).toEqual([]);
  });
});
