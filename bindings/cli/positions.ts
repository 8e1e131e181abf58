// The commands that print positions.
import type { Board, Notation, Solution } from '../module/api/board.ts';
import type { Queens } from '../module/api/queens.ts';
import { oneOf, refuse, wholeNumber } from '../module/input/values.ts';
import { NOTATIONS } from '../text/format.ts';
import { type Command, numberOption, type Request } from './arguments.ts';
import { boardOf } from './input.ts';
import { EXIT, print, printAll, tell } from './output.ts';
import { ProgressBar } from './progress.ts';
import { svgSheet } from './svg-sheet.ts';

export const NO_SOLUTION = 'This board has no solution.';

export const notationOf = ({ options }: Request, fallback: Notation): Notation =>
  oneOf(options.format ?? fallback, '--format', NOTATIONS);

/** Writes solutions of this board, with its blocked squares and rules where the notation has them. */
function writerFor(queens: Queens, request: Request, board: Board): (solution: Solution) => string {
  const { size, blocked = [] } = board;
  if (request.options.json) return (solution) => JSON.stringify({ size, solution });
  const notation = notationOf(request, 'list');
  const shown = { grid: { size, blocked }, json: board, svg: board }[notation as string];
  if (notation === 'regions' || notation === 'puzzlink') {
    refuse(`--format ${notation} shows no queens. Use grid, svg or json for a solution.`);
  }
  if (notation === 'dimacs') {
    refuse(
      '--format dimacs is no way to show a solution. For the formula, run: nqueens dimacs BOARD',
    );
  }
  if (!shown || (blocked.length === 0 && !board.rules))
    return (solution) => queens.format(solution, notation);
  return (solution) =>
    queens.format({ ...shown, queens: solution.map((col, row) => ({ row, col })) }, notation);
}

export const solve: Command = async (queens, request) => {
  const seed = numberOption(request, 'seed');
  const board = await boardOf(queens, request);
  const write = writerFor(queens, request, board);
  const bar = new ProgressBar();
  const solution = await queens.solve(board, { seed }).finally(() => bar.close());
  if (solution) await print(write(solution));
  else if (request.options.json) await print(JSON.stringify({ size: board.size, solution }));
  else tell(NO_SOLUTION);
  return solution ? EXIT.done : EXIT.noSolution;
};

/** Several lines of one item are set apart from the next by an empty one. */
export function* apart(texts: Iterable<string>): Generator<string> {
  let isFirst = true;
  for (const text of texts) {
    yield !isFirst && text.includes('\n') ? `\n${text}` : text;
    isFirst = false;
  }
}

function* atMost<Item>(limit: number, items: Iterable<Item>): Generator<Item> {
  let count = 0;
  for (const item of items) {
    yield item;
    if (++count === limit) return;
  }
}

export const list: Command = async (queens, request) => {
  const given = numberOption(request, 'limit');
  const limit = given === undefined ? Infinity : wholeNumber(given, '--limit', 1);
  const board = await boardOf(queens, request);
  const write = writerFor(queens, request, board);
  const solutions = atMost(limit, queens.solutions(board, { unique: request.options.unique }));

  function* texts(): Generator<string> {
    for (const solution of solutions) yield write(solution);
  }
  const parts = request.options.format === 'svg' ? svgSheet(solutions, write) : apart(texts());
  if ((await printAll(parts)) > 0) return EXIT.done;
  if (!request.options.json) tell(NO_SOLUTION);
  return EXIT.noSolution;
};

export const dimacs: Command = async (queens, request) => {
  if (request.options.json) refuse('dimacs prints a formula for SAT solvers, and has no JSON.');
  await print(queens.format(await boardOf(queens, request), 'dimacs'));
  return EXIT.done;
};
