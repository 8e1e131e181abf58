import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { outputOf } from '../support/processes.js';
import { boards, checkProperty } from '../support/reference.js';

const queens = await load();

function nativeSteps({ size, queens: given = [], blocked = [] }, { order, until }) {
  const squares = (list) => [list.length, ...list.flatMap(({ row, col }) => [row, col])];
  const options = [Number(order === 'columns'), Number(until === 'all')];
  const input = [...options, size, ...squares(given), ...squares(blocked)].join(' ');
  const lines = outputOf('build/sanitize/tests/native/nqueens_trace', [], { input }).split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

test('the whole trace of size 8 is the same natively and in WebAssembly', () => {
  const steps = nativeSteps({ size: 8 }, { until: 'all' });
  expect(steps).toHaveLength(35_553);
  expect([...queens.steps(8, { until: 'all' })]).toEqual(steps);
});

test('so is the trace of any board', () => {
  const options = fc.record({
    order: fc.constantFrom('rows', 'columns'),
    until: fc.constantFrom('first', 'all'),
  });
  checkProperty(
    fc.property(boards(7), options, (board, chosen) => {
      expect([...queens.steps(board, chosen)]).toEqual(nativeSteps(board, chosen));
    }),
    60,
  );
});
