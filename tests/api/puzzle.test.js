import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { outputOf } from '../support/processes.js';
import {
  boards,
  checkProperty,
  isSame,
  lineBetween,
  naiveSolutions,
} from '../support/reference.js';
import {
  finishes,
  freeOn,
  GRADES,
  lastSquares,
  positionOf,
  refuted,
  withQueen,
} from './puzzle-reference.js';

const queens = await load();

const KINDS = [6, 7, 8, 9, 10, 11, 12, 13, 14].flatMap((size) =>
  GRADES.map((difficulty) => ({ size, difficulty })),
);

const seeds = (count) => [...Array(count).keys()];

describe.each(KINDS)('$difficulty puzzles of size $size', ({ size, difficulty }) => {
  const make = (seed) => queens.puzzle({ size, difficulty, seed });

  test('have one solution, and no weaker reasoning finds it', () => {
    for (const made of seeds(size <= 10 ? 6 : 2).map(make)) {
      expect(naiveSolutions(made)).toEqual([made.solution]);
      expect(GRADES.find((grade) => finishes(grade, made))).toBe(difficulty);
    }
  });

  test('need every clue', () => {
    const made = make(7);
    for (const clues of ['queens', 'blocked']) {
      for (const index of made[clues].keys()) {
        const fewer = { ...made, [clues]: made[clues].toSpliced(index, 1) };
        expect(finishes(difficulty, fewer)).toBe(false);
      }
    }
  });

  test('are sparse, and vary from seed to seed', () => {
    const all = seeds(30).map(make);
    const distinct = new Set(all.map((made) => JSON.stringify([made.queens, made.blocked])));
    expect(distinct.size).toBeGreaterThanOrEqual(24);
    for (const made of all) {
      expect(made.queens.length).toBeLessThan(size / 2);
      expect(made.blocked.length).toBeLessThanOrEqual(Math.max(2 * size, 14));
    }
  });
});

test.each(['classic', 'regions'])(
  'a seed gives the same %s puzzle natively and in WebAssembly',
  (rules) => {
    // The native build has sanitizers, under which the largest region puzzles take seconds.
    const kinds = KINDS.filter(({ size }) => rules === 'classic' || size % 3 === 0);
    const wanted = kinds.map((kind, index) => ({ ...kind, rules, seed: 2 ** 32 - 1 - index }));
    const input = wanted
      .map(({ size, difficulty, seed }) =>
        [size, GRADES.indexOf(difficulty), seed, queens.ruleSets.indexOf(rules)].join(' '),
      )
      .join('\n');
    const native = outputOf('build/sanitize/tests/native/nqueens_puzzle', [], { input }).split(
      '\n',
    );
    const made = wanted.map((options) => queens.puzzle(options));
    expect(made.map((each) => ({ ...each, regions: each.regions?.flat() ?? [] }))).toMatchObject(
      native.map((line) => JSON.parse(line)),
    );
  },
);

test('a drawn seed is reported, and makes the same puzzle again', () => {
  const drawn = seeds(5).map(() => queens.puzzle());
  expect(new Set(drawn.map(({ seed }) => seed)).size).toBeGreaterThan(1);
  expect(drawn[0]).toMatchObject({ size: 8, difficulty: 'easy' });
  expect(queens.puzzle({ seed: drawn[0].seed })).toEqual(drawn[0]);
});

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
  const { length } = hint.forced;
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
      by: attackers.find((queen) => lineBetween(queen, square)),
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
  // Each solution of size 9 but one is blocked somewhere.
  const [kept, ...others] = naiveSolutions({ size: 9 });
  const board = { size: 9, queens: [], blocked: [] };
  for (const other of others) {
    if (board.blocked.some(({ row, col }) => other[row] === col)) continue;
    const row = other.findIndex((col, index) => col !== kept[index]);
    board.blocked.push({ row, col: other[row] });
  }
  expect(playByHints(board)).toContain('reveal');
});

test("hint does not trust a puzzle's own solution field", () => {
  const made = queens.puzzle({ seed: 1 });
  expect(queens.hint({ ...made, solution: [0] })).toEqual(queens.hint(made));
});

test.each([
  [() => queens.puzzle({ size: 5 }), 'invalid-input', 'from 6 to 14, not 5'],
  [() => queens.puzzle({ size: 15 }), 'too-large', 'from 6 to 14, not 15'],
  [() => queens.puzzle({ size: '8' }), 'invalid-input', 'not the text "8"'],
  [() => queens.puzzle({ difficulty: 'Hard' }), 'invalid-input', "'easy', 'medium' or 'hard'"],
  [() => queens.puzzle({ seed: 2 ** 32 }), 'invalid-input', 'seed must be'],
  [() => queens.puzzle({ level: 1 }), 'invalid-input', "no option 'level'"],
  [() => queens.puzzle(8), 'invalid-input', 'must be an object'],
  [() => queens.hint({ size: 21 }), 'too-large', 'from 1 to 20'],
  [() => queens.hint({ size: 6 }, { crosses: [{ row: 6, col: 0 }] }), 'invalid-input', 'row is 6'],
  [() => queens.hint({ size: 6 }, { blocked: [] }), 'invalid-input', "no option 'blocked'"],
])('%s is refused', (call, code, words) => {
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
});
