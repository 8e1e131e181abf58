import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { nativePath, outputOf } from '../support/processes.js';
import { naiveSolutions } from '../support/reference.js';
import { finishes, GRADES, gradeOf, isWellShaped } from './puzzle-reference.js';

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

describe.each([5, 6, 7, 8, 9, 11, 14])('patchwork puzzles of size %i', (size) => {
  test.each(GRADES)('that are %s have that grade, a good shape and variety', (difficulty) => {
    const all = seeds(size <= 9 ? 8 : 2).map((seed) =>
      queens.puzzle({ rules: 'regions', style: 'patchwork', size, difficulty, seed }),
    );
    for (const { solution, difficulty: stated, seed: _, style, motif, ...board } of all) {
      expect([style, motif]).toEqual(['patchwork', 'patchwork']);
      expect(board).toStrictEqual(queens.boardOf({ size, regions: board.regions }));
      expect(isWellShaped(board)).toBe(true);
      expect([...queens.solutions(board)]).toEqual([solution]);
      expect([stated, queens.grade(board)]).toEqual([difficulty, difficulty]);
    }
    if (size <= 8) expect(gradeOf(all[0])).toBe(difficulty);
    // The smallest size has so few boards that two seeds may meet.
    const repeats = all.length - new Set(all.map(({ regions }) => String(regions))).size;
    expect(repeats).toBeLessThanOrEqual(size === 5 ? 1 : 0);
  });
});

test.each(GRADES)(
  'the smallest %s region puzzles vary, whatever styles the seeds choose',
  (difficulty) => {
    for (const size of [5, 6]) {
      const all = seeds(20).map((seed) =>
        queens.puzzle({ rules: 'regions', size, difficulty, seed }),
      );
      expect(new Set(all.map(({ regions }) => String(regions))).size).toBeGreaterThanOrEqual(12);
    }
  },
);

test.each(['classic', 'regions'])(
  'a seed gives the same %s puzzle natively and in WebAssembly',
  (rules) => {
    // The native build may have sanitizers, under which the largest region puzzles take seconds.
    const kinds = KINDS.filter(({ size }) => rules === 'classic' || size % 3 === 0);
    const wanted = kinds.map((kind, index) => ({ ...kind, rules, seed: 2 ** 32 - 1 - index }));
    const input = wanted
      .map(({ size, difficulty, seed }) =>
        [size, GRADES.indexOf(difficulty), seed, queens.ruleSets.indexOf(rules)].join(' '),
      )
      .join('\n');
    const native = outputOf(nativePath('tests/native/nqueens_puzzle'), [], { input }).split('\n');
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

test.each([
  [() => queens.puzzle({ size: 5 }), 'invalid-input', 'from 6 to 14, not 5'],
  [() => queens.puzzle({ size: 15 }), 'too-large', 'from 6 to 14, not 15'],
  [() => queens.puzzle({ rules: 'regions', size: 4 }), 'invalid-input', 'from 5 to 14, not 4'],
  [() => queens.puzzle({ rules: 'torus' }), 'invalid-input', "'classic' or 'regions'"],
  [() => queens.grade({ size: 21 }), 'too-large', 'from 1 to 20'],
  [() => queens.hint(6, {}, { several: 1 }), 'invalid-input', 'true or false'],
  [() => queens.hint(3, {}, { several: true }), 'invalid-input', 'this one has none'],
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

describe('generate', () => {
  const hard = { rules: 'regions', size: 14, difficulty: 'hard', seed: 2 };

  test('gives the puzzles that puzzle gives, even several at once', async () => {
    const wanted = GRADES.flatMap((difficulty, seed) =>
      ['classic', 'regions'].map((rules) => ({ rules, size: 9, difficulty, seed })),
    );
    expect(await Promise.all(wanted.map(queens.generate))).toEqual(wanted.map(queens.puzzle));
    const drawn = await queens.generate();
    expect(queens.puzzle({ seed: drawn.seed })).toEqual(drawn);
  });

  test('hands the thread back, and stops for a signal', async () => {
    const abort = new AbortController();
    setImmediate(() => abort.abort('enough'));
    await expect(queens.generate({ ...hard, signal: abort.signal })).rejects.toBe('enough');
    await expect(queens.generate({ signal: AbortSignal.abort('early') })).rejects.toBe('early');
  });

  test('rejects what puzzle refuses', async () => {
    await expect(queens.generate({ size: 15 })).rejects.toMatchObject({ code: 'too-large' });
    await expect(queens.generate({ grade: 'easy' })).rejects.toThrow(/generate has no option/);
  });
});
