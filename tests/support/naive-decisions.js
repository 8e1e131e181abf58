// The complete searches as plain recursion, owing nothing to the code under test.
import { isSame } from './reference.js';
import { lineUnder, squaresOf } from './rules.js';

const without = (squares, others) => squares.filter((a) => !others.some((b) => isSame(a, b)));

/**
 * Every decision of a search, in order: `{kind, queens, answer}`, where `queens` stand on the board
 * just before it. A `place` also has the queen just `lifted`, and a `prune` the line it `spares`.
 */
export function* naiveDecisions(board, algorithm, order) {
  const { size, queens: given, blocked } = board;
  const levelOf = (square) => (order === 'rows' ? square.row : square.col);
  const attacks = (a, b) => !!lineUnder(board, a, b);
  const all = squaresOf(size).sort((a, b) => a.col - b.col || b.row - a.row);
  const on = (level, squares) => squares.filter((square) => levelOf(square) === level);
  const emptyLevels = (queens) => [...Array(size).keys()].filter((it) => !on(it, queens).length);
  const looksAhead = /forward|constrained|consistency/.test(algorithm);

  function* propagate(queens, free) {
    const levels = emptyLevels(queens);
    const waiting = new Set(levels);
    while (waiting.size > 0 && levels.every((level) => on(level, free).length > 0)) {
      const level = Math.min(...waiting);
      waiting.delete(level);
      const lost = without(free, on(level, free)).filter((square) =>
        on(level, free).every((other) => attacks(square, other)),
      );
      if (lost.length > 0) yield { kind: 'prune', queens, spares: level, answer: lost };
      for (const square of lost) waiting.add(levelOf(square));
      free = without(free, lost);
    }
    return free;
  }

  /** Returns the queens to blame for there being nothing more below these. */
  function* search(queens, free) {
    const own = queens.slice(given.length);
    const levels = emptyLevels(queens);
    if (algorithm === 'arc-consistency') free = yield* propagate(queens, free);
    const isStuck = looksAhead && levels.some((level) => on(level, free).length === 0);
    let blamed = own;
    if (levels.length > 0 && !isStuck) {
      const freedom = (level) => (algorithm === 'most-constrained' ? on(level, free).length : 0);
      const [level] = levels.sort((a, b) => freedom(a) - freedom(b));
      if (algorithm === 'backjumping') blamed = [];
      let lifted;
      for (const square of on(level, all)) {
        if (algorithm === 'permutations') {
          if (queens.some(({ row, col }) => row === square.row || col === square.col)) continue;
        } else if (!free.some((other) => isSame(other, square))) {
          const isBlocked = blocked.some((other) => isSame(other, square));
          if (!isBlocked) blamed = [...blamed, queens.find((queen) => attacks(queen, square))];
          continue;
        }
        yield { kind: 'place', queens, lifted, answer: [square] };
        const rest = without(free, on(level, free));
        const lost = rest.filter((other) => attacks(square, other));
        const more = [...queens, square];
        if (looksAhead && lost.length > 0) yield { kind: 'prune', queens: more, answer: lost };
        const below = yield* search(more, without(rest, lost));
        if (!below.includes(square)) return below;
        blamed = [...blamed, ...below];
        lifted = square;
      }
    }
    const culprits = own.filter((queen) => blamed.includes(queen));
    yield { kind: 'back', queens, answer: culprits.slice(-1) };
    return culprits;
  }

  const open = without(all, [...blocked, ...given]);
  yield* search(
    given,
    open.filter((square) => !given.some((queen) => attacks(queen, square))),
  );
}
