import { chessName } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { inMemory } from '../../site/widgets/game/keeper.ts';
import { newRecord } from '../../site/widgets/game/record.ts';
import { sceneFor } from '../../site/widgets/game/scene.ts';
import { Table } from '../../site/widgets/game/table.ts';
import { lineUnder, solutionsUnder } from '../support/rules.js';
import { EASY, engine, HARD, MEDIUM, marked, place, REGIONS, said, tabAt } from './play.js';

const tableAt = async (link) => (await tabAt(link)).table;
const shown = (table) => sceneFor(table, table.coach.stage.value);
const names = (squares, size) =>
  squares
    .map((square) => chessName(square, size))
    .sort()
    .join(' ');

function expectHint(table, where, why) {
  table.coach.nextHint();
  expect(said(table)).toContain(where);
  table.coach.nextHint();
  expect(said(table)).toContain(why);
}

function finishByHints(table, onReason = () => {}) {
  for (let presses = 0; !table.isSolved.value && presses < 3000; presses++) {
    table.coach.nextHint();
    if (table.coach.step.value === 'why') onReason(table.coach.stage.value);
  }
  expect(said(table)).toMatch(/^Solved in 0:00, with hints\./);
}

function expectVerdict(table, words) {
  table.coach.check();
  expect(said(table)).toContain(words);
}

test('a hint says where to look, then why, and only then moves', async () => {
  const easy = await tableAt(EASY.link);
  expectHint(easy, 'Look at column c', 'The only free square of column c is c4');
  expect(marked(easy)).toBe('');
  easy.coach.nextHint();
  expect(marked(easy)).toBe('c4');

  const medium = await tableAt(MEDIUM.link);
  expectHint(medium, 'free squares of row 8', 'A queen on f3 would leave row 8 with no free');
  expect(shown(medium).rays).toHaveLength(2);
});

test('a chain has an arrow to each forced queen, and shows what forces her', async () => {
  const table = await tableAt(HARD.link);
  expectHint(table, 'a queen stood on c10', 'force f5 in column f, leaving column j');
  const { arrows, rays, queens } = shown(table);
  const ends = ({ from, to }) => `${chessName(from, 10)} ${chessName(to, 10)}`;
  expect(
    names(
      queens.filter(({ look }) => look === 'ghost'),
      10,
    ),
  ).toBe('c10 f5');
  expect(arrows.map(ends)).toEqual(['c10 f5']);
  expect(rays.map(ends)).toContain('c10 f10');
});

test('a long chain is told one forced queen at a time', async () => {
  const table = await tableAt('#/play?n=10&q=h7.g3&b=f10.c5');
  const { coach } = table;
  for (let presses = 0; !said(table).includes('stood on a8') && presses < 100; presses++)
    coach.nextHint();
  const told = ['row 5 would be b5', 'column f would be f6', 'row 2 would be i2', 'be d10'];
  for (const [index, words] of [...told, 'force b5, f6, i2 and d10, leaving row 9'].entries()) {
    coach.nextHint();
    const { ghosts, rays, lines } = coach.stage.value;
    expect(said(table)).toContain(words);
    expect(ghosts).toHaveLength(Math.min(index + 2, 5));
    // Each picture has only the attacks on the one line that it speaks of.
    const [{ row, col }] = lines;
    expect(new Set(rays.map(({ to }) => to.row === row || to.col === col))).toEqual(
      new Set([true]),
    );
  }
  expect(marked(table, 'crosses')).not.toContain('a8');
  coach.nextHint();
  expect(marked(table, 'crosses')).toContain('a8');
});

test('hints mend mistakes first, and finish a hard puzzle', async () => {
  const table = await tableAt(HARD.link);
  place(table, 'b7', 'cross');
  place(table, 'c10 d1');
  expectHint(table, 'Look at row 1.', 'The queen on d6 attacks d1 along a column');
  table.coach.nextHint();
  expectHint(table, 'Look at row 10.', 'cannot be finished with a queen on c10');
  table.coach.nextHint();
  expectHint(table, 'Look at row 7.', 'Erase the cross');
  finishByHints(table);
  expect(marked(table)).toBe(HARD.rest);
});

