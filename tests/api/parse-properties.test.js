import fc from 'fast-check';
import { load, QueensError } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { boards, checkProperty, fixture } from '../support/reference.js';

const queens = await load();
const NOTATIONS = ['digits', 'algebraic', 'list', 'grid', 'fen', 'json'];

const keysOf = (squares = []) => new Set(squares.map(({ row, col }) => `${row},${col}`));
const essence = (board) => [board.size, keysOf(board.queens), keysOf(board.blocked)];
const byRow = (cols) => ({ size: cols.length, queens: cols.map((col, row) => ({ row, col })) });

const sizes = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 10, max: 40 }));
const positions = fc.oneof(
  boards(5, 12),
  boards(30, 12).map((board) => ({ ...board, blocked: [] })),
  sizes.chain((n) => fc.array(fc.nat(n - 1), { minLength: n, maxLength: n })).map(byRow),
  sizes.chain((n) => fc.shuffledSubarray([...Array(n).keys()], { minLength: n })).map(byRow),
);

function attempt(call) {
  try {
    return call();
  } catch (error) {
    if (error instanceof QueensError) return undefined;
    throw error;
  }
}

test.each(NOTATIONS)('whatever %s can hold parses back', (notation) => {
  let held = 0;
  checkProperty(
    fc.property(positions, (board) => {
      const text = attempt(() => queens.format(board, notation));
      if (text === undefined) return;
      held++;
      expect(essence(queens.parse(text))).toEqual(essence(board));
    }),
    1000,
  );
  expect(held).toBeGreaterThan(100);
});

test.each(NOTATIONS)('all solutions of size 7 as %s parse back from one text', (notation) => {
  const all = [...queens.solutions(7)];
  const text = all.map((solution) => queens.format(solution, notation)).join('\n');
  expect(queens.parseAll(text).map(essence)).toEqual(all.map(byRow).map(essence));
});

test.each(['list', 'algebraic', 'json'])('a large board as %s parses back', async (notation) => {
  const solution = await queens.solve(200_000);
  const board = queens.parse(queens.format(solution, notation));
  expect(board.queens.map(({ col }) => col).join()).toBe(solution.join());
});

const pieces = fc.constantFrom(
  ...'QqXo.#*_-01234589ab ,;:|/\t\n[](){}"\'=+♛…\0',
  ...[
    'queen(',
    'blocked:',
    'n = ',
    'letting init = ',
    '{"size":',
    '"row":',
    '1e+99',
    '-1',
    '\ud83d',
  ],
);
const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(3), fc.oneof(pieces, fc.constant(''))), {
  maxLength: 4,
});
const samples = [
  ...fixture('notations.json').map(({ text }) => text),
  queens.format([0, 1], 'json'),
];
const mutated = fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) =>
  changes.reduce((text, [place, length, piece]) => {
    const start = place % (text.length + 1);
    return text.slice(0, start) + piece + text.slice(start + length);
  }, sample),
);
const options = fc.record(
  { size: fc.integer({ min: 1, max: 9 }), base: fc.nat(1), listOf: fc.constantFrom('ranks') },
  { requiredKeys: [], noNullPrototype: true },
);

test.each([
  ['random', fc.string({ unit: 'binary' })],
  ['made of likely pieces', fc.string({ unit: pieces, maxLength: 12 })],
  ['mutated', mutated],
])('text that is %s gives boards or a QueensError', (_name, texts) => {
  checkProperty(
    fc.property(texts, fc.oneof(fc.constant({}), options), (text, chosen) => {
      for (const board of attempt(() => queens.parseAll(text, chosen)) ?? []) {
        // This refuses a board that is not well formed.
        queens.conflicts(board);
        expect(board.size).toBe(chosen.size ?? board.size);
        expect(board.reading).toMatch(/^Read as /);
      }
    }),
    5000,
  );
});

const NOISE = [
  ...['hello', 'Done.', 'Note:', '*', '#', '.', 'Q', 'x', '?', '...', '-----', '%%%', '\t', '"'],
  ...['0', '1', '4', '12', '92', '0.25', '2024-01-05', '12:30:01', 'Sheet1', 'page 2', '# 3', 'Q3'],
  ...['Time: 12 ms', 'n = 3', '7 queens', 'size 9', 'holes', 'true', '[', ']', '{}'],
];
const noise = fc.oneof(fc.constantFrom(...NOISE), fc.lorem({ maxCount: 6 }));
const readable = [
  ...fixture('notations.json')
    .filter(({ error }) => !error)
    .map(({ text }) => text),
  ...NOTATIONS.map((notation) => queens.format([0, 2, 4, 1, 3], notation)),
  ...[
    'b4\nd5\na1',
    'n = 10\nQueens: b4\nd5\nBlocked:\nc3\ne5',
    'col,row\n0,1\n2,3\n5,0',
    '2413\n3142',
  ],
  ...[
    '1\n3\n5\n0\n2\n4',
    '1 3 0 2\n0 0 1 2',
    '  0 1 2 3\n0 . Q . .\n1 . . . Q\n2 Q . . .\n3 . . Q .',
  ],
  ...['AAAB\nACBB\nCCDB\nDDDD', JSON.stringify(byRow([1, 3, 0, 2]), null, 2)],
];

test('a line of noise in any place leaves the boards as they were, or is refused', () => {
  const outcomes = { same: 0, refused: 0 };
  const whole = (boards) => boards.map((board) => queens.boardOf(board));
  checkProperty(
    fc.property(fc.constantFrom(...readable), fc.nat(), noise, (text, place, line) => {
      // These are no noise there: they give squares a size, or add a number to a column of them.
      const hasOwnSize = attempt(() => queens.parseAll(text, { size: 20 })) === undefined;
      fc.pre(!/^(n = |size )?\d+$/.test(line) || (hasOwnSize && !/^\d+$|letting|n = /m.test(text)));
      const lines = text.split('\n');
      lines.splice(place % (lines.length + 1), 0, line);
      const boards = attempt(() => queens.parseAll(lines.join('\n')));
      outcomes[boards ? 'same' : 'refused']++;
      if (boards) expect(whole(boards)).toEqual(whole(queens.parseAll(text)));
    }),
    6000,
  );
  expect(outcomes.same).toBeGreaterThan(outcomes.refused);
  expect(outcomes.refused).toBeGreaterThan(500);
});
