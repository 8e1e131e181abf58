import type { Problem } from '../module/api/board.ts';
import type { Queens } from '../module/api/queens.ts';
import type { AlgorithmInfo, Trace } from '../module/api/search.ts';
import { choice, oneOf, optionsOf } from '../module/input/values.ts';
import { LOCAL_OPTIONS } from '../module/search/local-options.ts';
import { REGION_NAMES, type Vocabulary } from './names.ts';
import { Search } from './search.ts';
import { sentenceFor } from './sentences.ts';
import type { Frame, NarratedStep, NarrateOptions } from './types.ts';
import { readNamedBoard } from './vocabulary.ts';

const OPTIONS = ['algorithm', 'order', 'until', 'seed', ...LOCAL_OPTIONS, 'naming', 'regionNames'];

function readTelling(queens: Queens, problem: Problem, options: NarrateOptions, call: string) {
  const given = optionsOf(options, call, OPTIONS);
  const names = queens.algorithms.map(({ name }) => name);
  const method = queens.algorithms[names.indexOf(choice(given.algorithm, 'algorithm', names))];
  const { until = 'first', seed = 0 } = options;
  const knobs = Object.fromEntries(LOCAL_OPTIONS.map((name) => [name, options[name]]));
  const order = choice(given.order, 'order', ['rows', 'columns'] as const);
  const { board, words } = readNamedBoard(queens, problem, {
    naming: choice(given.naming, 'naming', ['chess', 'index'] as const),
    regionNames: oneOf(given.regionNames ?? 'letters', 'regionNames', REGION_NAMES),
  });
  return {
    search: new Search(queens, method as AlgorithmInfo, { board, order, until, seed, knobs }),
    words,
  };
}

/**
 * The sentence of one step, for a trace that you move yourself. The options are those of the trace.
 *
 * @example
 * const trace = queens.steps(8);
 * trace.seek(4);
 * describeStep(queens, 8, trace); // 'No: the queen on a8 attacks a7 along the column.'
 */
export function describeStep(
  queens: Queens,
  problem: Problem,
  frame: Frame,
  options: NarrateOptions = {},
): string {
  const { search, words } = readTelling(queens, problem, options, 'describeStep');
  return sentenceFor(frame, search, words);
}

function* told(
  trace: Trace,
  search: Search,
  words: Vocabulary,
): Generator<NarratedStep, undefined> {
  for (const step of trace) {
    const { state } = trace;
    yield { step, state, sentence: sentenceFor({ step, state }, search, words) };
  }
}

/**
 * The steps of a search, each with its sentence and the state after it. They are made as they are
 * asked for.
 *
 * @example
 * narrate(queens, 8).next().value.sentence; // 'Try a8: can a queen go there?'
 */
export function narrate(
  queens: Queens,
  problem: Problem,
  options: NarrateOptions = {},
): IterableIterator<NarratedStep, undefined> {
  const { search, words } = readTelling(queens, problem, options, 'narrate');
  const { naming: _naming, regionNames: _regionNames, ...ofSteps } = options;
  return told(queens.steps(problem, ofSteps), search, words);
}
