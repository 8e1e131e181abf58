import fc from 'fast-check';
import { chessName, chessSquare, load, QueensError } from 'nqueens-wasm';
import { createGame, daily, dailyOptions, palette } from 'nqueens-wasm/game';
import { describe, expect, test } from 'vitest';
import { checkProperty, fixture } from '../support/reference.js';
import { boardsUnder, RULE_SETS, rowsAsRegions, solutionsUnder } from '../support/rules.js';

const queens = await load();
const at = (names, size = 4) => names.split(' ').map((name) => chessSquare(name, size));
const reloaded = (board, game) => createGame(queens, board, JSON.parse(JSON.stringify(game)));

describe('a game', () => {
  test.each(RULE_SETS)(
    'under the %s rules, follows a plain list of positions, through any reload',
    (rules) => {
      const square = fc.record({ row: fc.nat(), col: fc.nat() });
      const move = fc.tuple(
        fc.array(square, { maxLength: 3 }),
        fc.constantFrom('queen', 'cross', 'none'),
      );
      const actions = fc.array(fc.oneof(move, move, fc.constantFrom('undo', 'redo', 'reload')), {
        size: 'medium',
      });
      checkProperty(
        fc.property(boardsUnder(rules, 7, 2), actions, (board, list) => {
          const name = (it) => chessName(it, board.size);
          const clues = [...(board.queens ?? []), ...(board.blocked ?? [])].map(name);
          let [game, positions, place] = [createGame(queens, board), [{}], 0];
          for (const action of list) {
            if (action === 'reload') game = reloaded(board, game);
            else if (typeof action === 'string') {
              game[action]();
              place =
                action === 'undo'
                  ? Math.max(place - 1, 0)
                  : Math.min(place + 1, positions.length - 1);
            } else {
              const squares = action[0].map(({ row, col }) => ({
                row: row % board.size,
                col: col % board.size,
              }));
              game.mark(squares, action[1]);
              const changed = squares
                .map(name)
                .filter(
                  (it) => !clues.includes(it) && (positions[place][it] ?? 'none') !== action[1],
                );
              if (changed.length === 0) continue;
              const next = {
                ...positions[place],
                ...Object.fromEntries(changed.map((it) => [it, action[1]])),
              };
              positions = [...positions.slice(0, ++place), next];
            }
            const marked = (mark) =>
              Object.keys(positions[place]).filter((it) => positions[place][it] === mark);
            const { queens: own, crosses, canUndo, canRedo } = game.state;
            expect([own.map(name).sort(), crosses.map(name).sort(), canUndo, canRedo]).toEqual([
              marked('queen').sort(),
              marked('cross').sort(),
              place > 0,
              place < positions.length - 1,
            ]);
          }
          const [solution] = solutionsUnder(board);
          if (!solution) return;
          game.mark(game.state.queens, 'none');
          game.mark(
            solution.map((col, row) => ({ row, col })),
            'queen',
          );
          expect(game.state).toMatchObject({ isWon: true, conflicts: [] });
        }),
        15,
      );
    },
  );

  test('a tap places and lifts, and among regions goes round a cross first', () => {
    const seen = (board) => {
      const game = createGame(queens, board);
      return [1, 2, 3].map(() => {
        game.tap({ row: 0, col: 0 });
        return `${game.state.queens.length}${game.state.crosses.length}`;
      });
    };
    expect(seen({ size: 4 })).toEqual(['10', '00', '10']);
    expect(seen({ size: 4, regions: rowsAsRegions(4) })).toEqual(['01', '10', '00']);
  });

  test('conflicts take in the given queens, and the state serves as marks', () => {
    const board = { size: 4, queens: at('b4') };
    const game = createGame(queens, board);
    game.mark(at('b1'), 'queen');
    expect(game.state).toMatchObject({
      queens: at('b1'),
      conflicts: [{ line: 'column' }],
      isWon: false,
    });
    expect(queens.hint(board, game.state)).toMatchObject({ rule: 'clash' });
    game.play([
      { ...at('b1')[0], mark: 'none' },
      { ...at('d3')[0], mark: 'queen' },
    ]);
    expect(game.toJSON().moves).toEqual(['Qb1', '-b1 Qd3']);
  });

  test('listeners hear of each change and of nothing else, and the functions work detached', () => {
    const game = createGame(queens, { size: 4, blocked: at('a1') });
    const { subscribe, tap, undo, redo, mark } = game;
    const heard = [];
    const listener = () => heard.push(game.state);
    const [end] = [subscribe(listener), subscribe(listener)];
    const first = game.state;
    for (const nothing of [undo, redo, () => tap(at('a1')[0]), () => mark([], 'cross')]) nothing();
    expect([game.state === first, heard]).toEqual([true, []]);
    end();
    tap(at('b1')[0]);
    expect(heard).toEqual([game.state]);
    expect(first.queens).toEqual([]);
  });

  test('a save of version 1 opens whole, and is written back the same', () => {
    const saved = fixture('game-v1.json');
    const renumbered = saved.board.regions.map((row) => row.map((region) => 4 - region));
    const game = createGame(queens, { size: 5, regions: renumbered }, saved);
    expect(game.state).toMatchObject({
      queens: at('b4', 5),
      crosses: at('a5 b5', 5),
      canRedo: true,
    });
    expect(JSON.parse(JSON.stringify(game))).toEqual(saved);
    expect(createGame(queens, { size: 5 }, null).state.canUndo).toBe(false);
  });

  const saved = createGame(queens, { size: 4 }).toJSON();
  test.each([
    [JSON.stringify(saved), /JSON.parse first/],
    [{ ...saved, version: 2 }, /version 2.*newer release/],
    [{ ...saved, board: { size: 4, rules: 'torus' } }, /another board/],
    [{ ...saved, moves: ['Qe5'] }, /damaged: the text "Qe5" is not a move/],
    [{ ...saved, moves: [7] }, /damaged: 7 is not a move/],
    [{ ...saved, done: 1 }, /damaged/],
  ])('a save is refused: %j', (other, message) => {
    expect(() => createGame(queens, { size: 4 }, other)).toThrow(message);
  });

  test('a bad move is refused whole, and so is a board that is too large', () => {
    const game = createGame(queens, { size: 4 });
    for (const [move, message] of [
      [
        () =>
          game.mark(
            [
              { row: 0, col: 0 },
              { row: 4, col: 0 },
            ],
            'queen',
          ),
        /squares\[1\].row is 4/,
      ],
      [() => game.mark(at('a1'), 'Q'), /'queen', 'cross' or 'none'/],
      [() => game.mark(at('a1')[0], 'queen'), /must be an array/],
      [() => game.tap('a1'), /must be a square/],
      [() => createGame(queens, { size: 65 }), /from 1 to 64/],
    ]) {
      expect(move).toThrow(QueensError);
      expect(move).toThrow(message);
    }
    expect(game.state.canUndo).toBe(false);
  });
});

