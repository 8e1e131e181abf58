import { batch, computed, type Signal, signal } from '@preact/signals';
import { amountAt, type Goal, isReached, STRIDES, type Stride } from './goal.ts';
import { Run } from './run.ts';
import type { Search } from './search.ts';

/** Steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 8, 15, 30, 60, 150, 500, 2e3, 1e4, 1e5, 1e6, 1e7];

export const USUAL_SPEED = 8;

/** How much of each frame the searches may take: when playing, and on the way to a far step. */
const WORK_MS = 6;
const TRAVEL_MS = 12;
/** What nobody could read at every frame is redrawn this often, which leaves time for the rest. */
const BEAT_MS = 125;
/** After a longer gap than this, the tab was hidden, and playing goes on from where it was. */
const LONGEST_TICK_MS = 250;

interface Destination {
  goal: Goal;
  /** The run whose steps the goal counts. */
  run: Run;
}

/** A goal that has been asked for and is not reached yet. */
export interface Journey extends Destination {
  /** It ends at one of these instead, if that comes sooner. */
  others: Destination[];
  startAmount: number;
  startTime: number;
}

/** How the viewer likes to move, where a host keeps that from one player to the next. */
export interface Pace {
  speed?: Signal<number>;
  stride?: Signal<Stride>;
}

const runsOf = (searches: Search[]): [Run, ...Run[]] =>
  searches.map((search) => new Run(search)) as [Run, ...Run[]];

/** The step of the first destination, or of the end if there is none; or the least it can be. */
function nearestOf(
  destinations: Destination[],
  deadline: number,
): { index: number; isKnown: boolean } {
  const places = destinations.map(({ goal, run }) => {
    if (!goal.types) return { index: goal.amount, isKnown: true, isMissed: false };
    run.explore(goal, deadline);
    const isFound = isReached(goal, run.frontier.value);
    const isMissed = !isFound && run.isExplored;
    return { index: run.indexOf(goal), isKnown: isFound || isMissed, isMissed };
  });
  const ahead = places.filter(({ isMissed }) => !isMissed).sort((a, b) => a.index - b.index);
  return ahead[0] ?? { index: Math.max(...places.map(({ index }) => index)), isKnown: true };
}

/**
 * One clock and one transport, for one search or two. It knows nothing of the page, which calls
 * `tick` once a frame.
 */
export class Playback {
  readonly runs;
  /** 1 when playing, -1 when playing backwards, 0 when paused. */
  readonly direction = signal<1 | 0 | -1>(0);
  readonly speed: Signal<number>;
  readonly stride: Signal<Stride>;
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

  /** Each search's frame for the panels: at speed, they change only on the beat. */
  readonly readableFrames = computed(() => {
    const isOnTheBeat = this.isFasterThan(30) && this.#beatTime.value > 0;
    return this.runs.value.map(({ frame }) => (isOnTheBeat ? frame.peek() : frame.value));
  });

  readonly #beatTime = signal(0);
  /** Stands in for the viewer's speed until the next pause. */
  readonly #passingSpeed = signal<number | undefined>(undefined);
  #owedSteps = 0;
  /** Playing pauses when it first gets here. */
  #stop: number | undefined;

  constructor(searches: Search[], { speed, stride }: Pace = {}) {
    this.runs = signal(runsOf(searches));
    this.speed = speed ?? signal(USUAL_SPEED);
    this.stride = stride ?? signal('step');
  }

  get run(): Run {
    return this.runs.value[0];
  }

  /** The clock. A search that has ended stays at its last step. */
  get index(): number {
    return Math.max(...this.runs.value.map((run) => run.frame.value.state.index));
  }

  get #stepsASecond(): number {
    return this.#passingSpeed.value ?? this.speed.value;
  }

  /** Whether the board changes by more steps a second than this. */
  isFasterThan(speed: number): boolean {
    return !!this.journey.value || (this.direction.value !== 0 && this.#stepsASecond > speed);
  }

  change(searches: Search[]): void {
    batch(() => {
      this.pause();
      this.#stop = undefined;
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

  /** Plays as far as a later step. */
  playTo(index: number, speed?: number): void {
    if (index <= this.index) return;
    this.#stop = index;
    this.#passingSpeed.value = speed;
    this.play(1);
  }

  pause(): void {
    this.#passingSpeed.value = undefined;
    this.direction.value = 0;
    this.journey.value = undefined;
  }

  goTo(index: number): void {
    this.seek({ amount: index });
  }

  seek(goal: Goal, run = this.run, others: Destination[] = []): void {
    const startAmount = amountAt(goal, run.frontier.value);
    batch(() => {
      this.pause();
      this.#travel({ goal, run, others, startAmount, startTime: performance.now() }, true);
    });
  }

  /** Goes one stride, to the nearest stop of either search. */
  step(direction: 1 | -1): void {
    const types: Goal['types'] = STRIDES[this.stride.value];
    const runs = this.runs.value;
    if (direction === -1) {
      this.goTo(Math.max(...runs.map((run) => this.#stopBefore(run, types))));
      return;
    }
    const [first, ...others] = runs.flatMap((run) => {
      const { state } = run.frame.value;
      const goal = { types, amount: amountAt({ types }, state) + 1 };
      return state.outcome === 'running' ? { goal, run } : [];
    });
    if (first) this.seek(first.goal, first.run, others);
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

  #stopBefore(run: Run, types: Goal['types']): number {
    if (!types) return Math.max(0, this.index - 1);
    const { state, step } = run.frame.value;
    const isOnAStop = state.index === this.index && step && types.includes(step.type);
    return run.indexOf({ types, amount: amountAt({ types }, state) - (isOnAStop ? 1 : 0) });
  }

  #playFor(elapsedMs: number, deadline: number): void {
    const direction = this.direction.value;
    this.#owedSteps += (this.#stepsASecond * elapsedMs) / 1000;
    const steps = Math.floor(this.#owedSteps);
    this.#owedSteps -= steps;
    const stop = this.#stop !== undefined && this.#stop > this.index ? this.#stop : Infinity;
    this.#show(this.#reach(Math.min(this.index + direction * steps, stop), deadline), deadline);
    if (this.index === stop) this.#stop = undefined;
    if (this.index === stop || (direction === 1 ? this.isAtEnd : this.isAtStart).value)
      this.pause();
  }

  #travel(journey: Journey, showsTheWay: boolean): void {
    const { goal, run, others } = journey;
    const deadline = performance.now() + TRAVEL_MS;
    const { index, isKnown } = nearestOf([journey, ...others], deadline);
    const reached = this.#reach(index, deadline);
    const isNear = reached === index && isKnown;
    const hasArrived = (isNear || showsTheWay) && this.#show(reached, deadline) && isNear;
    this.journey.value = hasArrived ? undefined : journey;
    if (!hasArrived) return;
    if (!isReached(goal, run.frontier.value)) goal.onMissed?.();
    goal.onArrival?.();
  }

  /** The step itself, or the furthest that every running search can get by the deadline. */
  #reach(index: number, deadline: number): number {
    const runs = this.runs.value;
    const frontierOf = (run: Run): number => run.frontier.value.index;
    for (const run of [...runs].sort((a, b) => frontierOf(a) - frontierOf(b))) {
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
