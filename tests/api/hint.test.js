import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import {
  boards,
  checkProperty,
  isSame,
  lineBetween,
  naiveSolutions,
} from '../support/reference.js';
import {
  boardsUnder,
  lineUnder,
  RULE_SETS,
  rowsAsRegions,
  solutionsUnder,
  squaresOf,
} from '../support/rules.js';
import {
  displaced,
  freeOn,
  GRADES,
  gradeOf,
  isOn,
  lastSquares,
  narrowed,
  positionOf,
  refuted,
  withQueen,
} from './puzzle-reference.js';

const queens = await load();

const KINDS = [6, 7, 8, 9, 10, 11, 12, 13, 14].flatMap((size) =>
  GRADES.map((difficulty) => ({ size, difficulty })),
);

function expectConfined({ confined, within, free, squares }, position) {
  const freeIn = (units) =>
    position.free.filter((square) => units.some((unit) => isOn(position.board, unit, square)));
  expect(position.lines).toEqual(expect.arrayContaining([...confined, ...within]));
  expect(within).toHaveLength(confined.length);
  expect(free).toEqual(freeIn(confined));
  expect(freeIn(within)).toEqual(expect.arrayContaining(free));
  expect(squares).toEqual(freeIn(within).filter((it) => !free.some((own) => isSame(own, it))));
  expect(refuted(position, 0)).toEqual([]);
  expect(displaced(position, confined.length - 1)).toEqual([]);
}

function expectAllSquares({ rule, square, squares, line }, position) {
  const { board, free } = position;
  const empties = (queen) => freeOn(position, line).every((it) => lineUnder(board, queen, it));
  if (!board.regions && (board.rules ?? 'classic') === 'classic') expect(squares).toBeUndefined();
  else expect(squares).toEqual(rule === 'chain' ? [square] : free.filter(empties));
}

/** Replays a hint's explanation, and checks that no simpler one was to be had. */
function expectSoundAndSimplest(hint, position) {
  if (hint.rule === 'last-square') {
    expect(freeOn(position, hint.line)).toEqual([hint.square]);
    return;
  }
  expect(lastSquares(position)).toEqual([]);
  if (hint.rule === 'reveal') {
    expect(refuted(position, 4)).toEqual([]);
    return;
  }
  if (hint.squares) expect(hint.squares).toContainEqual(hint.square);
  if (hint.rule === 'confined') {
    expectConfined(hint, position);
    return;
  }
  expectAllSquares(hint, position);
  const { length } = hint.forced;
  if (length > 0) expect(displaced(position, Infinity)).toEqual([]);
  expect(hint.rule).toBe(length === 0 ? 'empties-line' : 'chain');
  expect(length).toBeLessThanOrEqual(4);
  if (length > 0) expect(refuted(position, length - 1)).toEqual([]);

  expect(position.free).toContainEqual(hint.square);
  let supposed = withQueen(position, hint.square);
  for (const { square, line } of hint.forced) {
    expect(freeOn(supposed, line)).toEqual([square]);
    supposed = withQueen(supposed, square);
  }
  expect(supposed.lines).toContainEqual(hint.line);
  expect(freeOn(supposed, hint.line)).toEqual([]);
  const attackers = [hint, ...hint.forced].map(({ square }) => square);
  expect(hint.attacks).toEqual(
    freeOn(position, hint.line).map((square) => ({
      square,
      by: attackers.find((queen) => lineUnder(position.board, queen, square)),
    })),
  );
}

/** Follows the hints to the end, and gives the rules that they used. */
function playByHints(board, marks = { queens: [], crosses: [] }) {
  const rules = new Set();
  for (let hint = queens.hint(board, marks); hint; hint = queens.hint(board, marks)) {
    rules.add(hint.rule);
    if (hint.type === 'mistake') {
      const kind = hint.rule === 'wrong-cross' ? 'crosses' : 'queens';
      expect(marks[kind]).toContainEqual(hint.square);
      marks[kind] = marks[kind].filter((square) => !isSame(square, hint.square));
    } else {
      expectSoundAndSimplest(hint, positionOf(board, marks));
      marks[hint.type === 'place' ? 'queens' : 'crosses'].push(hint.square);
    }
  }
  expect(queens.isSolution({ ...board, queens: [...board.queens, ...marks.queens] })).toBe(true);
  return rules;
}

test.each(KINDS)('hints alone finish a $difficulty puzzle of size $size', (kind) => {
  const rules = playByHints(queens.puzzle({ ...kind, seed: 3 }));
  const strongest = ['reveal', 'chain', 'empties-line', 'last-square'].find((it) => rules.has(it));
  expect(strongest).toBe(
    { easy: 'last-square', medium: 'empties-line', hard: 'chain' }[kind.difficulty],
  );
});

test('hints lead on from any marks, and name a mistake exactly when there is one', () => {
  const square = fc.record({ row: fc.nat(7), col: fc.nat(7) }, { noNullPrototype: true });
  const marks = fc.record({
    queens: fc.array(square, { maxLength: 2 }),
    crosses: fc.array(square, { maxLength: 12 }),
  });
  checkProperty(
    fc.property(fc.nat(), fc.constantFrom(...GRADES), marks, (seed, difficulty, own) => {
      const made = queens.puzzle({ difficulty, seed });
      const all = [...made.queens, ...own.queens];
      const open = own.crosses.filter((cross) => !all.some((queen) => isSame(queen, cross)));
      const left = naiveSolutions({ size: 8, queens: all, blocked: [...made.blocked, ...open] });
      const hint = queens.hint(made, own);
      expect(hint.type === 'mistake').toBe(left.length === 0);
      if (hint.rule === 'clash') expect(lineBetween(hint.square, hint.by)).toBeDefined();
      expect(playByHints(made, { ...own })).not.toContain('reveal');
    }),
    60,
  );
});

