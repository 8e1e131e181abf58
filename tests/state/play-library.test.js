import { chessSquare } from 'nqueens-wasm';
import { describe, expect, test, vi } from 'vitest';
import { Library } from '../../site/play/library.ts';
import { filled, newSheet } from '../../site/play/sheet.ts';
import { NO_PROGRESS } from '../../site/saved/games/progress.ts';
import { boardIdOf, titleOf } from '../../site/saved/games/saved-game.ts';
import { notices } from '../../site/ui/notify.ts';
import { boardId } from '../../site/widgets/board/codec.ts';
import { solutionsUnder } from '../support/rules.js';
import { EASY, engine, HARD, marked, place, REGIONS, setTime, solve, Tab, tabAt } from './play.js';

const BOTH = ['classic', 'regions'];

describe('with no game asked for, Play opens', () => {
  const landing = async (tab) => titleOf((await tab.reloaded('#/play')).game);

  test("today's Regions puzzle, unless a game is in hand", async () => {
    const tab = await tabAt('#/play');
    expect(titleOf(tab.game)).toBe('Regions daily for 9 March, 9 × 9, hard');
    await tab.goto(REGIONS.link);
    expect(await landing(tab)).toContain('daily for 9 March');
    place(await tab.goto(REGIONS.link), 'b6');
    await tab.goto('#/play?n=8');
    setTime('2031-03-10T12:00');
    expect(await landing(tab)).toContain('Shared regions board');
    solve(await tab.goto(REGIONS.link));
    expect(await landing(tab)).toContain('Regions daily for 10 March');
  });

  test('an old daily puzzle only on the day that it was taken up', async () => {
    const tab = await tabAt('#/play?mode=daily&rules=regions&date=2031-03-03');
    place(tab.table, 'a1', 'cross');
    expect(await landing(tab)).toContain('3 March');
    setTime('2031-03-10T00:00');
    expect(await landing(tab)).toContain('10 March');
  });

  test('the Classic daily only for a player who has no other streak', async () => {
    const tab = await tabAt('#/play?mode=daily');
    solve(tab.table);
    setTime('2031-03-10T12:00');
    expect(await landing(tab)).toContain('Classic daily for 10 March');
    solve(await tab.goto('#/play?mode=daily&rules=regions'));
    solve(await tab.goto('#/play?mode=daily'));
    setTime('2031-03-11T12:00');
    expect(await landing(tab)).toContain('Regions daily for 11 March');
  });
});

test.each(BOTH)('%s games outlast every change of kind, size and puzzle', async (rules) => {
  const first = await tabAt('#/play?n=8');
  place(first.table, 'd4 e6');
  place(await first.open({ mode: 'classic', size: 5 }), 'a1');
  await first.open({ mode: 'puzzle', rules });
  first.table.coach.giveHint('why');
  first.table.coach.nextHint();
  const { address, game } = first;
  expect(game.moves).toHaveLength(1);
  expect((await first.open({ mode: 'puzzle', rules, isNew: true })).isBlank.value).toBe(true);

  const tab = await first.reloaded(address);
  expect(tab.game).toEqual(game);
  expect(marked(await tab.open({ mode: 'classic' }))).toBe('a1');
  await tab.open({ mode: 'classic', size: 8 });
  const { table } = await tab.reloaded('#/play');
  table.undo();
  expect(marked(table)).toBe('d4');
});

test.each(BOTH)('more %s puzzles are never ones that are solved', async (rules) => {
  const tab = await tabAt(`#/play?mode=puzzle&rules=${rules}&n=7&grade=medium`);
  const solved = tab.address;
  solve(tab.table);
  await tab.goto(EASY.link);
  await tab.open({ mode: 'puzzle', rules });
  expect(tab.address).not.toBe(solved);
  expect(tab.game).toMatchObject({ size: 7, grade: 'medium', hasWon: false });
});

test.each(BOTH)('a link to a %s puzzle opens it for someone else, graded afresh', async (rules) => {
  const tab = await tabAt(`#/play?mode=puzzle&rules=${rules}&n=7&grade=hard`);
  const friend = await tabAt(tab.address);
  expect(titleOf(friend.game)).toBe(`Shared ${rules} board, 7 × 7, hard`);
  expect(friend.table.board).toEqual(tab.table.board);
});

test('a save holds the board, so that no generator is needed to open it', async () => {
  const { game } = await tabAt('#/play?mode=daily&rules=regions');
  const make = vi.fn();
  const library = new Library(engine, { ...NO_PROGRESS, games: [game] }, make);
  expect(await library.gameFor({ mode: 'daily', rules: 'regions' })).toBe(game);
  expect(make).not.toHaveBeenCalled();
});

