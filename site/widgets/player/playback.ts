import { batch, computed, signal } from '@preact/signals';
import { amountAt, type Goal, isReached, STRIDES, type Stride } from './goal.ts';
import { Run } from './run.ts';
import type { Search } from './search.ts';

/** Steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 8, 15, 30, 60, 150, 500, 2e3, 1e4, 1e5, 1e6, 1e7];

/** How much of each frame the searches may take: when playing, and on the way to a far step. */
const WORK_MS = 6;
const TRAVEL_MS = 12;
/** What nobody could read at every frame is redrawn this often, which leaves time for the rest. */
const BEAT_MS = 125;
/** After a longer gap than this, the tab was hidden, and playing goes on from where it was. */
const LONGEST_TICK_MS = 250;

/** A goal that has been asked for and is not reached yet. */
export interface Journey {
  goal: Goal;
  /** The run whose steps the goal counts. */
  run: Run;
  startAmount: number;
  startTime: number;
}

const runsOf = (searches: Search[]): [Run, ...Run[]] =>
  searches.map((search) => new Run(search)) as [Run, ...Run[]];

/**
 * One clock and one transport, for one search or two. It knows nothing of the page, which calls
 * `tick` once a frame.
 */
export class Playback {
  readonly runs;
  /** 1 when playing, -1 when playing backwards, 0 when paused. */
  readonly direction = signal<1 | 0 | -1>(0);
  readonly speed = signal<number>(8);
  readonly stride = signal<Stride>('step');
  readonly journey = signal<Journey | undefined>(undefined);

  // Computed, so that what depends on them alone is not drawn again at every step.
  readonly isAtStart = computed(() => this.index === 0);
  readonly isAtEnd = computed(() =>
    this.runs.value.every((run) => run.frame.value.state.outcome !== 'running'),
  );
  readonly isMoving = computed(() => this.direction.value !== 0 || !!this.journey.value);
  readonly needsTicks = computed(
    () => this.isMoving.value || this.runs.value.some((run) => run.isSurveying),
  );

  /** The first search's frame for the panels: at speed, it changes only on the beat. */
  readonly readableFrame = computed(() => {
    const { frame } = this.run;
    return this.isFasterThan(30) && this.#beatTime.value > 0 ? frame.peek() : frame.value;
  });

  readonly #beatTime = signal(0);
  #owedSteps = 0;

  constructor(searches: Search[]) {
    this.runs = signal(runsOf(searches));
  }

  get run(): Run {
    return this.runs.value[0];
  }

  /** The clock. A search that has ended stays at its last step. */
  get index(): number {
    return Math.max(...this.runs.value.map((run) => run.frame.value.state.index));
  }

  /** Whether the board changes by more steps a second than this. */
  isFasterThan(speed: number): boolean {
    return !!this.journey.value || (this.direction.value !== 0 && this.speed.value > speed);
  }

  change(searches: Search[]): void {
    batch(() => {
      this.pause();
      this.runs.value = runsOf(searches);
    });
  }

  changeSpeed(notches: number): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + notches] ?? this.speed.value;
  }

  play(direction: 1 | -1): void {
    batch(() => {
      if (direction === 1 && this.isAtEnd.value) this.goTo(0);
      this.journey.value = undefined;
      this.#owedSteps = 1;
      this.direction.value = direction;
    });
  }

  pause(): void {
    this.direction.value = 0;
    this.journey.value = undefined;
  }

  goTo(index: number): void {
    this.seek({ amount: index });
  }

  seek(goal: Goal, run = this.run): void {
    const startAmount = amountAt(goal, run.frontier.value);
    batch(() => {
      this.pause();
      this.#travel({ goal, run, startAmount, startTime: performance.now() }, true);
    });
  }

  /** Goes one stride, as counted in the first search that has any steps to take that way. */
  step(direction: 1 | -1): void {
    const types: Goal['types'] = STRIDES[this.stride.value];
    const run = this.runs.value.find(({ frame: { value } }) =>
      direction === 1 ? value.state.outcome === 'running' : value.state.index === this.index,
    );
    if (!run) return;
    const { state, step } = run.frame.value;
    const isOnAStop = !types || (step && types.includes(step.type));
    const change = direction === 1 || isOnAStop ? direction : 0;
    this.seek({ types, amount: amountAt({ types }, state) + change }, run);
  }

  tick(elapsedMs: number): void {
    const now = performance.now();
    const deadline = now + WORK_MS;
    const isBeat = now >= this.#beatTime.value + BEAT_MS;
    batch(() => {
      if (isBeat) this.#beatTime.value = now;
      if (this.journey.value) return this.#travel(this.journey.value, isBeat);
      if (this.direction.value !== 0) this.#playFor(Math.min(elapsedMs, LONGEST_TICK_MS), deadline);
      this.runs.value.find((run) => run.isSurveying)?.explore({ amount: Infinity }, deadline);
    });
  }

  #playFor(elapsedMs: number, deadline: number): void {
    const direction = this.direction.value;
    this.#owedSteps += (this.speed.value * elapsedMs) / 1000;
    const steps = Math.floor(this.#owedSteps);
    this.#owedSteps -= steps;
    this.#show(this.#reach(this.index + direction * steps, deadline), deadline);
    if ((direction === 1 ? this.isAtEnd : this.isAtStart).value) this.pause();
  }

  #travel(journey: Journey, showsTheWay: boolean): void {
    const { goal, run } = journey;
    const deadline = performance.now() + TRAVEL_MS;
    if (goal.types) run.explore(goal, deadline);
    const index = goal.types ? run.indexOf(goal) : goal.amount;
    const reached = this.#reach(index, deadline);
    const isFound = isReached(goal, run.frontier.value);
    const isNear = reached === index && (isFound || run.isExplored);
    const hasArrived = (isNear || showsTheWay) && this.#show(reached, deadline) && isNear;
    this.journey.value = hasArrived ? undefined : journey;
    if (hasArrived && !isFound) goal.onMissed?.();
  }

  /** The step itself, or the furthest that every running search can get by the deadline. */
  #reach(index: number, deadline: number): number {
    const runs = this.runs.value;
    const frontierOf = (run: Run): number => run.frontier.value.index;
    for (const run of runs.toSorted((a, b) => frontierOf(a) - frontierOf(b))) {
      run.explore({ amount: index }, deadline);
    }
    return Math.min(index, ...runs.filter((run) => !run.isExplored).map(frontierOf));
  }

  /** Says whether there was time. The boards change together or not at all. */
  #show(index: number, deadline: number): boolean {
    const runs = this.runs.value;
    const isReady = runs.every((run) => run.approach(index, deadline));
    if (isReady) for (const run of runs) run.show(index);
    return isReady;
  }
}
