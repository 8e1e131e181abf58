import { signal } from '@preact/signals';
import type { Step, Trace, TraceState } from 'nqueens-wasm';
import { engine } from '../shell/engine.ts';
import type { Settings } from './settings.ts';

/** The search after some step. */
export interface Frame {
  state: TraceState;
  step: Step | undefined;
}

/** The total of a longer search than this is left unknown, to spare the battery. */
const SURVEY_LIMIT = 1e9;
const STEPS_PER_LEG = 50_000;

/** One search: where the viewer is in it, and how much of it is known. */
export class Run {
  readonly settings: Settings;
  readonly frame;
  /** The state at the furthest step reached so far. Once it is not running, it is the end. */
  readonly frontier;
  readonly #trace: Trace;

  constructor(settings: Settings) {
    const { board, order, until } = settings;
    this.settings = settings;
    this.#trace = engine.steps(board, { order, until });
    this.frontier = signal(this.#trace.state);
    this.frame = signal<Frame>({ state: this.#trace.state, step: undefined });
  }

  get total(): number | undefined {
    const { outcome, index } = this.frontier.value;
    return outcome === 'running' ? undefined : index;
  }

  get isSurveying(): boolean {
    return this.total === undefined && this.frontier.value.index < SURVEY_LIMIT;
  }

  /** Pushes the frontier towards a step until the deadline. Everything behind it is quick to reach. */
  explore(index: number, deadline: number): void {
    let state = this.frontier.peek();
    while (state.outcome === 'running' && state.index < index) {
      state = this.#trace.seek(state.index + STEPS_PER_LEG);
      if (performance.now() >= deadline) break;
    }
    this.frontier.value = state;
  }

  survey(deadline: number): void {
    this.explore(SURVEY_LIMIT, deadline);
  }

  /** Shows a step, or the frontier if that comes first. */
  show(index: number): void {
    const state = this.#trace.seek(Math.max(0, Math.min(index, this.frontier.peek().index)));
    this.frame.value = { state, step: this.#trace.previous() };
  }
}
