import { limits } from '../api/limits.ts';
import type { Algorithm, AlgorithmInfo, Step, Trace, TraceState, Tuning } from '../api/search.ts';
import { memberOf, namesOf } from '../core/enums.ts';
import type { Core } from '../core/instance.ts';
import { NO_NUMBERS, toCore } from '../core/packing.ts';
import { readProblem } from '../input/boards.ts';
import { choice, optionsOf, refuse, seedOf, wholeNumber } from '../input/values.ts';
import { readDeadline } from './deadline.ts';
import { LOCAL_OPTIONS } from './local-options.ts';
import { readStart, readTuning, refuseStrays } from './options.ts';
import { stateOf } from './state.ts';
import { type StepNames, stepCount, unpackStep } from './steps.ts';
import { type Stop, Timeline } from './timeline.ts';

const SMALLEST_WINDOW = 32;
const LARGEST_WINDOW = 1024;
const NO_STEPS = new Int32Array(1);
/**
 * Backtracking passes over most steps in bulk. A genetic search scores a whole board for each, and
 * hill climbing weighs every square.
 */
const SHORT_REPLAYS: Partial<Record<Algorithm, number>> = {
  backtracking: 4096,
  genetic: 64,
  'hill-climbing': 16,
};

const wholeOrInfinite = (value: unknown, name: string): number =>
  value === Infinity ? value : wholeNumber(value, name, 0);

/** A cursor on a timeline. Steps cross from the core a window at a time, as a call is costly. */
class TraceCursor implements Trace {
  readonly tuning: Tuning;
  readonly #core: Core;
  readonly #timeline: Timeline;
  readonly #names: StepNames;
  #index = 0;
  #window: Int32Array = NO_STEPS;
  #windowStart = 0;

  constructor(core: Core, timeline: Timeline, tuning: Tuning) {
    this.tuning = tuning;
    this.#core = core;
    this.#timeline = timeline;
    this.#names = { types: namesOf(core.StepType), lines: namesOf(core.Line) };
  }

  get state(): TraceState {
    return stateOf(this.#core, this.#timeline.at(this.#index));
  }

  get step(): Step | undefined {
    const latest = this.previous();
    if (latest) this.#index++;
    return latest;
  }

  next(): IteratorResult<Step, undefined> {
    if (!this.#windowHolds(this.#index)) {
      this.#moveWindow(this.#index, this.#nextWindowLength());
      if (!this.#windowHolds(this.#index)) return { done: true, value: undefined };
    }
    return {
      done: false,
      value: unpackStep(this.#window, this.#index++ - this.#windowStart, this.#names),
    };
  }

  previous(): Step | undefined {
    if (this.#index === 0) return undefined;
    if (!this.#windowHolds(this.#index - 1)) {
      const length = Math.min(this.#nextWindowLength(), this.#index);
      this.#moveWindow(this.#index - length, length);
    }
    return unpackStep(this.#window, --this.#index - this.#windowStart, this.#names);
  }

  seek(index: number, options?: unknown): TraceState {
    const goal = wholeOrInfinite(index, 'The index of a step');
    return this.#goTo(this.#timeline.at(goal, readDeadline(options, 'seek')));
  }

  seekSolution(k: number, options?: unknown): TraceState {
    const goal = wholeOrInfinite(k, 'The number of a solution');
    return this.#goTo(this.#timeline.atSolution(goal, readDeadline(options, 'seekSolution')));
  }

  nextBatch(count: number, options?: unknown): Step[] {
    wholeNumber(count, 'The number of steps', 0);
    const isLate = readDeadline(options, 'nextBatch');
    const batch: Step[] = [];
    while (batch.length < count) {
      const { value } = this.next();
      if (value === undefined) break;
      batch.push(value);
      if (!this.#windowHolds(this.#index) && isLate()) break;
    }
    return batch;
  }

  [Symbol.iterator](): this {
    return this;
  }

  #goTo(stop: Stop): TraceState {
    this.#index = stop.index;
    this.#window = NO_STEPS;
    return stateOf(this.#core, stop);
  }

  #windowHolds(index: number): boolean {
    return index >= this.#windowStart && index < this.#windowStart + stepCount(this.#window);
  }

  #nextWindowLength(): number {
    return Math.min(Math.max(2 * stepCount(this.#window), SMALLEST_WINDOW), LARGEST_WINDOW);
  }

  #moveWindow(start: number, length: number): void {
    this.#window = this.#timeline.read(start, length);
    this.#windowStart = start;
  }
}

// Gives traces `take`, `filter` and the other iterator helpers, in engines that have them.
Object.setPrototypeOf(
  TraceCursor.prototype,
  Object.getPrototypeOf(Object.getPrototypeOf([].values())),
);

function infoOn(core: Core, name: Algorithm): AlgorithmInfo {
  const isLocal = core.isLocal(memberOf(core.Algorithm, name));
  return Object.freeze({ name, isLocal, largestSize: isLocal ? limits.localSearch : limits.steps });
}

export const listAlgorithms = (core: Core): readonly AlgorithmInfo[] =>
  Object.freeze(namesOf(core.Algorithm).map((name) => infoOn(core, name)));

export function steps(core: Core, problem: unknown, options: unknown): Trace {
  const given = optionsOf(options, 'steps', [
    'algorithm',
    'order',
    'until',
    'seed',
    ...LOCAL_OPTIONS,
  ]);
  const name = choice(given.algorithm, 'algorithm', namesOf(core.Algorithm));
  const { isLocal, largestSize } = infoOn(core, name);
  const seed = seedOf(given.seed);
  const board = readProblem(problem, { call: 'steps', size: largestSize });
  const order = choice(given.order, 'order', namesOf(core.Order));
  const until = core.Until[choice(given.until, 'until', namesOf(core.Until))];
  if (isLocal && given.until === 'all') {
    refuse(
      `until must be 'first', not 'all', for '${name}': a local search cannot tell when it has seen every solution.`,
    );
  }
  const algorithm = memberOf(core.Algorithm, name);
  const { usual } = core.termsOf(algorithm, board.size);
  refuseStrays(core, given, name);
  const tuning = readTuning(given, usual);
  const snapshot = core.startTrace(toCore(core, board), {
    ...usual,
    ...tuning,
    algorithm,
    order: core.Order[order],
    until,
    seed,
    start: given.start === undefined ? NO_NUMBERS : readStart(given.start, board, order),
  });
  return new TraceCursor(core, new Timeline(core, snapshot, SHORT_REPLAYS[name] ?? 256), tuning);
}
