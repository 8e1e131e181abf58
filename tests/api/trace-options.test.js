import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { checkProperty, isSame } from '../support/reference.js';
import { lineUnder } from '../support/rules.js';
import { ALGORITHMS, LOCAL, REPAIRING } from './algorithms.js';
import { tunedSearches } from './tuned-searches.js';

const queens = await load();

const refusalOf = (option, message) =>
  expect.objectContaining({
    code: 'invalid-input',
    option,
    message: expect.stringMatching(message),
  });

const BAD_NUMBERS = [-1, 1_000_001, Number.NaN, Infinity, '1', null];

describe.each([
  ['start', REPAIRING, [[0, 0, 0, 0]], ['2413', 4, null, [], [0, 1, 2], [0, 1, 2, 9]]],
  ['attempts', LOCAL, [1, 1e6], [0, 1.5, ...BAD_NUMBERS]],
  ['sideways', ['hill-climbing'], [0, 1e6], [0.5, ...BAD_NUMBERS]],
  ['temperature', ['annealing'], [1e-300, 1e6], [0, ...BAD_NUMBERS]],
  ['cooling', ['annealing'], [1e-300, 0.999999], [0, 1, ...BAD_NUMBERS]],
  ['population', ['genetic'], [2, 1000], [1, 1001, 2.5, ...BAD_NUMBERS]],
  ['mutation', ['genetic'], [0, 1], [1.01, ...BAD_NUMBERS]],
])('%s', (option, takers, good, bad) => {
  test('is taken where it applies, and is refused by name elsewhere', () => {
    for (const algorithm of ALGORITHMS) {
      for (const value of good) {
        const first = () => queens.steps(4, { algorithm, [option]: value }).next().value.type;
        if (takers.includes(algorithm)) expect(first()).toBe('restart');
        else expect(first).toThrow(refusalOf(option, `^${option} is for .*not for '${algorithm}'`));
      }
      expect(queens.steps(4, { algorithm, [option]: undefined }).state.index).toBe(0);
    }
  });

  test('is refused by name outside its range', () => {
    for (const value of bad) {
      expect(() => queens.steps(4, { algorithm: takers[0], [option]: value })).toThrow(
        refusalOf(option, `^${option} `),
      );
    }
  });
});

test('a start that does not suit its board is refused, with the reason', () => {
  const board = { size: 4, queens: [{ row: 0, col: 1 }], blocked: [{ row: 3, col: 3 }] };
  const { queens: full } = queens.boardOf([1, 0, 0, 0]);
  for (const [start, reason, order] of [
    [[0, 0, 0, 0], 'in row 0, which has a given one elsewhere'],
    [[1, 0, 0, 3], 'blocked square, in row 3'],
    [[1, 0, 0, 0], "3 in column 0. It suits the order 'rows'", 'columns'],
    [{ size: 4, queens: full.slice(0, 3) }, 'none in row 3'],
    [{ size: 5, queens: full }, 'size of the board, 4, not 5'],
    [{ size: 4, queens: [{ row: 4, col: 0 }] }, 'not a position'],
    [
      { size: 4, queens: full, blocked: [{ row: 2, col: 2 }] },
      'blocked squares that the board has not',
    ],
    [{ size: 4, queens: full, rules: 'torus' }, 'other rules'],
  ]) {
    expect(() => queens.steps(board, { algorithm: 'annealing', order, start })).toThrow(
      refusalOf('start', reason),
    );
  }
});

test('tuning has each number that applies, and giving the defaults changes no step', () => {
  const tuningOf = (algorithm, more) => queens.steps(10, { algorithm, ...more }).tuning;
  expect(['backtracking', ...LOCAL].map((algorithm) => tuningOf(algorithm))).toEqual([
    {},
    { attempts: 100 },
    { attempts: 100, temperature: 0.6, cooling: 0.9996 },
    { attempts: 100, sideways: 0 },
    { attempts: 100, population: 40, mutation: 0.8 },
  ]);
  expect(tuningOf('genetic', { mutation: 0 })).toEqual({
    attempts: 100,
    population: 40,
    mutation: 0,
  });
  for (const algorithm of LOCAL) {
    expect(queens.steps(10, { algorithm, ...tuningOf(algorithm) }).nextBatch(500)).toEqual(
      queens.steps(10, { algorithm }).nextBatch(500),
    );
  }
});

test.each(REPAIRING)(
  '%s begins from its start, and counts attacks by given queens',
  (algorithm) => {
    checkProperty(
      fc.property(tunedSearches(algorithm), ({ board, options }) => {
        const trace = queens.steps(board, options);
        fc.pre(trace.state.outcome === 'running');
        const first = trace.next().value.queens;
        expect(first).toHaveLength(board.size);
        for (const queen of [...board.queens, ...options.start.queens]) {
          expect(first.some((it) => isSame(it, queen))).toBe(true);
        }
        for (let index = 1; index < 30; index++) {
          const { queens: all, conflicts } = trace.seek(index);
          expect(2 * conflicts).toBe(
            all.flatMap((a) => all.filter((b) => lineUnder(board, a, b))).length,
          );
        }
      }),
      40,
    );
  },
);

test.each(LOCAL)('%s with any options goes back, and seeks, as it went forward', (algorithm) => {
  checkProperty(
    fc.property(tunedSearches(algorithm), ({ board, options }) => {
      const trace = queens.steps(board, options);
      const forward = [];
      for (
        let state = trace.state;
        state.outcome === 'running' && state.index < 80;
        state = trace.state
      ) {
        forward.push([trace.next().value, state]);
      }
      expect(trace.state).toEqual(queens.steps(board, options).seek(forward.length));
      expect(forward.map(() => [trace.previous(), trace.state]).reverse()).toEqual(forward);
    }),
    15,
  );
});
