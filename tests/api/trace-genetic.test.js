// What crosses into JavaScript. tests/core/genetic_test.cpp tests the search itself more widely.
import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { checkProperty } from '../support/reference.js';
import { lineUnder } from '../support/rules.js';
import { tunedSearches } from './tuned-searches.js';

const queens = await load();
const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** The state that each step should lead to, worked out from the one before it. */
function follow(board, options) {
  const [line, place] = options.order === 'rows' ? ['row', 'col'] : ['col', 'row'];
  const queensOf = (columns) => columns.map((at, number) => ({ [line]: number, [place]: at }));
  const columnsOf = (all) => all.toSorted((a, b) => a[line] - b[line]).map((it) => it[place]);
  function scored(columns) {
    const all = queensOf(columns);
    return {
      columns,
      conflicts: all.flatMap((a) => all.filter((b) => lineUnder(board, a, b))).length / 2,
    };
  }
  function begun(population, earlier) {
    const conflicts = population.map((it) => it.conflicts);
    const fewest = Math.min(...conflicts);
    const total = sumOf(conflicts.map((it) => 0.5 ** it));
    return {
      population,
      generation: earlier.length,
      children: [],
      chances: conflicts.map((it) => expect.closeTo(0.5 ** it / total, 12)),
      history: [...earlier, { fewest, mean: sumOf(conflicts) / population.length }],
      shown: population[conflicts.indexOf(fewest)].columns,
    };
  }
  function after(was, step, state) {
    const { population, children, shown, breeding } = was;
    const [first, second] = step.parents?.map((at) => population[at].columns) ?? [];
    const { parents, cut, from, to } = step;
    switch (step.type) {
      case 'restart':
        return begun(
          state.population.map((it) => scored(it.columns)),
          [],
        );
      case 'select':
        return { ...was, shown: first, breeding: { parents } };
      case 'crossover':
        return {
          ...was,
          shown: [...first.slice(0, cut), ...second.slice(cut)],
          breeding: { ...breeding, cut },
        };
      case 'mutate':
        expect(from).toEqual(queensOf(shown)[to[line]]);
        return {
          ...was,
          shown: shown.with(to[line], to[place]),
          breeding: { ...breeding, mutation: { from, to } },
        };
      case 'child':
        return { ...was, children: [...children, scored(shown)] };
      case 'generation':
        return begun(children, was.history);
      default:
        return was;
    }
  }

  const trace = queens.steps(board, options);
  let expected = {};
  for (const step of trace) {
    const { state } = trace;
    expected = after(expected, step, state);
    const { population, generation, children, chances, history, breeding } = state;
    const shown = columnsOf(state.queens);
    expect({ population, generation, children, chances, history, breeding, shown }).toEqual(
      expected,
    );
    if ('conflicts' in step) expect(step.conflicts).toBe(scored(shown).conflicts);
    if ('queens' in step) expect(step.queens).toEqual(state.queens);
    if ('generation' in step) expect(step.generation).toBe(generation);
    if (state.index === 80) break;
  }
}

test('each state of a genetic search follows from its step, under any rules and in both orders', () => {
  checkProperty(
    fc.property(tunedSearches('genetic'), ({ board, options }) => follow(board, options)),
    60,
  );
});

test('the population is empty before the first step, and other searches have none', () => {
  expect(queens.steps(8, { algorithm: 'genetic' }).state).toMatchObject({
    population: [],
    children: [],
    chances: [],
    history: [],
    generation: 0,
  });
  expect(queens.steps(8, { algorithm: 'annealing' }).seek(1)).not.toHaveProperty('population');
});

test('the largest population can be gone back through, after its kept states have thinned out', () => {
  const fresh = () => queens.steps(20, { algorithm: 'genetic', population: 1000, mutation: 1 });
  const trace = fresh();
  expect(trace.seek(150_000).index).toBe(150_000);
  // One restart, and then 4,001 steps to a generation.
  expect(trace.seek(8003)).toEqual(fresh().seek(8003));
  expect(trace.previous()).toMatchObject({ type: 'generation', generation: 2 });
  expect(trace.state.children).toHaveLength(1000);
});
