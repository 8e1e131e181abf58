import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { runScript } from '../support/processes.js';
import { recursiveSteps } from '../support/recursive-steps.js';
import {
  boards,
  checkProperty,
  isSame,
  lineBetween,
  naiveSolutions,
} from '../support/reference.js';

const queens = await load();

describe.each(['rows', 'columns'])('by %s', (order) => {
  test.each([
    [4, 'first', [26, 18, 8, 4, 4, 1], 61, 'solved'],
    [8, 'first', [876, 763, 113, 105, 105, 1], 1963, 'solved'],
    [8, 'all', [15720, 13664, 2056, 1965, 2056, 92], 35553, 'exhausted'],
  ])('size %i, %s, takes the documented steps', (size, until, counts, total, outcome) => {
    const types = ['try', 'conflict', 'place', 'deadEnd', 'remove', 'solution'];
    const trace = queens.steps(size, { order, until });
    const steps = [...trace];
    expect(types.map((type) => steps.filter((step) => step.type === type).length)).toEqual(counts);
    expect(types.map((type) => trace.state.counts[type])).toEqual(counts);
    expect(trace.state).toMatchObject({ index: total, outcome });
  });

  test('every step agrees with the rules and with the state', () => {
    checkProperty(
      fc.property(boards(6), (board) => {
        const trace = queens.steps(board, { order, until: 'all' });
        const standing = trace.state.queens;
        const isBlocked = (square) => board.blocked.some((other) => isSame(other, square));
        const found = [];
        for (const step of trace) {
          const square = { row: step.row, col: step.col };
          if (step.type === 'solution') found.push(step.solution);
          if (step.type === 'place') standing.push(square);
          if (step.type === 'remove') expect(standing.pop()).toEqual(square);
          if (step.type === 'conflict') {
            expect(step.line).toBe(isBlocked(square) ? 'blocked' : lineBetween(step.by, square));
          }
          const { queens: shown, free } = trace.state;
          expect(shown).toEqual(standing);
          const isFree = (spot) =>
            !isBlocked(spot) && !standing.some((q) => isSame(q, spot) || lineBetween(q, spot));
          expect(free).toEqual(queens.steps(board.size).state.free.filter(isFree));
        }
        expect(found.sort()).toEqual(naiveSolutions(board));
      }),
      60,
    );
  });
});

test('steps are exactly those of a recursive generator', () => {
  expect([...queens.steps(7, { until: 'all' })]).toStrictEqual([...recursiveSteps(7)]);
});

test('by columns, the search starts on a1 and dead ends name a column', () => {
  expect(queens.steps(2, { order: 'columns' }).nextBatch(7)).toStrictEqual([
    { type: 'try', row: 1, col: 0 },
    { type: 'place', row: 1, col: 0 },
    { type: 'try', row: 1, col: 1 },
    { type: 'conflict', row: 1, col: 1, line: 'row', by: { row: 1, col: 0 } },
    { type: 'try', row: 0, col: 1 },
    { type: 'conflict', row: 0, col: 1, line: 'diagonal', by: { row: 1, col: 0 } },
    { type: 'deadEnd', col: 1 },
  ]);
});

test('any mix of moves lands where plain iteration does', () => {
  const steps = [...recursiveSteps(8)];
  const solutionEnds = steps.flatMap((step, index) =>
    step.type === 'solution' ? [index + 1] : [],
  );
  const move = fc.oneof(
    fc.tuple(fc.constantFrom('nextBatch', 'back'), fc.nat(2500)),
    fc.tuple(fc.constant('seek'), fc.nat(36_000)),
    fc.tuple(fc.constant('seekSolution'), fc.nat(95)),
  );
  checkProperty(
    fc.property(fc.array(move), (moves) => {
      const trace = queens.steps(8, { until: 'all' });
      let index = 0;
      for (const [kind, amount] of moves) {
        if (kind === 'nextBatch') {
          expect(trace.nextBatch(amount)).toEqual(steps.slice(index, index + amount));
          index = Math.min(index + amount, steps.length);
        } else if (kind === 'back') {
          const undone = Array.from({ length: amount }, () => trace.previous()).filter(Boolean);
          expect(undone.reverse()).toEqual(steps.slice(Math.max(index - amount, 0), index));
          index -= undone.length;
        } else {
          const wanted = kind === 'seek' ? amount : [0, ...solutionEnds][amount];
          index = Math.min(wanted ?? Infinity, steps.length);
          expect(trace[kind](amount).index).toBe(index);
        }
        expect(trace.step).toEqual(steps[index - 1]);
        expect(trace.state).toEqual(queens.steps(8, { until: 'all' }).seek(index));
      }
    }),
    40,
  );
});

test('going back is right after the kept moments have been thinned', () => {
  const trace = queens.steps(13, { until: 'all' });
  trace.seek(40_000_000);
  const fresh = queens.steps(13, { until: 'all' });
  expect(trace.seek(12_345_678)).toEqual(fresh.seek(12_345_678));
  expect(trace.seekSolution(100)).toEqual(queens.steps(13, { until: 'all' }).seekSolution(100));
});

test('break, the end and changed steps all leave a trace usable', () => {
  const trace = queens.steps(4);
  for (const step of trace) {
    step.row = 99;
    break;
  }
  expect(trace.previous()).toEqual({ type: 'try', row: 0, col: 0 });
  expect(trace.previous()).toBeUndefined();
  expect([...trace]).toHaveLength(61);
  expect(trace.next()).toEqual({ done: true, value: undefined });
  expect(trace.previous()).toEqual({ type: 'solution', solution: [1, 3, 0, 2] });
  expect(trace.state.outcome).toBe('running');
});

test('a full board is solved in one step, and clashing queens in none', () => {
  const full = { size: 4, queens: [1, 3, 0, 2].map((col, row) => ({ row, col })) };
  expect([...queens.steps(full)]).toEqual([{ type: 'solution', solution: [1, 3, 0, 2] }]);
  const clash = queens.steps({
    size: 4,
    queens: [
      { row: 0, col: 0 },
      { row: 3, col: 3 },
    ],
  });
  expect(clash.state.outcome).toBe('exhausted');
  expect([...clash]).toEqual([]);
});

test('100,000 abandoned iterators of each kind leak nothing', () => {
  const grownBytes = runScript(
    `const abandon = (count) => {
       for (let i = 0; i < count; i++) {
         const iterators = [queens.steps(8), queens.solutions(6), queens.conflicts([0, 1, 2])];
         if (i % 2) for (const iterator of iterators) iterator.next();
       }
     };
     // External memory includes the WebAssembly heap, which never shrinks. Buffers go a collection late.
     const used = async () => {
       for (let i = 0; i < 4; i++) { gc(); await new Promise((done) => setTimeout(done, 50)); }
       const { heapUsed, external } = process.memoryUsage();
       return heapUsed + external;
     };
     abandon(5000);
     const before = await used();
     abandon(100_000);
     console.log(await used() - before);`,
    ['--expose-gc'],
  );
  expect(Number(grownBytes)).toBeLessThan(500_000);
});
