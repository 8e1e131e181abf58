import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { checkProperty } from '../support/reference.js';
import { boardsUnder, RULE_SETS, solutionsUnder } from '../support/rules.js';

const queens = await load();

function clausesOf(text) {
  const [[, , variables, count], ...lines] = text
    .split('\n')
    .filter((line) => !line.startsWith('c'))
    .map((line) => line.split(' ').map(Number));
  expect(lines).toHaveLength(count);
  expect(lines.every((line) => line.indexOf(0) === line.length - 1)).toBe(true);
  return { variables, clauses: lines.map((line) => line.slice(0, -1)) };
}

/** Every model, by splitting on the shortest clause. */
function* modelsOf(clauses, variables, model = []) {
  if (model.length === variables && clauses.length === 0) return yield model;
  const shortest = clauses.reduce((a, b) => (b.length < a.length ? b : a), clauses[0] ?? []);
  if (shortest.length === 0) return expect(clauses).not.toEqual([]);
  for (const literal of [shortest[0], -shortest[0]]) {
    const left = clauses.filter((clause) => !clause.includes(literal));
    const shorter = left.map((clause) => clause.filter((other) => other !== -literal));
    yield* modelsOf(shorter, variables, [...model, literal]);
  }
}

test.each(RULE_SETS)('under the %s rules, the models are read back as the solutions', (rules) => {
  const small = boardsUnder(rules, 7, 2);
  const boards =
    rules === 'superqueens'
      ? fc.constant({ size: 10, rules, queens: [{ row: 0, col: 2 }] })
      : small;
  checkProperty(
    fc.property(boards, (board) => {
      const { variables, clauses } = clausesOf(queens.format(board, 'dimacs'));
      const found = Array.from(modelsOf(clauses, variables), (model) =>
        queens
          .parse(`s SATISFIABLE\nv ${model.join(' ')} 0`, { size: board.size })
          .queens.map(({ col }) => col),
      );
      expect(found.sort()).toEqual(solutionsUnder(board).sort());
    }),
    rules === 'superqueens' ? 1 : 25,
  );
});

test('variable row × size + col + 1 is a queen, and helpers come after those', () => {
  const given = queens.format(
    { size: 4, queens: [{ row: 1, col: 3 }], blocked: [{ row: 3, col: 0 }] },
    'dimacs',
  );
  expect(clausesOf(given).clauses).toEqual(
    expect.arrayContaining([[8], [-13], [1, 2, 3, 4], [-1, -6]]),
  );
  expect(clausesOf(queens.format({ size: 65 }, 'dimacs')).variables).toBeGreaterThan(65 * 65);
  expect(() => queens.format({ size: 501 }, 'dimacs')).toThrow(/from 1 to 500/);
});

const MODEL = '-1 2 -3 -4 -5 -6 -7 8\nv 9 -10 -11 -12 -13 -14 15 -16';

test.each([
  [
    'with comments, over two lines',
    `c CaDiCaL 8x8 b4\ns SATISFIABLE\nv ${MODEL}\nv 0\nc exit 10\n`,
  ],
  ['as Windows saves it', `\ufeffv ${MODEL} 0\n`.replaceAll('\n', '\r\n')],
  ['with only the true variables', 'v 2 8 9 15 0'],
  ['with helpers', `v ${MODEL} 17 -18 0`],
])('a model is read %s', (_, text) => {
  expect(queens.solutionOf(queens.parse(text, { size: 4 }))).toEqual([1, 3, 0, 2]);
});

test('several models are several boards, and a model that is no solution is shown as it is', () => {
  expect(queens.parseAll('v 2 8 9 15 0\nv 3 5 12 14 0', { size: 4 })).toHaveLength(2);
  expect(queens.parse('v 1 2 -3 -4 0', { size: 2 }).queens).toHaveLength(2);
});

test.each([
  [`v ${MODEL} 0`, undefined, /does not say the size/],
  [`v ${MODEL} 0`, 5, /16 variables does not fit a board of size 5/],
  [`v ${MODEL} 0`, 3, /does not fit a board of size 3/],
  [`v ${MODEL}`, 4, /Line 1: this model is cut short/],
  [`v ${MODEL} 0\nb4`, 4, /Line 3: "b4" is not a line of a SAT solver's answer/],
  ['v 2 8 x 15 0', 4, /"x" is not a variable/],
  ['c hopeless\ns UNSATISFIABLE', 4, /Line 2: the solver says "UNSATISFIABLE"/],
  ['s SATISFIABLE', 4, /printed no model/],
])('%j is refused at size %s', (text, size, message) => {
  expect(() => queens.parse(text, { size })).toThrow(message);
});