test.each([
  ['n=99&q=z1', 'from 4 to 20'],
  ['mode=puzzle&rules=regions&n=15', 'from 5 to 14'],
  ['mode=daily&rules=torus', 'classic or regions'],
  ['n=18&regions=AB.BA', 'regions should be'],
])(
  'the damaged address %s gets a message, and spares the game in progress',
  async (query, words) => {
    const tab = await tabAt('#/play?n=8');
    place(tab.table, 'd4');
    const other = await tab.reloaded(`#/play?${query}`);
    expect(notices.value[0].text).toContain(words);
    expect(marked((await other.reloaded('#/play?n=8')).table)).toBe('d4');
    expect(other.reports).toEqual([]);
  },
);

test('of two wishes the later wins, and a cancelled one leaves the game in hand', async () => {
  const tab = new Tab();
  const wishes = [tab.goto('#/play?mode=daily&rules=regions'), tab.goto(HARD.link)];
  expect((await Promise.all(wishes)).map(Boolean)).toEqual([false, true]);
  const cancelled = tab.goto('#/play?mode=puzzle&rules=regions&n=14');
  tab.session.cancel();
  await cancelled;
  expect(tab.progress.games.map(titleOf)).toEqual(['Classic daily for 9 March, 10 × 10, hard']);
  expect(tab.session.awaited.value).toBeUndefined();
});

test('a first visit that is cancelled, or refused a puzzle, still gets a game', async () => {
  const cancelled = new Tab();
  const opening = cancelled.goto('#/play');
  cancelled.session.cancel();
  await opening;
  await vi.waitUntil(() => cancelled.session.sitting.value);
  expect(titleOf(cancelled.game)).toBe('Empty board, 8 × 8');

  const refused = new Tab();
  await refused.open({ mode: 'puzzle', rules: 'classic', size: 5 });
  await vi.waitUntil(() => refused.session.sitting.value);
  expect(refused.reports).toEqual([expect.stringContaining('from 6 to 14')]);
});

describe('a screenshot of a saved game', () => {
  const picture = (...names) => ({ queens: names.map((name) => chessSquare(name, 6)) });

  async function tabWith(queens) {
    const tab = await tabAt('#/play?mode=puzzle&rules=regions&n=6');
    place(tab.table, queens);
    return tab;
  }

  test('is one more move, if it only adds to the game', async () => {
    const tab = await tabWith('f4');
    const { board } = tab.table;
    expect(marked(await tab.session.bring(board, {}))).toBe('f4');
    const marks = { ...picture('b6', 'f4'), crosses: [{ row: 0, col: 0 }] };
    const table = await tab.session.bring(board, marks);
    expect([marked(table), marked(table, 'crosses'), tab.reports]).toEqual(['b6 f4', 'a6', []]);
    table.undo();
    expect(marked(table)).toBe('f4');
  });

  test.each([
    ['moves have been made since', 'b6 f4 a1', 'a1 b6 f4'],
    ['one of its queens has been lifted since', 'b6 f4 f4', 'b6'],
    ['the game went another way', 'c3', 'c3'],
  ])('takes nothing back if %s, until it is told to', async (_, moves, standing) => {
    const tab = await tabWith(moves);
    expect(marked(await tab.session.bring(tab.table.board, picture('b6', 'f4')))).toBe(standing);
    expect(tab.reports).toEqual([expect.stringContaining('Kept “Regions puzzle, 6 × 6, easy”')]);
    expect(tab.game.forfeits).toEqual([]);
    tab.action.run();
    await expect.poll(() => marked(tab.table)).toBe('b6 f4');
    tab.table.undo();
    expect(marked(tab.table)).toBe(standing);
  });
});

test.each([EASY.link, REGIONS.link, '#/play?n=4'])(
  'the worksheet for %s is the same each time, with true answers',
  async (link) => {
    const sheetFor = ({ game }) => filled(newSheet(engine, game), async (it) => engine.puzzle(it));
    const tab = await tabAt(link);
    const sheet = await sheetFor(tab);
    place(tab.table, 'd4');
    expect(await sheetFor(tab)).toEqual(sheet);
    const ids = sheet.puzzles.map(boardId);
    expect(new Set(ids).size).toBe(6);
    expect(ids[0] === boardIdOf(tab.game)).toBe(tab.game.grade !== undefined);
    for (const puzzle of sheet.puzzles) expect(solutionsUnder(puzzle)).toEqual([puzzle.solution]);
  },
);
