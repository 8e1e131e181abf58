import { createGame } from 'nqueens-wasm/game';
import { describe, expect, test } from 'vitest';
import { guideFor, LESSON_BOARD, STEPS } from '../../site/play/lesson/steps.ts';
import { sharedLines } from '../../site/play/result/summary.ts';
import { namesPlaces } from '../../site/widgets/game/sentences.ts';
import { solutionsUnder } from '../support/rules.js';
import { engine, said, setTime, solve, Tab, tabAt, wait } from './play.js';

test("a win is compared with the player's others of its kind", async () => {
  const tab = new Tab();
  for (const [size, seconds, help, words] of [
    [6, 100, '', 'Solved in 1:40. Your first timed win on easy 6 × 6 boards.'],
    [7, 190, '', '1:30 slower than your 1:40 on easy boards of other sizes.'],
    [6, 80, '', '20 seconds faster than your 1:40 on easy 6 × 6 boards. This is your best.'],
    [6, 1, 'solution', 'Solved in 0:01, after seeing the solution. It is not compared'],
    [
      6,
      70,
      'hint',
      'with hints. 20 seconds faster than your usual 1:30 on easy 6 × 6 boards. Your best with no help is 1:20.',
    ],
    [6, 80.9, '', 'The same as your usual 1:20'],
  ]) {
    const table = await tab.open({ mode: 'puzzle', rules: 'regions', size, grade: 'easy' });
    if (help) table.unrank(help);
    wait(seconds);
    solve(table);
    expect(said(table)).toContain(words);
  }
});

test('what is shared has the time, the help and the streak, and no square', async () => {
  const tab = await tabAt('#/play');
  wait(83);
  solve(tab.table);
  expect(sharedLines(tab.store, tab.game)).toEqual([
    'N-Queens · Regions daily for 9 March, 9 × 9, hard',
    'Solved in 1:23, with no help',
  ]);
  setTime('2031-03-10T12:00');
  (await tab.goto('#/play')).coach.nextHint();
  solve(tab.table);
  expect(sharedLines(tab.store, tab.game).slice(1)).toEqual([
    'Solved in 0:00, with hints',
    'Streak: 2 days',
  ]);
});

test.each([
  ['undone', (table) => table.undo()],
  ['won', solve],
])('"Play again" that is then %s leaves the first result standing', async (_, finish) => {
  const tab = await tabAt('#/play');
  wait(66);
  solve(tab.table);
  const shared = sharedLines(tab.store, tab.game);
  tab.table.restart();
  wait(3);
  finish(tab.table);
  expect(said(tab.table)).toContain('Solved again. Your first win took 1:06, and stands.');
  expect(sharedLines(tab.store, tab.game)).toEqual(shared);
});

test("a practice puzzle's shared text is read as its board", async () => {
  const tab = await tabAt('#/play?mode=puzzle&rules=regions&n=7');
  solve(tab.table);
  const text = [...sharedLines(tab.store, tab.game), `https://example.org/${tab.address}`].join(
    '\n',
  );
  expect(engine.parse(text).regions).toEqual(tab.table.board.regions);
});

test.each([
  ['b2 and a1 share a diagonal.', true],
  ['Look at row 10.', true],
  ['Columns c and d hold them.', true],
  ['Look at the green region.', false],
  ['7 queens to go, but no square is safe.', false],
  ['Each row and column takes a queen.', false],
])('coordinates are needed for “%s”: %s', (sentence, isNeeded) => {
  expect(namesPlaces(sentence)).toBe(isNeeded);
});

describe('the lesson', () => {
  test('leads to the only solution, and each step is true of the board', () => {
    const game = createGame(engine, LESSON_BOARD);
    const [solution, ...others] = solutionsUnder(LESSON_BOARD);
    expect(others).toEqual([]);
    for (const [index, { marks, squares }] of STEPS.entries()) {
      expect(guideFor(game.state).done).toBe(index);
      const standing = { ...LESSON_BOARD, queens: game.state.queens };
      for (const { row, col } of squares) {
        expect(solution[row] === col).toBe(marks === 'queens');
        expect(engine.attacks(standing, { row, col }).length > 0).toBe(marks === 'crosses');
      }
      game.mark(squares, marks === 'queens' ? 'queen' : 'cross');
    }
    expect([game.state.isWon, guideFor(game.state).done]).toEqual([true, STEPS.length]);
  });

  test('points at a wrong queen, and lets a quick player leave out the crosses', () => {
    const game = createGame(engine, LESSON_BOARD);
    game.mark([{ row: 0, col: 0 }], 'queen');
    expect(guideFor(game.state).spots).toEqual([{ row: 0, col: 0, look: 'clash' }]);
    game.undo();
    game.mark([...STEPS[0].squares, ...STEPS[3].squares], 'queen');
    expect(guideFor(game.state).sentence).toContain('by yourself');
  });
});
