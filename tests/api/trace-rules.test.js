import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { checkProperty, isSame } from '../support/reference.js';
import {
  boardsUnder,
  lineUnder,
  RULE_SETS,
  rowsAsRegions,
  solutionsUnder,
  squaresOf,
} from '../support/rules.js';
import { ALGORITHMS, COMPLETE, LOCAL, LOOK_AHEAD, PERSISTENT } from './algorithms.js';

const queens = await load();
const orders = fc.constantFrom('rows', 'columns');

const isAttacked = (board, standing, square) =>
  standing.some((queen) => lineUnder(board, queen, square));

const freeOn = (board, standing) =>
  squaresOf(board.size).filter(
    (square) =>
      ![...standing, ...board.blocked].some((other) => isSame(other, square)) &&
      !isAttacked(board, standing, square),
  );

/** That what a step claims is so. */
function checkStep(board, step, before) {
  if (step.type === 'conflict' && step.by) expect(lineUnder(board, step.by, step)).toBe(step.line);
  if (step.type !== 'prune') return;
  const { row, col } = step.wouldEmpty ?? {};
  const causes = step.by ? [step.by] : before.free.filter((it) => it.row === row || it.col === col);
  for (const square of step.squares) {
    expect(causes.every((cause) => lineUnder(board, cause, square))).toBe(true);
  }
}

test('the algorithms are listed, with their kinds and limits', () => {
  expect(queens.algorithms).toEqual(
    ALGORITHMS.map((name) => {
      const isLocal = LOCAL.includes(name);
      return { name, isLocal, largestSize: isLocal ? 64 : 32 };
    }),
  );
});

describe.each(RULE_SETS.slice(1))('under the rules %s', (rules) => {
  test.each(COMPLETE)('%s finds every solution', (algorithm) => {
    checkProperty(
      fc.property(boardsUnder(rules, 6, 1), orders, (board, order) => {
        const steps = [...queens.steps(board, { algorithm, order, until: 'all' })];
        const found = steps.flatMap(({ solution }) => (solution ? [solution] : []));
        expect(found.sort()).toEqual(solutionsUnder(board));
      }),
      40,
    );
  });

  test.each(ALGORITHMS)('%s gives true reasons, and true free squares', (algorithm) => {
    checkProperty(
      fc.property(boardsUnder(rules, 8, 1), orders, (board, order) => {
        const trace = queens.steps(board, { algorithm, order });
        let before = trace.state;
        for (const step of trace) {
          checkStep(board, step, before);
          before = trace.state;
          if (!LOOK_AHEAD.includes(algorithm)) {
            expect(before.free).toEqual(freeOn(board, before.queens));
          }
          if (before.index === 40) break;
        }
      }),
      12,
    );
  });

  test.each(LOCAL)('%s counts conflicts and attackers truly, at the largest size', (algorithm) => {
    const regions = rowsAsRegions(32).map((row) => row.map((region, col) => (region + col) % 32));
    const board = { size: 32, rules, ...(rules === 'regions' && { regions }) };
    const state = queens.steps(board, { algorithm, order: 'columns' }).seek(60);
    const attackersOf = (square) =>
      state.queens.filter((queen) => queen.col !== square.col && lineUnder(board, queen, square));
    expect(state.attackers.flat()).toEqual(squaresOf(32).map((it) => attackersOf(it).length));
    expect(2 * state.conflicts).toBe(state.queens.flatMap(attackersOf).length);
  });
});

// OEIS A051906, A051223 and A002464.
test.each([
  [{ size: 7, rules: 'torus' }, 28],
  [{ size: 11, rules: 'superqueens' }, 44],
  [{ size: 7, regions: rowsAsRegions(7) }, 646],
])('every search agrees with the published count of %j', (board, total) => {
  for (const algorithm of COMPLETE.filter((name) => board.size < 9 || name !== 'permutations')) {
    const state = queens.steps(board, { algorithm, until: 'all' }).seek(Infinity);
    expect(state.counts.solution).toBe(total);
  }
  for (const algorithm of PERSISTENT) {
    const state = queens.steps(board, { algorithm }).seek(Infinity);
    expect(state.outcome).toBe('solved');
    expect(state.queens.some((queen) => isAttacked(board, state.queens, queen))).toBe(false);
  }
});
