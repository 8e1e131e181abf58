import type { Board, Queens, Square } from 'nqueens-wasm';
import { squaresOf } from '../../../bindings/teaching/index.ts';
import { boardCauses, isNothing, printsBoards, TELLING_SIZE } from './board-causes.ts';
import { boardFlaw, figureOf } from './board-flaw.ts';
import { always, type Cause, firstOf } from './causes.ts';
import type { Finding, Judge, Sample } from './exercise.ts';
import { miscountOf } from './miscounts.ts';
import { readBoard, rowsOf } from './written-board.ts';

/** One clash could be anything. */
const LEAST_SPOILED = 3;

export function firstSolution(engine: Queens, task: Board): Square[] | undefined {
  const [solution] = engine.solutions(task);
  return solution && squaresOf(solution);
}

function check(engine: Queens, { board: task, value }: Sample): Finding {
  const solution = firstSolution(engine, task);
  if (isNothing(value) && !solution) {
    const figure = figureOf(task, task.queens ?? [], 'No solution');
    return { isRight: true, text: 'It found that there is no solution.', figure };
  }
  if (isNothing(value) && solution) {
    const figure = figureOf(task, solution, 'A solution that it missed');
    return { isRight: false, text: 'It returned no board, and there is a solution.', figure };
  }
  const board = readBoard(value, task.size);
  if (board?.slips.length === 0 && engine.mark(task, [board]).invalid.length === 0) {
    const figure = figureOf(task, board.queens, 'The board returned');
    return { isRight: true, text: 'It returned a solution.', figure };
  }
  const flaw = boardFlaw(engine, task, board, board ? 'the board' : 'what it returned');
  return solution
    ? flaw
    : { ...flaw, text: `${flaw.text} There is no solution, so \`None\` is expected.` };
}

/** Whether a board with regions has a solution in which no two queens share a diagonal either. */
const hasClassicSolution = (engine: Queens, task: Board): boolean =>
  [...engine.solutions(task)].some((solution) => engine.isSolution(solution));

function causes(engine: Queens, all: Sample[], wrong: Sample[]): Cause[] {
  const large = all.filter(
    ({ board }) => board.size >= TELLING_SIZE && firstSolution(engine, board),
  );
  const outline = firstOf({
    printed: printsBoards(wrong),
    'yes-or-no': always(large, ({ value }) => value === true),
    'many-boards': always(
      large,
      ({ value, board }) =>
        Array.isArray(value) && always(value, (it) => readBoard(it, board.size)),
    ),
    'whole-diagonal': always(
      all,
      ({ value, board }) => board.regions && isNothing(value) !== hasClassicSolution(engine, board),
    ),
  });
  if (outline.length > 0) return outline;

  const answers = all.map(({ board, value }) => ({ task: board, value }));
  const found = boardCauses(engine, answers, LEAST_SPOILED);
  if (!wrong.every(({ value }) => isNothing(value))) return found;
  const plain = large.filter(({ board }) => !board.regions && !board.queens?.length);
  const counts = new Map(plain.map(({ board, value }) => [board.size, Number(!isNothing(value))]));
  return miscountOf(engine, counts).filter((cause) => cause === 'no-undo');
}

/** For a function that returns any one solution of a board, or nothing if it has none. */
export const ONE_BOARD: Judge = {
  answer(engine, { board }) {
    const queens = firstSolution(engine, board);
    return queens ? rowsOf({ ...board, queens }) : null;
  },
  check,
  causes,
};
