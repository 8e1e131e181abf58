import type { AlgorithmInfo } from '../module/api/search.ts';
import { QueensError } from '../module/errors.ts';
import { oneOf, refuse, wholeNumber } from '../module/input/values.ts';
import { captionOf } from '../teaching/handouts/captions.ts';
import type { Excerpt, Writing } from '../teaching/handouts/excerpt.ts';
import { HANDOUTS, type HandoutKind } from '../teaching/handouts/handout.ts';
import { Search } from '../words/search.ts';
import { type Command, numberOption, type Request } from './arguments.ts';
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

  const given = await boardOf(queens, request);
  // This refuses what the search cannot take, such as a board too large or --until all.
  const { state } = queens.steps(given, { algorithm, order, until, seed });
  const search = new Search(queens, method, { board: queens.boardOf(given), order, until, seed });
  const excerpt: Excerpt = { search, first, last, naming };
  if (state.outcome !== 'running') {
    if (!options.json) tell(captionOf({ state, step: undefined }, excerpt));
    return EXIT.noSolution;
  }
  await printAll(linesOf(HANDOUTS[kind](excerpt)));
  return EXIT.done;
};
