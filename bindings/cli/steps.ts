import type { Board } from '../module/api/board.ts';
import type { Queens } from '../module/api/queens.ts';
import type { AlgorithmInfo, StepsOptions, TraceState } from '../module/api/search.ts';
import { QueensError } from '../module/errors.ts';
import { oneOf, refuse, wholeNumber } from '../module/input/values.ts';
import { IS_WHOLE, LOCAL_OPTIONS, TUNING } from '../module/search/local-options.ts';
import { captionOf } from '../teaching/handouts/captions.ts';
import type { Excerpt, Writing } from '../teaching/handouts/excerpt.ts';
import { HANDOUTS, type HandoutKind } from '../teaching/handouts/handout.ts';
import { orderAsStart } from '../words/lines.ts';
import { type Knobs, Search } from '../words/search.ts';
import { type Command, fractionOption, numberOption, type Request } from './arguments.ts';
import { boardOf } from './input.ts';
import { EXIT, printAll, tell } from './output.ts';

function kindOf({ options }: Request): HandoutKind {
  const { json, tree, 'no-captions': isBare } = options;
  const usual = json ? 'json' : tree || isBare ? 'svg' : 'text';
  const format = oneOf(options.format ?? usual, '--format', [
    'text',
    'json',
    'svg',
    'dot',
  ] as const);
  if (tree && format !== 'svg' && format !== 'dot')
    refuse(`--tree needs --format svg or dot, not ${format}.`);
  if (isBare && (tree || format !== 'svg'))
    refuse('--no-captions is for a sheet of boards: --format svg, without --tree.');
  if (format !== 'svg') return format;
  return tree ? 'tree' : isBare ? 'bareSheet' : 'sheet';
}

function* linesOf(writing: Writing): Generator<string> {
  try {
    for (const part of writing) if (typeof part === 'string') yield part;
  } catch (error) {
    if (!(error instanceof QueensError && error.option === 'last')) throw error;
    const message = `${error.message} Choose fewer steps with --from and --limit.`;
    throw new QueensError(error.code, message, error);
  }
}

/** It is read as a BOARD is, so a refusal has to say which of the two it is about. */
async function startOf(
  queens: Queens,
  request: Request,
  text: string,
  board?: Board,
): Promise<Board> {
  // A start is never a size, so a bare number is packed digits.
  const digits = /^\d+$/.test(text) ? text.length : undefined;
  const size = board?.size ?? numberOption(request, 'size') ?? digits;
  if (digits !== undefined && digits !== size)
    refuse(`--start needs a digit for each of the board's ${size} columns, and has ${digits}.`);
  const options = {
    ...request.options,
    size: size?.toString(),
    ...(board && { rules: undefined }),
  };
  try {
    return await boardOf(queens, { ...request, board: text, options });
  } catch (error) {
    if (!(error instanceof QueensError)) throw error;
    throw new QueensError(error.code, `--start: ${error.message}`, error);
  }
}

/** With no BOARD, the board is that of the start, without its queens. */
async function boardAndStart(
  queens: Queens,
  request: Request,
): Promise<{ board: Board; start?: Board }> {
  const { options } = request;
  if (options.start === undefined) return { board: await boardOf(queens, request) };
  const board = request.board === undefined ? undefined : await boardOf(queens, request);
  const start = await startOf(queens, request, options.start, board);
  return { board: board ?? { ...start, queens: [] }, start };
}

/** What the search refuses, such as a board too large or --until all, in the command's own terms. */
function firstState(queens: Queens, board: Board, options: StepsOptions): TraceState {
  try {
    return queens.steps(board, options).state;
  } catch (error) {
    if (!(error instanceof QueensError && LOCAL_OPTIONS.some((it) => it === error.option)))
      throw error;
    const message = error.message.replace(/the order '(\w+)'/, '--order $1');
    throw new QueensError(error.code, `--${message}`, error);
  }
}

export const steps: Command = async (queens, request) => {
  const { options } = request;
  const kind = kindOf(request);
  const names = queens.algorithms.map(({ name }) => name);
  const algorithm = oneOf(options.algorithm ?? 'backtracking', '--algorithm', names);
  const method = queens.algorithms[names.indexOf(algorithm)] as AlgorithmInfo;
  const order = oneOf(options.order ?? 'rows', '--order', ['rows', 'columns'] as const);
  const until = oneOf(options.until ?? 'first', '--until', ['first', 'all'] as const);
  const naming = oneOf(options.naming ?? 'chess', '--naming', ['chess', 'index'] as const);
  const seed = numberOption(request, 'seed') ?? 0;
  const first = wholeNumber(numberOption(request, 'from') ?? 1, '--from', 1);
  const limit = numberOption(request, 'limit');
  const last = limit === undefined ? Infinity : first + wholeNumber(limit, '--limit', 1) - 1;

  const { board, start } = await boardAndStart(queens, request);
  const knobs: Knobs = { start };
  for (const name of TUNING) {
    knobs[name] = (IS_WHOLE[name] ? numberOption : fractionOption)(request, name);
  }
  const state = firstState(queens, board, { algorithm, order, until, seed, ...knobs });
  const settings = { board: queens.boardOf(board), order, until, seed, knobs };
  const search = new Search(queens, method, settings);
  const excerpt: Excerpt = { search, first, last, naming };
  if (state.outcome !== 'running') {
    const advice = orderAsStart(search.board, order)
      ? ' For a local search to move these queens, give them as --start.'
      : '';
    if (!options.json) tell(captionOf({ state, step: undefined }, excerpt) + advice);
    return EXIT.noSolution;
  }
  await printAll(linesOf(HANDOUTS[kind](excerpt)));
  return EXIT.done;
};
