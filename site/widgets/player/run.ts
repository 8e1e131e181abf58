import { signal } from '@preact/signals';
import type { Step, Trace, TraceState } from 'nqueens-wasm';
import type { Frame } from 'nqueens-wasm/words';
import { clamp } from '../../ui/numbers.ts';
import { finish, type Subtask } from '../../ui/task.ts';
import { type Goal, isReached, STRIDES } from './goal.ts';
import type { ListedSearch } from './search.ts';

/** The total of a search that needs more work than this is left unknown, to spare the battery. */
const SURVEY_MS = 5000;
/** After the first marks, solutions closer than this share of the timeline get one between them. */
const MARK_GAP = 1 / 300;
const FIRST_MARKS = 100;
/** How long the search runs between looks at whether it has passed a goal. */
const LEG_MS = 1;
/** Enough to replay any step of a short search, so that a press of a key is answered at once. */
const LEAST_REPLAY_MS = 4;

/** One search: where the viewer is in it, and how much of it is known. */
export class Run {
  readonly search: ListedSearch;
  readonly frame;
  /** The state at the furthest step reached so far. Once it is not running, it is the end. */
  readonly frontier;
  /** The steps at which solutions are found, up to the frontier. */
  readonly marks = signal<number[]>([]);
  /** Anyone may move it: all that is near the frame or the frontier is quick to reach. */
  readonly trace: Trace;
  #spentMs = 0;

  constructor(search: ListedSearch) {
    this.search = search;
    this.trace = search.startTrace();
    this.frontier = signal(this.trace.state);
    this.frame = signal<Frame>({ state: this.trace.state, step: undefined });
    // Otherwise the timeline would have no length, and take no input, until the next frame.
    this.explore({ amount: Infinity }, 0);
  }

  get isExplored(): boolean {
    return this.frontier.value.outcome !== 'running';
  }

  get isSurveying(): boolean {
    return !this.isExplored && this.#spentMs < SURVEY_MS;
  }

  /** Pushes the frontier towards a goal: by one leg at least, and then until the deadline. */
  explore(goal: Goal, deadline: number): void {
    let state = this.frontier.peek();
    let now = performance.now();
    while (state.outcome === 'running' && !isReached(goal, state)) {
      const from = state;
      state = this.trace.seek(Infinity, { timeout: LEG_MS });
      this.#markSolutions(from, state);
      this.#spentMs += performance.now() - now;
      now = performance.now();
      if (now >= deadline) break;
    }
    this.frontier.value = state;
  }

  /** Replays towards a step, which is slow deep in a long search. Says whether it got there. */
  approach(index: number, deadline: number): boolean {
    const reachable = this.#within(index);
    const timeout = Math.max(LEAST_REPLAY_MS, Math.ceil(deadline - performance.now()));
    return this.trace.seek(reachable, { timeout }).index === reachable;
  }

  /** Shows a step, or the frontier if that comes first. */
  show(index: number): void {
    const reachable = this.#within(index);
    if (reachable === this.frame.peek().state.index) return;
    this.frame.value = { state: this.trace.seek(reachable), step: this.trace.previous() };
  }

  /** The step that reaches a goal, or the frontier if that comes first. */
  indexOf(goal: Goal): number {
    const frontier = this.frontier.peek();
    if (goal.amount <= 0) return 0;
    if (!isReached(goal, frontier)) return frontier.index;
    if (goal.types === STRIDES.solution) return this.trace.seekSolution(goal.amount).index;
    const isPast = (state: TraceState): boolean => isReached(goal, state);
    let before = this.frame.peek().state;
    for (let leap = 16; isPast(before); leap *= 2) {
      before = this.trace.seek(Math.max(0, before.index - leap));
    }
    return finish(this.firstState(isPast, before.index, frontier)).index;
  }

  /** The latest step up to `index` that is of none of these types. */
  latestBut(types: readonly Step['type'][], index: number): Step | undefined {
    this.trace.seek(index);
    let step = this.trace.previous();
    while (step && types.includes(step.type)) step = this.trace.previous();
    return step;
  }

  /** The first state after step `before` that passes a test, as all from there to `after` do. */
  *firstState(
    passes: (state: TraceState) => boolean,
    before: number,
    after: TraceState,
  ): Subtask<TraceState> {
    // It is usually near, so the search widens from `before` until it can halve.
    for (let leap = 16; after.index - before > 1; leap *= 4) {
      const state = this.trace.seek(
        Math.min(before + leap, Math.floor((before + after.index) / 2)),
      );
      if (passes(state)) after = state;
      else before = state.index;
      yield;
    }
    return after;
  }

  #within(index: number): number {
    return clamp(index, 0, this.frontier.peek().index);
  }

  #markSolutions(from: TraceState, to: TraceState): void {
    if (from.counts.solution === to.counts.solution) return;
    for (;;) {
      const marks = this.marks.peek();
      const gap = marks.length < FIRST_MARKS ? 0 : Math.floor(to.index * MARK_GAP);
      const clear = Math.max(from.index, (marks.at(-1) ?? -Infinity) + gap);
      if (clear >= to.index) return;
      const found = (clear === from.index ? from : this.trace.seek(clear)).counts.solution;
      if (found === to.counts.solution) return;
      const kept = marks.length > 2 / MARK_GAP ? thinned(marks, gap) : marks;
      this.marks.value = [...kept, this.trace.seekSolution(found + 1).index];
    }
  }
}

function thinned(marks: number[], gap: number): number[] {
  const kept: number[] = [];
  for (const mark of marks) if (mark > (kept.at(-1) ?? -Infinity) + gap) kept.push(mark);
  return kept;
}
