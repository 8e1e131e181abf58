import fc from 'fast-check';
import { load, QueensError } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { runScript } from '../support/processes.js';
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

// At this length, a pattern that takes quadratic time runs for many minutes.
test('long runs of any one thing do not stall the parser', () => {
  const units = [
    ...' \t\n.Qa1-,[{"|(',
    '1 ',
    '1.',
    'a1',
    '[ ',
    '{ ',
    '{//',
    ', ',
    'x:',
    '=[',
    'q(',
    ') ',
    'true ',
    'q0=1 ',
    'q',
    '[,1] ',
    '1 - ',
    '1\n\n',
    'a: 1 2\n',
    'file ',
  ];
  const script = `
    let outcomes = 0;
    for (const unit of ${JSON.stringify(units)}) {
      for (const [before, after] of [['', '!'], ['1 ', ' Q'], ['{a:', '}'], ['0 1\\nx=[', '1']]) {
        try {
          queens.parse(before + unit.repeat(200_000) + after);
        } catch (error) {
          if (error.name !== 'QueensError') throw error;
        }
        outcomes++;
      }
    }
    console.log(outcomes);`;
  expect(runScript(script, [], { timeout: 110_000 })).toBe(String(4 * units.length));
});
