import type { Hint as CoreHint, Unit as CoreUnit } from 'emscripten:glue';
import type { Square } from '../api/board.ts';
import { limits } from '../api/limits.ts';
import type { Grade, Hint, Unit } from '../api/puzzle.ts';
import { nameOf } from '../core/enums.ts';
import type { Core } from '../core/instance.ts';
import { toCore, unpackSquares } from '../core/packing.ts';
import { readProblem, readSquares } from '../input/boards.ts';
import { flag, optionsOf, refuse } from '../input/values.ts';

/** The state of a game serves as marks, and has these besides. */
const GAME_STATE = ['conflicts', 'isWon', 'canUndo', 'canRedo'];

export function grade(core: Core, problem: unknown): Grade {
  const board = readProblem(problem, { call: 'grade', size: limits.grade });
  return nameOf(core.Grade, core.grade(toCore(core, board)));
}

/** The core's hint has every field, and the public one only those that its rule fills. */
function publicHint(core: Core, found: CoreHint, listsSquares: boolean): Hint {
  function unitOf({ line, index }: CoreUnit): Unit {
    if (line === core.Line.region) return { region: index } as Unit;
    return line === core.Line.row ? { row: index } : { col: index };
  }
  const { square, attacks } = found;
  const rule = nameOf(core.HintRule, found.rule);
  const line = unitOf(found.line);
  const forced = found.forced.map((queen) => ({ square: queen.square, line: unitOf(queen.line) }));
  const squares = unpackSquares(found.squares);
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
      const [confined, within] = [found.confined.map(unitOf), found.within.map(unitOf)];
      const free = unpackSquares(found.free);
      return { type: 'cross', rule, ...cross, squares, confined, within, free };
    }
    case 'empties-line':
    case 'chain':
      return { type: 'cross', rule, ...cross, ...(listsSquares && { squares }) };
  }
}

export function hint(core: Core, problem: unknown, marked: unknown, options: unknown): Hint | null {
  const board = toCore(core, readProblem(problem, { call: 'hint', size: limits.hint }));
  const given = optionsOf(marked, 'hint', ['queens', 'crosses', ...GAME_STATE]);
  const marks = {
    queens: readSquares(given.queens, "The player's queens", board.size),
    crosses: readSquares(given.crosses, 'crosses', board.size),
  };
  const several = flag(optionsOf(options, 'hint', ['several']).several, 'several');
  // The solution is worked out afresh: the board may have been edited since its own was written.
  const puzzle = several ? core.puzzleNearest(board, marks) : core.asPuzzle(board);
  if (!puzzle) {
    const found = nameOf(core.Grade, core.grade(board));
    refuse(
      `hint needs a board with ${several ? 'a' : 'exactly one'} solution, and this one has ${found}. ` +
        "The player's queens belong in the second argument; solve finishes any board.",
    );
  }
  const found = core.hint(puzzle, marks);
  return found ? publicHint(core, found, board.rules !== core.Rules.classic) : null;
}
