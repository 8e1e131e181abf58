import fc from 'fast-check';
import { chessName, chessSquare, limits, load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { checkProperty, isSame } from '../support/reference.js';
import {
  boardsUnder,
  lineUnder,
  RULE_SETS,
  regionsFrom,
  rowsAsRegions,
  solutionsUnder,
  squaresOf,
} from '../support/rules.js';

const queens = await load();
const regions = regionsFrom('AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC');
const placed = (solution) => solution.map((col, row) => ({ row, col }));
const distinct = (squares) =>
  squares.filter((square, index) => squares.findIndex((it) => isSame(it, square)) === index);

const attacksOn = (board, square) =>
  distinct(board.queens)
    .map((by) => ({ square, by, line: lineUnder(board, by, square) }))
    .filter(({ line }) => line);

test('the rule sets are named, classic first', () => {
  expect(queens.ruleSets).toEqual(RULE_SETS);
});

describe.each(RULE_SETS)('under the rules %s', (rules) => {
  test('attacks gives the first attacker of each square, or every attacker of one', () => {
    const largest = rules === 'classic' ? limits.attacks : limits.rules;
    checkProperty(
      fc.property(boardsUnder(rules, largest, 6), (board) => {
        const squares = squaresOf(board.size);
        const firsts = squares.flatMap((square) => attacksOn(board, square).slice(0, 1));
        expect(queens.attacks(board)).toEqual(firsts);
        for (const square of [...board.queens, ...board.blocked.slice(0, 5)]) {
          expect(queens.attacks(board, square)).toEqual(attacksOn(board, square));
        }
      }),
      40,
    );
  });

  test('conflicts names true pairs, each once, and leaves out no attacked queen', () => {
    checkProperty(
      fc.property(boardsUnder(rules, 9, 8), (board) => {
        const found = [...queens.conflicts(board)];
        for (const { a, b, line } of found) {
          expect(lineUnder(board, a, b)).toBe(line);
          expect(a.row * board.size + a.col).toBeLessThan(b.row * board.size + b.col);
        }
        expect(new Set(found.map(({ a, b }) => JSON.stringify([a, b]))).size).toBe(found.length);
        for (const queen of board.queens) {
          const isNamed = found.some(({ a, b }) => isSame(a, queen) || isSame(b, queen));
          expect(isNamed).toBe(attacksOn(board, queen).length > 0);
        }
      }),
    );
  });

  test('isSolution and solutionOf accept exactly the solutions among all lists', () => {
    const board = { size: 5, rules, ...(rules === 'regions' && { regions: rowsAsRegions(5) }) };
    const accepted = [];
    for (let code = 0; code < 5 ** 5; code++) {
      const list = [...code.toString(5).padStart(5, '0')].map(Number);
      const position = { ...board, queens: placed(list).reverse() };
      const solution = queens.solutionOf(position);
      expect(queens.isSolution(position)).toBe(solution !== null);
      if (solution) accepted.push(solution);
    }
    expect(accepted).toEqual(solutionsUnder(board));
  });

  test('boardOf gives equal boards the same JSON, and keeps what they mean', () => {
    checkProperty(
      fc.property(boardsUnder(rules, 6), (board) => {
        const twin = {
          id: 7,
          blocked: [...board.blocked, ...board.blocked].reverse(),
          queens: board.queens.toReversed(),
          regions: board.regions?.map((row) => row.map((region) => board.size - 1 - region)),
          rules: board.regions ? undefined : rules,
          size: board.size,
        };
        const normal = queens.boardOf(board);
        expect(JSON.stringify(queens.boardOf(twin))).toBe(JSON.stringify(normal));
        expect(solutionsUnder(normal)).toEqual(solutionsUnder(board));
        expect('rules' in normal).toBe(rules !== 'classic');
      }),
      50,
    );
  });
});

test('conflicts names neighbours only, in the order of their lines', () => {
  const linesOf = (board) => Array.from(queens.conflicts(board), ({ line }) => line);
  const staircase = placed([0, 1, 2]);
  expect(linesOf({ size: 5, rules: 'torus', queens: staircase })).toEqual(['diagonal', 'diagonal']);
  expect(linesOf({ size: 5, rules: 'superqueens', queens: placed([0, 2, 0]) })).toEqual([
    'column',
    'knight',
    'knight',
  ]);
  expect(linesOf({ size: 6, regions, queens: placed([2, 3, 0]) })).toEqual(['region', 'touching']);
});

test('boardOf takes a size or a Solution, and numbers regions in reading order', () => {
  expect(queens.boardOf(3)).toStrictEqual({ size: 3, queens: [], blocked: [] });
  expect(queens.boardOf([1, 0]).queens).toEqual(placed([1, 0]));
  expect(queens.boardOf({ size: 2, regions: regionsFrom('BB AB') })).toStrictEqual({
    size: 2,
    queens: [],
    blocked: [],
    rules: 'regions',
    regions: regionsFrom('AA BA'),
  });
});

test.each([
  [{ size: 6, rules: 'toroidal' }, /'classic', 'torus', 'superqueens' or 'regions', not the text/],
  [{ size: 6, rules: 'regions' }, /need the board's regions/],
  [{ size: 6, rules: 'torus', regions }, /has the rules 'regions', not 'torus'/],
  [{ size: 6, rules: 'classic', regions }, /not 'classic'/],
  [{ size: 7, regions }, /array of 7 rows, not of 6/],
  [{ size: 2, regions: null }, /array of 2 rows, not null/],
  [{ size: 2, regions: ['AB', 'AB'] }, /regions\[0\] must be an array of 2 numbers/],
  [{ size: 2, regions: [[0, 1], [0]] }, /regions\[1\] must be an array of 2 numbers, not of 1/],
  [{ size: 2, regions: regionsFrom('BC BC') }, /regions\[0\]\[1\] is 2.* from 0 to 1/],
  [{ size: 2, regions: regionsFrom('AA AA') }, /No square is in region 1/],
  [{ size: 33, rules: 'torus' }, /too large for the rules 'torus'.* 1 to 32/],
])('a board is refused for its rules: %j', (board, message) => {
  expect(() => queens.isSolution(board)).toThrow(message);
});

test("a board may carry its caller's own fields", () => {
  const puzzle = queens.puzzle({ seed: 1 });
  const own = { id: 7, name: 'Monday', locked: true, site: 'x', queenColour: 'red', order: 2 };
  const history = [{ row: 0, col: 0 }];
  expect(queens.hint({ ...puzzle, ...own, history })).toEqual(queens.hint(puzzle));
});

test.each([
  'block',
  'blocks',
  'blokced',
  'Blocked',
  'queen',
  'quens',
  'rule',
  'ruleSet',
  'region',
  'Size',
  'blockedSquares',
  'given_queens',
  'holes',
])('but not a likely misspelling, such as %s', (field) => {
  const board = { size: 4, [field]: [{ row: 0, col: 0 }] };
  expect(() => queens.isSolution(board)).toThrow(`no field '${field}'`);
});

test('nor an option that would have changed the answer', async () => {
  await expect(queens.count({ size: 8, unique: true })).rejects.toThrow(/second argument of count/);
});

test('chess names go there and back, past file z', () => {
  expect(chessName({ row: 0, col: 27 }, 30)).toBe('ab30');
  for (const square of squaresOf(30)) {
    expect(chessSquare(chessName(square, 30).toUpperCase(), 30)).toEqual(square);
  }
  for (const name of ['', 'a0', 'a9', 'i1', '1a', 'a1 ']) {
    expect(chessSquare(name, 8)).toBeUndefined();
  }
});
