// A timeout of 0 allows the least work that a call can do, so nothing here depends on the clock.
import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';

const queens = await load();
const AT_ONCE = { timeout: 0 };

test('calls that would never end return, with the search still running', () => {
  const endless = () => queens.steps(32, { until: 'all' });
  expect(endless().seek(Infinity, { timeout: 5 }).outcome).toBe('running');
  expect(endless().seekSolution(Infinity, { timeout: 5 }).outcome).toBe('running');
  expect(endless().nextBatch(1e15, { timeout: 5 }).length).toBeGreaterThan(0);
  const list = queens.solutions(32);
  list.nextBatch(1e15, { timeout: 5 });
  expect(list.isFinished).toBe(false);
});

test.each(['backtracking', 'forward-checking'])('%s gets there in bounded seeks', (algorithm) => {
  const fresh = () => queens.steps(10, { algorithm, until: 'all' });
  for (const [call, goal] of [
    ['seek', Infinity],
    ['seek', 70_001],
    ['seekSolution', 700],
  ]) {
    const expected = fresh()[call](goal);
    const trace = fresh();
    let calls = 0;
    for (let index = 0; index < expected.index; calls++) {
      const state = trace[call](goal, AT_ONCE);
      expect(state.index).toBeGreaterThan(index);
      index = state.index;
    }
    expect(trace.state).toEqual(expected);
    expect(calls).toBeGreaterThan(1);
  }
});

test('bounded batches of steps join up', () => {
  const trace = queens.steps(8);
  const batches = [];
  while (trace.state.outcome === 'running') batches.push(trace.nextBatch(1e6, AT_ONCE));
  expect(batches.length).toBeGreaterThan(1);
  expect(batches.flat()).toEqual([...queens.steps(8)]);
});

test('bounded batches of solutions join up, and mix with next', () => {
  const list = queens.solutions(10);
  const found = [list.next().value, ...list.nextBatch(3), list.next().value];
  expect(found).toHaveLength(5);
  let calls = 0;
  for (; !list.isFinished; calls++) found.push(...list.nextBatch(1000, AT_ONCE));
  expect(calls).toBeGreaterThan(1);
  expect(found).toEqual([...queens.solutions(10)]);
  expect(list.next().done).toBe(true);
});

test('leaving a loop early finishes a list of solutions, as it does any generator', () => {
  const list = queens.solutions(8);
  for (const _ of list) break;
  expect([list.isFinished, list.nextBatch(5), list.next().done]).toEqual([true, [], true]);
});

test.each([{ timeout: -1 }, { timeout: Number.NaN }, { timeout: '5' }, { ms: 5 }, 5])(
  'the limit %j is refused',
  (limit) => {
    const refusal = expect.objectContaining({ code: 'invalid-input' });
    expect(() => queens.steps(8).seek(1, limit)).toThrow(refusal);
    expect(() => queens.solutions(8).nextBatch(1, limit)).toThrow(refusal);
  },
);
