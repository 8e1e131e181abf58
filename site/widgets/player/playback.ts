import { batch, computed, signal } from '@preact/signals';
import { Transport } from '../../ui/transport.ts';
import { amountAt, type Goal, isReached, STRIDES, type Stride, stridesFor } from './goal.ts';
import type { Run } from './run.ts';
import { type Journey, type PlayerState, SPEEDS, type Target } from './state.ts';

/** How much of each frame the searches may take: when playing, and on the way to a far step. */
const WORK_MS = 6;
const TRAVEL_MS = 12;
/** What nobody could read at every frame is redrawn this often, which leaves time for the rest. */
const BEAT_MS = 125;

/** The step of the first target, or of the end if there is none; or the least it can be. */
function nearestOf(targets: Target[], deadline: number): { index: number; isKnown: boolean } {
  const places = targets.map(({ goal, run }) => {
    if (!goal.types) return { index: goal.amount, isKnown: true, isMissed: false };
    run.explore(goal, deadline);
    const isFound = isReached(goal, run.frontier.value);
    const isMissed = !isFound && run.isExplored;
    return { index: run.indexOf(goal), isKnown: isFound || isMissed, isMissed };
  });
  const ahead = places.filter(({ isMissed }) => !isMissed).sort((a, b) => a.index - b.index);
  return ahead[0] ?? { index: Math.max(...places.map(({ index }) => index)), isKnown: true };
}

/** The transport of one search or two, whose steps are not known until they have been reached. */
export class Playback extends Transport<PlayerState> {
  /** Each search's frame for the panels: at speed, they change only on the beat. */
  readonly readableFrames = computed(() => {
    const isOnTheBeat = this.isFasterThan(30) && this.#beatTime.value > 0;
    return this.state.runs.value.map(({ frame }) => (isOnTheBeat ? frame.peek() : frame.value));
  });

  readonly #beatTime = signal(0);

  constructor(state: PlayerState) {
    super(state, SPEEDS);
  }

  get run(): Run {
    return this.state.runs.value[0];
  }

  get strides(): Stride[] {
    return stridesFor(this.state.runs.value.map(({ search }) => search.method));
  }

  /** The viewer's choice, unless that means nothing in the searches on show. */
  get stride(): Stride {
    return this.strides.find((stride) => stride === this.state.stride.value) ?? 'step';
  }

  /** The clock. A search that has ended stays at its last step. */
  get index(): number {
    return Math.max(...this.state.runs.value.map((run) => run.frame.value.state.index));
  }

  protected get hasEnded(): boolean {
    return this.state.runs.value.every((run) => run.frame.value.state.outcome !== 'running');
  }

  protected override get isSeeking(): boolean {
    return !!this.state.journey.value;
  }

  protected override get hasWork(): boolean {
    return this.state.runs.value.some((run) => run.isSurveying);
  }

  protected override get stepsASecond(): number {
    return this.state.passingSpeed.value ?? this.state.speed.value;
  }

  /** Whether the board changes by more steps a second than this. */
  isFasterThan(speed: number): boolean {
    return (
      !!this.state.journey.value || (this.state.direction.value !== 0 && this.stepsASecond > speed)
    );
  }

  override play(direction: 1 | -1): void {
    batch(() => {
      super.play(direction);
      this.state.journey.value = undefined;
    });
  }

  /** Plays as far as a later step. */
  playTo(index: number, speed?: number): void {
    if (index <= this.index) return;
    this.state.stop = index;
    this.state.passingSpeed.value = speed;
    this.play(1);
  }

  override pause(): void {
    super.pause();
    this.state.passingSpeed.value = undefined;
    this.state.journey.value = undefined;
  }

  goTo(index: number): void {
    this.seek({ amount: index });
  }

  seek(goal: Goal, run = this.run, others: Target[] = []): void {
    const startAmount = amountAt(goal, run.frontier.value);
    batch(() => {
      this.pause();
      this.#travel({ goal, run, others, startAmount, startTime: performance.now() }, true);
    });
  }

  step(direction: 1 | -1): void {
    this.stepBy(STRIDES[this.stride], direction);
  }

  /** Goes one stride, to the nearest stop of either search. */
  stepBy(types: Goal['types'], direction: 1 | -1): void {
    const runs = this.state.runs.value;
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

  override tick(elapsedMs: number): void {
    const now = performance.now();
    const deadline = now + WORK_MS;
    const isBeat = now >= this.#beatTime.value + BEAT_MS;
    batch(() => {
      if (isBeat) this.#beatTime.value = now;
      if (this.state.journey.value) return this.#travel(this.state.journey.value, isBeat);
      super.tick(elapsedMs);
      this.state.runs.value.find((run) => run.isSurveying)?.explore({ amount: Infinity }, deadline);
    });
  }

  #stopBefore(run: Run, types: Goal['types']): number {
    if (!types) return Math.max(0, this.index - 1);
    const { state, step } = run.frame.value;
    const isOnAStop = state.index === this.index && step && types.includes(step.type);
    return run.indexOf({ types, amount: amountAt({ types }, state) - (isOnAStop ? 1 : 0) });
  }

  protected advance(steps: number): void {
    const deadline = performance.now() + WORK_MS;
    const { stop: wanted = Infinity } = this.state;
    const stop = wanted > this.index ? wanted : Infinity;
    this.#show(this.#reach(Math.min(this.index + steps, stop), deadline), deadline);
    if (this.index !== stop) return;
    this.state.stop = undefined;
    this.pause();
  }

  #travel(journey: Journey, showsTheWay: boolean): void {
    const { goal, run, others } = journey;
    const deadline = performance.now() + TRAVEL_MS;
    const { index, isKnown } = nearestOf([journey, ...others], deadline);
    const reached = this.#reach(index, deadline);
    const isNear = reached === index && isKnown;
    const hasArrived = (isNear || showsTheWay) && this.#show(reached, deadline) && isNear;
    this.state.journey.value = hasArrived ? undefined : journey;
    if (!hasArrived) return;
    if (!isReached(goal, run.frontier.value)) goal.onMissed?.();
    goal.onArrival?.();
  }

  /** The step itself, or the furthest that every running search can get by the deadline. */
  #reach(index: number, deadline: number): number {
    const runs = this.state.runs.value;
    const frontierOf = (run: Run): number => run.frontier.value.index;
    for (const run of [...runs].sort((a, b) => frontierOf(a) - frontierOf(b))) {
      run.explore({ amount: index }, deadline);
    }
    return Math.min(index, ...runs.filter((run) => !run.isExplored).map(frontierOf));
  }

  /** Says whether there was time. The boards change together or not at all. */
  #show(index: number, deadline: number): boolean {
    const runs = this.state.runs.value;
    const isReady = runs.every((run) => run.approach(index, deadline));
    if (isReady) for (const run of runs) run.show(index);
    return isReady;
  }
}
