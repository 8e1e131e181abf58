import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { METHOD_LISTINGS } from '../../site/listings/index.ts';
import { markOf } from '../../site/listings/marks.ts';
import { outputOf } from '../support/processes.js';

const queens = await load();

function linesReached(name, size, seed) {
  const args = [
    'tests/listings/follow.py',
    `site/listings/methods/${name}.py`,
    `${size}`,
    `${seed}`,
  ];
  // Python comes to a loop's first line once more, to find that the loop is over.
  return JSON.parse(outputOf(process.env.PYTHON, args)).filter(
    ({ mark }, index, all) => mark !== 'try' || all[index + 1].mark !== 'deadEnd',
  );
}

describe.each(METHOD_LISTINGS)('$name', ({ name, programs: [{ marks }] }) => {
  const isLocal = 'move' in marks;
  const cases = isLocal
    ? [
        [6, 1],
        [8, 0],
        [2, 0],
      ]
    : [
        [3, 0],
        [name === 'permutations' ? 5 : 7, 0],
      ];

  test.each(cases)('at size %i, runs the lines that are lit, with as many checks', (size, seed) => {
    const trace = queens.steps(size, { algorithm: name, seed, until: isLocal ? 'first' : 'all' });
    const lit = Array.from(trace, (step) => markOf(step, trace.state, marks));
    if (trace.state.outcome === 'gave-up') lit.push('giveUp');
    const reached = linesReached(name, size, seed);
    expect(lit).toEqual(reached.map(({ mark }) => mark));
    expect(trace.state.checks).toBe(reached.at(-1).checks);
  });
});