test('help on the empty board is true of the position', async () => {
  // The solutions of size 4 are a2 b4 c1 d3 and a3 b1 c4 d2.
  const table = await tableAt('#/play?n=4');
  place(table, 'a2');
  table.settings.shading.value = 'on';
  expect(names(shown(table).attacked, 4)).toBe('a1 a3 a4 b1 b2 b3 c2 c4 d2');
  expectVerdict(table, 'Yes, this can');
  place(table, 'b4', 'cross');
  expectVerdict(table, 'only by using a square that you have crossed out');
  expectHint(table, 'Look at row 4', 'One goes through b4');
  place(table, 'd4');
  expectVerdict(table, 'No.');
  expectHint(table, 'Look at row 4', 'to rule out every solution was d4');
  place(table, 'a2 a1 b2 c3');
  finishByHints(table);
});

test.each(['n=16&q=a1&b=b3', 'n=11&rules=torus', 'n=11&rules=superqueens&q=a1'])(
  'hints finish %s, which has many solutions',
  async (clues) => {
    const table = await tableAt(`#/play?${clues}`);
    finishByHints(table);
    expect(table.standing.value.queens).toHaveLength(table.board.size);
  },
);

test.each([
  'n=6&q=a1',
  'n=8&q=a1.b2',
  'n=8&q=c3&b=c3',
  'n=8&rules=torus',
  'n=5&regions=ABCCC.CCCCC.DDDDD.DDDDD.EEEEE',
])('%s has no solution, and all help says so', async (clues) => {
  const table = await tableAt(`#/play?${clues}`);
  expect(said(table)).toContain('has no solution');
  for (const ask of ['nextHint', 'check', 'showSolution']) {
    place(table, 'e4');
    await table.coach[ask]();
    expect(said(table)).toContain('has no solution');
  }
});

test("the solution is shown in place of the player's marks, which stay", async () => {
  const table = await tableAt(REGIONS.link);
  place(table, 'a6');
  await table.coach.showSolution();
  expect(names(shown(table).queens, 6)).toBe(REGIONS.rest);
  expect(said(table)).toBe('The solution has queens on b6, d5, f4, c3, e2 and a1.');
  table.coach.dismiss();
  expect(names(shown(table).queens, 6)).toBe('a6');
  expect(table.game.value.hasWon).toBe(false);
});

test('a board with several solutions says so, and shows where two differ', async () => {
  const table = await tableAt('#/play?n=5&regions=AAAAA.BBBBB.CCCCC.DDDDD.EEEEE');
  expect(said(table)).toContain('several solutions');
  await table.coach.showSolution();
  const { solution, ghosts, spots } = table.coach.stage.value;
  const first = solution.map(({ col }) => col);
  const second = first.map((col, row) => ghosts.find((it) => it.row === row)?.col ?? col);
  expect(second).not.toEqual(first);
  expect(solutionsUnder(table.board)).toEqual(expect.arrayContaining([first, second]));
  expect(spots).toHaveLength(2 * ghosts.length);
});

test('every hint among regions has a sentence and a true picture', () => {
  const sentences = [];
  for (const difficulty of ['easy', 'medium', 'hard']) {
    for (let seed = 0; seed < 4; seed++) {
      const puzzle = engine.puzzle({ rules: 'regions', size: 8, difficulty, seed });
      const table = new Table(engine, inMemory(newRecord(puzzle)));
      table.settings.letters.value = seed === 0 ? 'on' : 'off';
      finishByHints(table, ({ sentence, lines, rays = [], doomed = [] }) => {
        sentences.push(sentence);
        expect(lines.length).toBeGreaterThan(0);
        for (const { from, to } of rays) expect(lineUnder(puzzle, from, to)).toBeDefined();
        for (const { row, col } of doomed) expect(puzzle.solution[row]).not.toBe(col);
      });
    }
  }
  const all = sentences.join('\n');
  expect(all).not.toMatch(/undefined|NaN|\[object| {2}/);
  for (const kind of [
    /^The only free square of the \w+ region is \w+, so a queen goes there\.$/m,
    /^The only free square of the \w+ region \([A-H]\) is/m,
    /would leave the \w+ region with no free square\. So would one on /,
    /^The \w+ and \w+ regions have free squares only in (rows \d and \d|columns \w and \w)\./m,
    /would force \w+ in /,
  ]) {
    expect(all).toMatch(kind);
  }
});
