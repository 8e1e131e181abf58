import type { Hint, RowOrColumn } from '../api/puzzle.ts';
import type { Core } from '../core/instance.ts';
import { at, squareAt } from '../core/packing.ts';
import { readProblem, readSquares } from '../input/boards.ts';
import { optionsOf, refuse } from '../input/values.ts';
import { LARGEST_SIZE } from './puzzle.ts';

// A name's index is its number in the C++ enum.
const RULES = [
  'clash',
  'wrong-queen',
  'wrong-cross',
  'last-square',
  'empties-line',
  'chain',
  'reveal',
] as const;

function lineAt(packed: Int32Array, pair: number): RowOrColumn {
  const index = at(packed, 2 * pair + 1);
  return at(packed, 2 * pair) === 0 ? { row: index } : { col: index };
}

/** The layout is given in bindings/embind/puzzle.cpp. */
function unpackHint(packed: Int32Array): Hint {
  const rule = RULES[at(packed, 0)] as Hint['rule'];
  const square = squareAt(packed, 1);
  const line = lineAt(packed, 2);
  switch (rule) {
    case 'clash':
      return { type: 'mistake', rule, square, by: squareAt(packed, 4) };
    case 'wrong-queen':
    case 'wrong-cross':
      return { type: 'mistake', rule, square };
    case 'last-square':
      return { type: 'place', rule, square, line };
    case 'reveal':
      return { type: 'place', rule, square };
  }
  const hint: Hint = { type: 'cross', rule, square, forced: [], line, attacks: [] };
  for (let pair = 3; pair < packed.length / 2; pair += 2) {
    const first = squareAt(packed, pair);
    if (hint.forced.length < at(packed, 1)) {
      hint.forced.push({ square: first, line: lineAt(packed, pair + 1) });
    } else {
      hint.attacks.push({ square: first, by: squareAt(packed, pair + 1) });
    }
  }
  return hint;
}

export function hint(core: Core, puzzle: unknown, marks: unknown): Hint | null {
  const board = readProblem(puzzle, { call: 'hint', size: LARGEST_SIZE });
  const given = optionsOf(marks, 'hint', ['queens', 'crosses']);
  const queens = readSquares(given.queens, "The player's queens", board.size);
  const crosses = readSquares(given.crosses, 'crosses', board.size);
  // Worked out afresh: the board may have been edited since its `solution` was written.
  const solution = core.onlySolution(board);
  if (solution.length === 0) {
    const hasAny = core.readSolutions(core.startSolutions(board, 0, false), 1).length > 0;
    refuse(
      `hint needs a board with exactly one solution, and this one has ${hasAny ? 'several' : 'none'}. ` +
        "The player's queens belong in the second argument; solve finishes any board.",
    );
  }
  const packed = core.hint(board, solution, queens, crosses);
  return packed.length === 0 ? null : unpackHint(packed);
}
