import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { nativePath, outputOf } from '../support/processes.js';
import { checkProperty } from '../support/reference.js';
import { boardsUnder, RULE_SETS } from '../support/rules.js';
import { ALGORITHMS, LOCAL } from './algorithms.js';
import { tunedSearches } from './tuned-searches.js';

const queens = await load();
const MOST_STEPS = 4000;

function nativeSteps(
  { size, queens: given = [], blocked = [], rules = 'classic', regions = [] },
  { algorithm, order, until, seed = 0, start, ...tuning },
  most,
) {
  const squares = (list) => [list.length, ...list.flatMap(({ row, col }) => [row, col])];
  const options = [
    ALGORITHMS.indexOf(algorithm),
    Number(order === 'columns'),
    Number(until === 'all'),
    seed,
  ];
  const ruled = [RULE_SETS.indexOf(rules), regions.length ** 2, ...regions.flat()];
  const local = [
    ...Object.entries(tuning).flat(),
    ...(start ? ['start', ...squares(start.queens)] : []),
  ];
  const input = [
    ...options,
    size,
    ...squares(given),
    ...squares(blocked),
    ...ruled,
    most,
    ...local,
  ].join(' ');
  const lines = outputOf(nativePath('tests/native/nqueens_trace'), [], { input }).split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

test('the whole trace of size 8 is the same natively and in WebAssembly', () => {
  const steps = nativeSteps({ size: 8 }, { algorithm: 'backtracking', until: 'all' }, 1e6);
  expect(steps).toHaveLength(35_553);
  expect([...queens.steps(8, { until: 'all' })]).toEqual(steps);
});

test.each(ALGORITHMS)('the trace of %s on any board is the same natively', (algorithm) => {
  const options = fc.record({
    order: fc.constantFrom('rows', 'columns'),
    until: fc.constantFrom('first', LOCAL.includes(algorithm) ? 'first' : 'all'),
    algorithm: fc.constant(algorithm),
    seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  });
  checkProperty(
    fc.property(
      fc.constantFrom(...RULE_SETS).chain((rules) => boardsUnder(rules, 7)),
      options,
      (board, chosen) => {
        expect(queens.steps(board, chosen).nextBatch(MOST_STEPS)).toEqual(
          nativeSteps(board, chosen, MOST_STEPS),
        );
      },
    ),
    24,
  );
});

test.each(LOCAL)('%s with any options is the same natively', (algorithm) => {
  checkProperty(
    fc.property(tunedSearches(algorithm), ({ board, options }) => {
      expect(queens.steps(board, options).nextBatch(1000)).toEqual(
        nativeSteps(board, options, 1000),
      );
    }),
    32,
  );
});

test('the largest population is the same natively, into its second generation', () => {
  const options = { algorithm: 'genetic', population: 1000 };
  const steps = nativeSteps({ size: 12 }, options, MOST_STEPS);
  expect(steps.map(({ type }) => type)).toContain('generation');
  expect(queens.steps(12, options).nextBatch(MOST_STEPS)).toEqual(steps);
});

test.each(LOCAL)('%s on the largest board is the same natively', (algorithm) => {
  const options = { algorithm, order: 'columns', seed: 5 };
  expect(queens.steps(64, options).nextBatch(MOST_STEPS)).toEqual(
    nativeSteps({ size: 64 }, options, MOST_STEPS),
  );
});
