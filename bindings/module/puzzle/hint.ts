import type { Square } from '../api/board.ts';
import { limits } from '../api/limits.ts';
import type { Hint, Unit } from '../api/puzzle.ts';
import type { Core } from '../core/instance.ts';
import { at, isClassic, LINES, unpackSquares } from '../core/packing.ts';
import { readProblem, readSquares } from '../input/boards.ts';
import { flag, optionsOf, refuse } from '../input/values.ts';
import { gradeOf } from './grade.ts';
import { listsIn } from './lists.ts';

// A name's index is its number in the C++ enum.
const HINT_RULES: Hint['rule'][] = [
  'clash',
  'wrong-queen',
  'wrong-cross',
  'last-square',
  'empties-line',
  'chain',
  'reveal',
  'confined',
];

const unpackUnits = (packed: Int32Array): Unit[] =>
  Array.from({ length: packed.length / 2 }, (_, pair) => {
    const [line, index] = [LINES[at(packed, 2 * pair)], at(packed, 2 * pair + 1)];
    if (line === 'region') return { region: index } as Unit;
    return line === 'row' ? { row: index } : { col: index };
  });

const unpackAttacks = (packed: Int32Array): { square: Square; by: Square }[] =>
  Array.from({ length: packed.length / 4 }, (_, index) => {
    const [square, by] = unpackSquares(packed.subarray(4 * index, 4 * index + 4));
    return { square: square as Square, by: by as Square };
  });

/** The layout is given in bindings/embind/puzzle.cpp. */
function unpackHint(packed: Int32Array, listsSquares: boolean): Hint | null {
  const next = listsIn(packed);
  const rule = HINT_RULES[at(next(), 0)];
  if (rule === undefined) return null;
  const [square, ...forcedSquares] = unpackSquares(next()) as [Square, ...Square[]];
  const [line, ...forcedLines] = unpackUnits(next()) as [Unit, ...Unit[]];
  const attacks = unpackAttacks(next());
  const squares = unpackSquares(next());
  const forced = forcedSquares.map((queen, link) => ({
    square: queen,
    line: forcedLines[link] as Unit,
  }));
  const cross = { square, forced, line, attacks };
  switch (rule) {
    case 'clash':
      return { type: 'mistake', rule, square, by: attacks[0]?.by as Square };
    case 'wrong-queen':
    case 'wrong-cross':
      return { type: 'mistake', rule, square };
    case 'last-square':
      return { type: 'place', rule, square, line };
    case 'reveal':
      return { type: 'place', rule, square };
    case 'confined': {
      const [confined, within] = [unpackUnits(next()), unpackUnits(next())];
      const free = unpackSquares(next());
      return { type: 'cross', rule, ...cross, squares, confined, within, free };
    }
    default:
      return { type: 'cross', rule, ...cross, ...(listsSquares && { squares }) };
  }
}

export function hint(core: Core, puzzle: unknown, marks: unknown, options: unknown): Hint | null {
  const board = readProblem(puzzle, { call: 'hint', size: limits.hint });
  const given = optionsOf(marks, 'hint', ['queens', 'crosses']);
  const queens = readSquares(given.queens, "The player's queens", board.size);
  const crosses = readSquares(given.crosses, 'crosses', board.size);
  const several = flag(optionsOf(options, 'hint', ['several']).several, 'several');
  // The solution is worked out afresh: the board may have been edited since its own was written.
  const packed = core.hint(board, queens, crosses, several);
  if (packed.length === 0) {
    refuse(
      `hint needs a board with ${several ? 'a' : 'exactly one'} solution, and this one has ${gradeOf(core, board)}. ` +
        "The player's queens belong in the second argument; solve finishes any board.",
    );
  }
  return unpackHint(packed, !isClassic(board));
}
