// The commands that print positions.
import type { Board, Notation, Solution } from '../module/api/board.ts';
import type { Difficulty, PuzzleOptions } from '../module/api/puzzle.ts';
import type { Queens } from '../module/api/queens.ts';
import { oneOf, refuse, wholeNumber } from '../module/input/values.ts';
import { NOTATIONS } from '../text/format.ts';
import { type Command, numberOption, type Request, rulesOption } from './arguments.ts';
import { boardOf } from './input.ts';
import { EXIT, print, printAll, tell } from './output.ts';
import { ProgressBar } from './progress.ts';
import { svgSheet } from './svg-sheet.ts';

const NO_SOLUTION = 'This board has no solution.';

const notationOf = ({ options }: Request, fallback: Notation): Notation =>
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
    let isFirst = true;
    for (const solution of solutions) {
      const text = write(solution);
      yield !isFirst && text.includes('\n') ? `\n${text}` : text;
      isFirst = false;
    }
  }
  const parts = request.options.format === 'svg' ? svgSheet(solutions, write) : texts();
  if ((await printAll(parts)) > 0) return EXIT.done;
  if (!request.options.json) tell(NO_SOLUTION);
  return EXIT.noSolution;
};

export const puzzle: Command = async (queens, request) => {
  if (request.board !== undefined) refuse('puzzle takes no BOARD. Give its size with --size.');
  const rules = rulesOption(request);
  const notation = notationOf(request, rules === 'regions' ? 'regions' : 'grid');
  const made = queens.puzzle({
    rules: rules as PuzzleOptions['rules'],
    size: numberOption(request, 'size'),
    difficulty: request.options.difficulty as Difficulty | undefined,
    seed: numberOption(request, 'seed'),
  });
  if (request.options.json) {
    await print(JSON.stringify(made));
  } else {
    await print(queens.format(made, notation));
    const ruled = made.rules ? `--rules ${made.rules} ` : '';
    tell(
      `Made with ${ruled}--size ${made.size} --difficulty ${made.difficulty} --seed ${made.seed}`,
    );
  }
  return EXIT.done;
};
