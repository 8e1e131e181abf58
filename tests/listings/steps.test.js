import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { METHOD_LISTINGS, programFor } from '../../site/listings/index.ts';
import { markOf } from '../../site/listings/marks.ts';
import { outputOf } from '../support/processes.js';
import { regionsFrom } from '../support/rules.js';

const queens = await load();

const regions = regionsFrom('AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC');

function linesReached({ source }, seed) {
  const output = outputOf(process.env.PYTHON, ['tests/listings/follow.py', `${seed}`], {
    input: source,
  });
  // Python comes to a loop's first line once more, to find that the loop is over.
  return JSON.parse(output).filter(
    ({ mark }, index, all) => mark !== 'try' || all[index + 1].mark !== 'deadEnd',
  );
}

const startOn = (size, squareOf) => ({
  size,
  queens: Array.from({ length: size }, (_, line) => squareOf(line)),
});
const STARTS = [
  { size: 6, options: { start: startOn(6, (row) => ({ row, col: row >> 1 })), attempts: 3 } },
  {
    size: 6,
    order: 'columns',
    options: { start: startOn(6, (col) => ({ row: col >> 1, col })), attempts: 3 },
  },
  { size: 3, options: { start: startOn(3, (row) => ({ row, col: 0 })), attempts: 2 } },
];
const TUNED = {
  'hill-climbing': [
    ...STARTS,
    { size: 8, options: { sideways: 100 } },
    { size: 6, seed: 1, options: { sideways: 2 } },
    { size: 3, options: { sideways: 1, attempts: 5 } },
  ],
  'min-conflicts': STARTS,
  annealing: [
    ...STARTS,
    { size: 8, options: { temperature: 30, cooling: 0.9, attempts: 4 } },
    { size: 8, options: { temperature: 1e-9, cooling: 0.99, attempts: 2 } },
  ],
  genetic: [
    { size: 1 },
    { size: 6, options: { population: 2, mutation: 0, attempts: 2 } },
    { size: 7, order: 'columns', options: { population: 9, mutation: 1, attempts: 2 } },
    { size: 5, options: { population: 1000, mutation: 0.1 } },
  ],
};

describe.each(METHOD_LISTINGS)('$name', ({ name, programs: [python] }) => {
  const { isLocal } = queens.algorithms.find((algorithm) => algorithm.name === name);
  const size = name === 'permutations' ? 5 : 7;
  const classic = isLocal
    ? [{ size: 6, seed: 1 }, { size: 8 }, { size: 2 }]
    : [{ size: 3 }, { size }];
  const cases = [
    ...classic,
    { size: isLocal ? 5 : size, rules: 'torus' },
    { size: isLocal ? 2 : 6, rules: 'torus' },
    { size: isLocal ? 3 : size, rules: 'superqueens' },
    { size: 6, rules: 'regions', regions },
    { size: 6, rules: 'regions', regions, order: 'columns' },
    ...(TUNED[name] ?? []),
  ].map((given) => ({ rules: 'classic', order: 'rows', seed: 0, ...given }));

  test.each(cases)(
    '$rules $size by $order runs the lines that are lit, with as many checks (%#)',
    ({ order, seed, options, ...board }) => {
      const trace = queens.steps(board, {
        algorithm: name,
        order,
        seed,
        until: isLocal ? 'first' : 'all',
        // A hundred attempts of a whole population would be a million and a half lines.
        ...(name === 'genetic' && { attempts: 2 }),
        ...options,
      });
      const start = options?.start?.queens;
      const program = programFor(python, board, order, { ...trace.tuning, start });
      const lit = Array.from(trace, (step) => markOf(step, trace.state, program.marks));
      if (trace.state.outcome === 'gave-up') lit.push('giveUp');
      const reached = linesReached(program, seed);
      expect(lit).toEqual(reached.map(({ mark }) => mark));
      expect(trace.state.checks).toBe(reached.at(-1).checks);
    },
  );
});

test.each(METHOD_LISTINGS)(
  'the constants of $name are the defaults for size 8',
  ({ name, programs: [python] }) => {
    const constants = Array.from(
      python.code.matchAll(/^([A-Z]+) = ([\d.]+)/gm),
      ([, key, value]) => [key.toLowerCase(), Number(value)],
    );
    expect(Object.fromEntries(constants)).toEqual(queens.steps(8, { algorithm: name }).tuning);
  },
);

test('the start of a listing has the given queens that were left out of it', () => {
  const [python] = METHOD_LISTINGS.find(({ name }) => name === 'annealing').programs;
  const board = { size: 3, queens: [{ row: 1, col: 1 }] };
  const start = [
    { row: 2, col: 0 },
    { row: 0, col: 2 },
  ];
  expect(programFor(python, board, 'rows', { start }).code).toContain('START = [2, 1, 0]\n');
  expect(programFor(python, board, 'columns', { start }).code).toContain('START = [0, 1, 2]\n');
  expect(programFor(python, board, 'rows').code).toContain('START = None');
});

test('every algorithm of the module has a listing', () => {
  const names = (list) => list.map(({ name }) => name).sort();
  expect(names(METHOD_LISTINGS)).toEqual(names(queens.algorithms));
});
