import { palette } from '../game/palette.ts';
import type { Problem } from '../module/api/board.ts';
import type { Queens } from '../module/api/queens.ts';
import type { AlgorithmInfo, Trace, TraceState } from '../module/api/search.ts';
import { choice, oneOf, optionsOf } from '../module/input/values.ts';
import { counted } from './english.ts';
import { lineNoun } from './lines.ts';
import { REGION_NAMES, type Vocabulary } from './names.ts';
import { narratorFor } from './narrators.ts';
import { Search } from './search.ts';
import type { Frame, NarratedStep, NarrateOptions } from './types.ts';

const OPTIONS = ['algorithm', 'order', 'until', 'seed', 'naming', 'regionNames'];

function ending({ outcome, counts }: TraceState, { board }: Search): string {
  if (outcome === 'gave-up') {
    return `The search gave up after ${counts.restart} attempts. It cannot tell whether there is a solution.`;
  }
  if (counts.solution > 0)
    return `The search is over: it found ${counted(counts.solution, 'solution')}.`;
  if (board.queens.length + board.blocked.length > 0 || board.regions)
    return 'There is no solution on this board.';
  const rules = (board.rules ?? 'classic') === 'classic' ? '' : ` under the ${board.rules} rules`;
  return `There is no solution for ${board.size} queens${rules}.`;
}

function opening(state: TraceState, search: Search): string {
  if (state.outcome === 'running') return 'The board before the first step.';
  const cause = search.method.isLocal
    ? `Some ${lineNoun(search.order)} has no square that is safe and open.`
    : 'A given queen is attacked or on a blocked square.';
  return `${cause} ${ending(state, search)}`;
}

function sentenceFor({ state, step }: Frame, search: Search, words: Vocabulary): string {
  if (!step) return opening(state, search);
  if (state.outcome === 'gave-up') return ending(state, search);
  const sentence = new (narratorFor(search))(state, search, words).tell(step);
  return state.outcome === 'exhausted' ? `${sentence} ${ending(state, search)}` : sentence;
}

function readTelling(queens: Queens, problem: Problem, options: NarrateOptions, call: string) {
  const given = optionsOf(options, call, OPTIONS);
  const names = queens.algorithms.map(({ name }) => name);
  const method = queens.algorithms[names.indexOf(choice(given.algorithm, 'algorithm', names))];
  const { until = 'first', seed = 0 } = options;
  const order = choice(given.order, 'order', ['rows', 'columns'] as const);
  // Its colours go by its own numbers for the regions, which the normal form may change.
  const own = typeof problem === 'number' ? { size: problem } : problem;
  const board = { ...queens.boardOf(problem), regions: own.regions };
  let colours: ReturnType<typeof palette> | undefined;
  const words: Vocabulary = {
    ...board,
    naming: choice(given.naming, 'naming', ['chess', 'index'] as const),
    regionNames: oneOf(given.regionNames ?? 'letters', 'regionNames', REGION_NAMES),
    colours: () => (colours ??= palette(own)),
  };
  return {
    search: new Search(queens, method as AlgorithmInfo, { board, order, until, seed }),
    words,
  };
}

/**
 * The sentence of one step, for a trace that you move yourself. The options are those of the trace.
 *
 * @example
 * const trace = queens.steps(8);
 * const frame = { state: trace.seek(4), step: trace.previous() };
 * describeStep(queens, 8, frame); // 'No: the queen on a8 attacks a7 along the column.'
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
