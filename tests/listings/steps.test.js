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
  ].map((given) => ({ rules: 'classic', order: 'rows', seed: 0, ...given }));

  test.each(cases)(
    '$rules $size by $order runs the lines that are lit, with as many checks',
    ({ order, seed, ...board }) => {
      const program = programFor(python, board, order);
      const trace = queens.steps(board, {
        algorithm: name,
        order,
        seed,
        until: isLocal ? 'first' : 'all',
      });
      const lit = Array.from(trace, (step) => markOf(step, trace.state, program.marks));
      if (trace.state.outcome === 'gave-up') lit.push('giveUp');
      const reached = linesReached(program, seed);
      expect(lit).toEqual(reached.map(({ mark }) => mark));
      expect(trace.state.checks).toBe(reached.at(-1).checks);
    },
  );
});

test('every algorithm of the module has a listing', () => {
  const names = (list) => list.map(({ name }) => name).sort();
  expect(names(METHOD_LISTINGS)).toEqual(names(queens.algorithms));
});