test('hint takes any board with one solution, and refuses the rest', () => {
  checkProperty(
    fc.property(boards(8), (board) => {
      if (naiveSolutions(board).length === 1) playByHints(board);
      else expect(() => queens.hint(board)).toThrow('exactly one solution');
    }),
  );
});

test('a board beyond the three rules gets a square of its solution', () => {
  expect(playByHints(narrowed({ size: 9 }))).toContain('reveal');
  expect(queens.grade(narrowed({ size: 9 }))).toBe('expert');
});

test("hint does not trust a puzzle's own solution field", () => {
  const made = queens.puzzle({ seed: 1 });
  expect(queens.hint({ ...made, solution: [0] })).toEqual(queens.hint(made));
});

test.each([6, 8, 9])('hints alone finish region puzzles of size %i, by their grade', (size) => {
  const rulesOf = (difficulty) =>
    playByHints(queens.puzzle({ rules: 'regions', size, difficulty, seed: 3 }));
  expect(rulesOf('easy')).toEqual(new Set(['last-square', 'empties-line']));
  expect(rulesOf('medium')).toEqual(new Set(['last-square', 'empties-line', 'confined']));
  expect(rulesOf('hard')).not.toContain('reveal');
});

test("a hint names a region by the caller's own number", () => {
  const { size, regions } = queens.puzzle({ rules: 'regions', difficulty: 'medium', seed: 4 });
  playByHints({ size, queens: [], regions: regions.map((row) => row.map((it) => size - 1 - it)) });
});

describe.each(RULE_SETS)('under the rules %s', (rules) => {
  test('grade agrees with the definitions on random boards', () => {
    checkProperty(
      fc.property(boardsUnder(rules, 7, 1), fc.boolean(), (drawn, isNarrowed) => {
        const board = isNarrowed ? narrowed(drawn) : drawn;
        expect(queens.grade(board)).toBe(gradeOf(board));
      }),
      80,
    );
  });

  test('a board with one solution is graded, and finished by hints', () => {
    const size = { classic: 8, torus: 7, superqueens: 10, regions: 6 }[rules];
    const board = narrowed({
      size,
      rules,
      ...(rules === 'regions' && { regions: rowsAsRegions(size) }),
    });
    const grade = queens.grade(board);
    expect(grade).toBe(gradeOf(board));
    expect(playByHints(board).has('reveal')).toBe(grade === 'expert');
  });

  test('with several solutions, a mistake is the first mark that leaves none', () => {
    const square = fc.record({ row: fc.nat(6), col: fc.nat(6) }, { noNullPrototype: true });
    const size = rules === 'superqueens' ? 11 : 7;
    const board = {
      size,
      rules,
      queens: [],
      ...(rules === 'regions' && { regions: rowsAsRegions(size) }),
    };
    const all = solutionsUnder(board);
    const marks = fc.record({
      queens: fc.array(square, { maxLength: 2 }),
      crosses: fc.array(square, { maxLength: 20 }),
    });
    checkProperty(
      fc.property(marks, (own) => {
        let left = all;
        const endsAll = (isKept) => {
          const kept = left.filter(isKept);
          if (kept.length > 0) left = kept;
          return kept.length === 0;
        };
        const wrongQueens = own.queens.filter(({ row, col }) => endsAll((it) => it[row] === col));
        const wrongCross = own.crosses
          .filter((cross) => !own.queens.some((queen) => isSame(queen, cross)))
          .find(({ row, col }) => endsAll((it) => it[row] !== col));
        const { type, rule, square } = queens.hint(board, own, { several: true });
        const isUsed = left.some((solution) => solution[square.row] === square.col);
        if (rule === 'clash') expect(wrongQueens).toContainEqual(square);
        else if (type === 'mistake') expect(square).toEqual(wrongQueens[0] ?? wrongCross);
        else expect([wrongQueens, wrongCross, isUsed]).toEqual([[], undefined, type === 'place']);
      }),
      40,
    );
  });
});

test('at the largest size, boards are graded and hints lead to a solution', () => {
  const quadrant = squaresOf(20).filter(({ row, col }) => row < 10 && col < 10);
  expect(queens.grade({ size: 20, blocked: quadrant })).toBe('none');
  expect(queens.grade({ size: 20, rules: 'torus' })).toBe('none');
  for (const board of [
    { size: 20 },
    { size: 19, rules: 'torus' },
    { size: 20, regions: rowsAsRegions(20) },
  ]) {
    expect(queens.grade(board)).toBe('several');
    const marks = { queens: [], crosses: [] };
    const next = () => queens.hint(board, marks, { several: true });
    for (let hint = next(); hint; hint = next()) {
      expect(hint.type).not.toBe('mistake');
      marks[hint.type === 'place' ? 'queens' : 'crosses'].push(...(hint.squares ?? [hint.square]));
    }
    expect(queens.isSolution({ ...board, queens: marks.queens })).toBe(true);
    expect(queens.grade({ ...board, queens: marks.queens.slice(1) })).toBe('easy');
  }
});
