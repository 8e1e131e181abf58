import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { checkProperty, totalOf } from '../support/reference.js';
import { boardsUnder, RULE_SETS, rowsAsRegions, solutionsUnder } from '../support/rules.js';

const queens = await load();

test.each(RULE_SETS)('mark agrees with a naive marker under the rules %s', (rules) => {
  checkProperty(
    fc.property(boardsUnder(rules, 7, 1), fc.array(fc.nat(), { maxLength: 12 }), (board, picks) => {
      const all = solutionsUnder(board);
      const pool = [...all.slice(0, 6), new Array(board.size).fill(0), [1, 3, 0, 2], []];
      const answers = picks.map((pick) => pool[pick % pool.length]);
      const [texts, wanted] = [answers.map(String), all.map(String)];
      const indexesWhere = (isSo) => [...texts.keys()].filter((index) => isSo(texts[index], index));
      expect(queens.mark(board, answers)).toEqual({
        isRight: String(texts.toSorted()) === String(wanted) && texts.length === wanted.length,
        expected: all.length,
        missing: all.filter((solution) => !texts.includes(String(solution))),
        repeated: indexesWhere((text, at) => wanted.includes(text) && texts.indexOf(text) < at),
        invalid: indexesWhere((text) => !wanted.includes(text)),
      });
    }),
    60,
  );
});

test('answers may be Boards or Solutions, in any order', () => {
  const answers = [queens.parse('. . Q .\nQ . . .\n. . . Q\n. Q . .'), [1, 3, 0, 2]];
  expect(queens.mark(4, answers)).toMatchObject({ isRight: true, expected: 2 });
  expect(queens.mark(3, [])).toMatchObject({ isRight: true, expected: 0 });
});

test('an answer of any other size or shape is invalid, not refused', () => {
  const { queens: standing } = queens.boardOf([1, 3, 0, 2]);
  const answers = [
    [2, 4, 1, 3],
    [1, 3, 0],
    [1, 3, 0, 2, 0],
    [1, 3, 0, '2'],
    [1, 3, 0, 2.5],
    [1, 3, 2 ** 32, 2],
    null,
    '1302',
    { size: 5, queens: standing },
    { size: 4, queens: standing.slice(1) },
    { size: 4, queens: [{ row: 0, col: 0 }, ...standing] },
    { size: 4, queens: [null, ...standing] },
  ];
  expect(queens.mark(4, answers)).toMatchObject({ invalid: [...answers.keys()], repeated: [] });
});

test('at the largest size, every solution can be missing', () => {
  const { expected, missing } = queens.mark(14, []);
  expect([expected, missing.length].map(BigInt)).toEqual([totalOf(14), totalOf(14)]);
  expect(queens.isSolution(missing.at(-1))).toBe(true);
});

test.each([
  ['size 15', () => queens.mark(15, []), { code: 'too-large', limit: 14 }],
  [
    'billions of solutions',
    () => queens.mark({ size: 14, regions: rowsAsRegions(14) }, []),
    { limit: 500_000 },
  ],
  ['too many answers', () => queens.mark(4, new Array(1_000_001)), { limit: 1_000_000 }],
  ['answers that are no array', () => queens.mark(4, '1302'), { code: 'invalid-input' }],
])('mark refuses %s', (_, call, error) => {
  expect(call).toThrow(expect.objectContaining(error));
});