describe('the daily', () => {
  test('is of regions unless the rules are given, and is the puzzle of its options', async () => {
    for (const rules of [undefined, 'regions', 'classic']) {
      const options = dailyOptions('2031-03-09', { rules });
      expect(options).toMatchObject({
        rules: rules ?? 'regions',
        difficulty: 'hard',
        seed: 20310309,
      });
      expect(await daily(queens, '2031-03-09', { rules })).toEqual(queens.puzzle(options));
    }
  });

  test.each(['2031-02-30', '2031-3-9', '9/3/2031', '2031-03-09T12:00', new Date(0), undefined])(
    'of %s is refused',
    (date) => expect(daily(queens, date)).rejects.toThrow(/written as '2031-03-09'/),
  );
});

describe('the palette', () => {
  const board = queens.puzzle({ rules: 'regions', size: 9, seed: 1 });
  const paint = (some) => some.regions.map((row) => row.map((region) => palette(some)[region]));

  test('has different names and colours, which follow a region whatever its number', () => {
    for (const key of ['name', 'colour'])
      expect(new Set(palette(board).map((it) => it[key])).size).toBe(9);
    const renumbered = { size: 9, regions: board.regions.map((row) => row.map((it) => 8 - it)) };
    expect(paint(renumbered)).toEqual(paint(board));
    expect(palette({ size: 8 })).toEqual([]);
    expect(() =>
      palette({
        size: 2,
        regions: [
          [0, 0],
          [0, 0],
        ],
      }),
    ).toThrow(/region 1/);
  });

  test.each([
    board,
    {
      size: 2,
      regions: [
        [1, 1],
        [0, 0],
      ],
      colours: ['#ff9999', '#99ccff'],
    },
  ])('is what a picture of size $size is painted in', (some) => {
    const fills = queens
      .format(some, 'svg')
      .matchAll(/d="M(\d+) (\d+)h1v1[^"]*" fill="(#\w+)" stroke/g);
    const found = Array.from(fills, ([, col, row, fill]) => [fill, paint(some)[row][col].colour]);
    expect(found).toHaveLength(some.size);
    for (const [fill, colour] of found) expect(fill).toBe(colour);
  });
});
