import { chessName } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { jumpAt } from '../../bindings/words/jumps.ts';
import { finish } from '../../site/ui/task.ts';
import { Tree } from '../../site/widgets/player/panels/tree.ts';
import { isSame } from '../support/reference.js';
import { lineUnder, squaresOf } from '../support/rules.js';
import { watch } from './watch.js';

const searchAt = (query) => watch(query).playback.run.search;

describe('backjumping', () => {
  test.each([
    [
      47,
      'Row 3 has no squares left. Its conflict set holds a8, c7, e6 and b5. Jump over d4, back to b5.',
    ],
    [48, 'Jump: take the queen off d4. She is not to blame, so moving her cannot help.'],
    [
      49,
      'Back at the latest to blame: take the queen off b5. Row 5 inherits the rest of the conflict set: a8, c7 and e6.',
    ],
  ])('tells step %i of the first jump on size 8', (step, sentence) => {
    expect(watch(`n=8&algorithm=backjumping&step=${step}`).sentence()).toBe(sentence);
  });

  test.each([
    ['rows', 'b3', 'b5'],
    ['columns', 'f2', 'd2'],
  ])('by %s, draws the jump from the dead line to the queen to blame', (order, ...ends) => {
    const run = watch(`n=8&algorithm=backjumping&order=${order}&step=47`).arrived();
    const { from, to } = jumpAt(run.frame.value, run.search).way;
    expect([chessName(from, 8), chessName(to, 8)]).toEqual(ends);
  });

  test('ends at once when only blocked squares and given queens are to blame', () => {
    const view = watch('n=5&algorithm=backjumping&q=c1&b=a2.e2&step=9999');
    const { counts } = view.arrived().frame.value.state;
    expect(view.sentence()).toMatch(/^Jump: .* There is no solution on this board\.$/);
    expect(counts.deadEnd).toBeLessThan(3);
  });

  test.each(['n=6', 'n=7&q=d1&order=columns'])(
    'the tree of %s has every jump of the trace',
    (query) => {
      const run = watch(`${query}&algorithm=backjumping&until=all&step=99999`).arrived();
      const [expected, path] = [[], []];
      let index = 0;
      for (const step of run.search.startTrace()) {
        index++;
        if (step.type === 'place') path.push(index);
        if (step.type !== 'remove') continue;
        const placedAt = path.pop();
        const queens = run.trace.seek(index).queens.slice(run.search.board.queens.length);
        if (step.conflictSet.some((queen) => isSame(queen, step))) continue;
        expected.push([
          placedAt,
          queens.findIndex((queen) => isSame(queen, step.conflictSet.at(-1))) + 1,
        ]);
      }
      const jumpsOf = ({ index, jumpsTo, children }) => [
        ...children.flatMap(jumpsOf),
        ...(jumpsTo === undefined ? [] : [[index, jumpsTo]]),
      ];
      const root = finish(new Tree(run).at(run.frame.value.state, { has: () => true }));
      expect(jumpsOf(root)).toEqual(expected);
      expect(expected.length).toBeGreaterThan(0);
    },
  );
});

test.each(['n=8', 'n=7&rules=torus&order=columns', 'n=8&q=c3&b=a8.e6'])(
  'on %s, hill climbing shows the pairs that each move really leaves',
  (query) => {
    const search = searchAt(`${query}&algorithm=hill-climbing`);
    const { board, order } = search;
    const line = order === 'rows' ? 'row' : 'col';
    const pairsOf = (queens) =>
      queens.flatMap((a) => queens.filter((b) => lineUnder(board, a, b))).length / 2;
    const trace = search.startTrace();
    for (let index = 1; index < 12 && trace.seek(index).conflicts > 0; index++) {
      const { state } = trace;
      const expected = squaresOf(board.size)
        .filter((square) => ![...state.queens, ...board.blocked].some((it) => isSame(it, square)))
        .filter((square) => !board.queens.some((given) => lineUnder(board, given, square)))
        .map((to) => ({
          ...to,
          conflicts: pairsOf(state.queens.map((it) => (it[line] === to[line] ? to : it))),
        }));
      expect(state.moves).toEqual(expected);
      const next = trace.next().value;
      const best = state.bestMoves;
      expect(best.some((move) => isSame(move, next.to ?? next))).toBe(next.type !== 'restart');
      expect(best.length === 0).toBe(next.type === 'restart');
    }
  },
);
