import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import {
  boards,
  checkProperty,
  isSame,
  lineBetween,
  naiveSolutions,
} from '../support/reference.js';
import { ALGORITHMS, COMPLETE, LOCAL, LOOK_AHEAD, PERSISTENT } from './algorithms.js';

const queens = await load();
const orders = fc.constantFrom('rows', 'columns');
const has = (squares, square) => squares.some((other) => isSame(other, square));
const isOn = (line) => (square) => square.row === line.row || square.col === line.col;

/** Each step, with the states before and after it. */
function* transitions(trace, most = Infinity) {
  let before = trace.state;
  for (const step of trace) {
    const after = trace.state;
    yield { step, before, after };
    if (after.index === most) return;
    before = after;
  }
}

test.each(COMPLETE)('%s finds exactly the solutions of any board', (algorithm) => {
  checkProperty(
    fc.property(boards(7), orders, (board, order) => {
      const trace = queens.steps(board, { algorithm, order, until: 'all' });
      const found = [...trace].flatMap((step) => (step.solution ? [step.solution] : []));
      expect(found.sort()).toEqual(naiveSolutions(board));
      expect(trace.state.outcome).toBe('exhausted');
    }),
    100,
  );
});

test.each(LOOK_AHEAD)('%s rules squares out only for the reason that it gives', (algorithm) => {
  checkProperty(
    fc.property(boards(7), orders, (board, order) => {
      const trace = queens.steps(board, { algorithm, order, until: 'all' });
      for (const { step, before, after } of transitions(trace)) {
        if (step.type === 'place') expect(has(before.free, step)).toBe(true);
        if (step.type !== 'prune') continue;
        const reasons = step.by ? [step.by] : before.free.filter(isOn(step.wouldEmpty));
        const isDoomed = (square) =>
          !(step.wouldEmpty && isOn(step.wouldEmpty)(square)) &&
          reasons.every((reason) => lineBetween(reason, square));
        expect(new Set(step.squares)).toEqual(new Set(before.free.filter(isDoomed)));
        expect(after.free).toEqual(before.free.filter((square) => !isDoomed(square)));
      }
    }),
    40,
  );
});

test('looking further ahead never places more queens', () => {
  checkProperty(
    fc.property(boards(8), (board) => {
      const placed = ['arc-consistency', 'forward-checking', 'backtracking'].map(
        (algorithm) => queens.steps(board, { algorithm, until: 'all' }).seek(Infinity).counts.place,
      );
      expect(placed).toEqual(placed.toSorted((a, b) => a - b));
    }),
  );
});

describe.each(LOCAL)('%s', (algorithm) => {
  test('solves any small board that can be solved, and says when it has not', () => {
    checkProperty(
      fc.property(boards(7), orders, fc.nat(), (board, order, seed) => {
        const solutions = naiveSolutions(board);
        // A hundred hopeless attempts of a genetic search are a million and a half steps.
        const attempts = algorithm === 'genetic' && solutions.length === 0 ? 2 : undefined;
        const trace = queens.steps(board, { algorithm, order, seed, attempts });
        const { outcome } = trace.seek(Infinity);
        if (solutions.length === 0) expect(['gave-up', 'exhausted']).toContain(outcome);
        else expect(solutions).toContainEqual(trace.previous().solution);
      }),
    );
  });

  test('every step agrees with the rules and with the state', () => {
    checkProperty(
      fc.property(boards(7), orders, (board, order) => {
        const trace = queens.steps(board, { algorithm, order });
        const givens = trace.state.queens.length;
        const line = order === 'rows' ? 'row' : 'col';
        for (const { step, before, after } of transitions(trace, 60)) {
          const moving = after.queens.slice(givens);
          const attackersOf = (square) =>
            moving.filter((queen) => queen[line] !== square[line] && lineBetween(queen, square));
          expect(after.attackers).toEqual(
            after.attackers.map((counts, row) =>
              counts.map((_, col) => attackersOf({ row, col }).length),
            ),
          );
          expect(after.conflicts).toBe(after.queens.flatMap(attackersOf).length / 2);
          expect(moving.filter((queen) => has(board.blocked, queen))).toEqual([]);
          if (step.type === 'restart') expect(step.queens).toEqual(after.queens);
          if (step.type === 'conflict') expect(step.by).toEqual(attackersOf(step)[0]);
          if (step.type !== 'move') continue;
          expect(after.queens).toEqual(
            before.queens.map((q) => (isSame(q, step.from) ? step.to : q)),
          );
          expect([step.conflicts, step.temperature]).toEqual([after.conflicts, after.temperature]);
        }
      }),
      30,
    );
  });

  test('restarts, and then gives up, where there is no solution', () => {
    expect(queens.steps(3, { algorithm }).seek(Infinity)).toMatchObject({
      outcome: 'gave-up',
      counts: { restart: 100, solution: 0 },
    });
  });

  test('refuses all solutions, and size 65', () => {
    expect(() => queens.steps(8, { algorithm, until: 'all' })).toThrow(/until must be 'first'/);
    expect(() => queens.steps(65, { algorithm })).toThrow(/64/);
  });
});

test.each(PERSISTENT)('%s solves size 64, in a way that the seed decides', (algorithm) => {
  const solved = (seed) => queens.steps(64, { algorithm, seed }).seek(Infinity).queens;
  expect(queens.isSolution({ size: 64, queens: solved(1) })).toBe(true);
  expect(solved(1)).toEqual(solved(1));
  expect(solved(1)).not.toEqual(solved(2 ** 32 - 1));
});

test('backjumping saves an eighth of the work on size 8', () => {
  const { counts, checks } = queens
    .steps(8, { algorithm: 'backjumping', until: 'all' })
    .seek(Infinity);
  expect([counts.try, checks, counts.solution]).toEqual([13_762, 41_128, 92]);
});

test('the conflict sets of backjumping follow from its steps', () => {
  checkProperty(
    fc.property(boards(7), orders, (board, order) => {
      const trace = queens.steps(board, { algorithm: 'backjumping', order, until: 'all' });
      const line = order === 'rows' ? 'row' : 'col';
      const givens = trace.state.queens;
      const sets = Array.from({ length: board.size }, () => []);
      for (const { step, after } of transitions(trace, 400)) {
        if (step.type === 'conflict' && step.by) sets[step[line]].push(step.by);
        if (step.type === 'remove') {
          for (const later of sets.slice(step[line] + 1)) later.length = 0;
          if (has(step.conflictSet, step)) sets[step[line]].push(...step.conflictSet.slice(0, -1));
        }
        const expected = sets.map((set) =>
          after.queens.filter((it) => has(set, it) && !has(givens, it)),
        );
        expect(after.conflictSets).toEqual(expected);
        if (step.type === 'deadEnd') expect(step.conflictSet).toEqual(expected[step[line]]);
      }
    }),
    25,
  );
});

describe.each(ALGORITHMS)('%s', (algorithm) => {
  test('goes back through the steps and states that it went forward through', () => {
    const trace = queens.steps({ size: 10, blocked: [{ row: 0, col: 1 }] }, { algorithm });
    const forward = [...transitions(trace, 600)];
    for (const { step, before } of forward.toReversed()) {
      expect([trace.previous(), trace.state]).toEqual([step, before]);
    }
    expect(Object.keys(trace.state.counts)).toHaveLength(14);
  });

  test('starts with the unattacked squares free, even if the given queens clash', () => {
    checkProperty(
      fc.property(boards(8, 4), orders, (board, order) => {
        expect(queens.steps(board, { algorithm, order }).state.free).toEqual(
          queens.steps(board).state.free,
        );
      }),
    );
  });
});
