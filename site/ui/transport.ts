import { batch, computed, effect, type Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** After a longer gap than this, the tab was hidden, and playing goes on from where it was. */
const LONGEST_TICK_MS = 250;

export interface TransportState {
  /** 1 when playing, -1 when playing backwards, 0 when paused. */
  direction: Signal<1 | 0 | -1>;
  /** Steps a second. */
  speed: Signal<number>;
}

/**
 * Plays anything that has numbered steps, in both directions: a search, or the recording of a
 * program. It knows nothing of the page, which calls `tick` once a frame.
 */
export abstract class Transport<State extends TransportState = TransportState> {
  readonly state: State;
  readonly #speeds: readonly number[];
  #owedSteps = 0;

  // Computed, so that what depends on them alone is not drawn again at every step.
  readonly isAtStart = computed(() => this.index === 0);
  readonly isAtEnd = computed(() => this.hasEnded);
  readonly isMoving = computed(() => this.state.direction.value !== 0 || this.isSeeking);
  readonly needsTicks = computed(() => this.isMoving.value || this.hasWork);

  constructor(state: State, speeds: readonly number[]) {
    this.state = state;
    this.#speeds = speeds;
  }

  /** The step on show. */
  abstract get index(): number;
  /** Pauses, and goes there, or as near as there is a step. */
  abstract goTo(index: number): void;
  /** Pauses, and goes one stride. */
  abstract step(direction: 1 | -1): void;
  protected abstract get hasEnded(): boolean;
  /** Plays so many steps, backwards if the number is negative. */
  protected abstract advance(steps: number): void;

  /** Whether it is on the way to a step that takes a while to reach. */
  protected get isSeeking(): boolean {
    return false;
  }

  /** Whether it has a use for ticks while it is paused. */
  protected get hasWork(): boolean {
    return false;
  }

  protected get stepsASecond(): number {
    return this.state.speed.value;
  }

  /** From the end, it plays again from the start. */
  play(direction: 1 | -1): void {
    batch(() => {
      if (direction === 1 && this.isAtEnd.value) this.goTo(0);
      this.#owedSteps = 1;
      this.state.direction.value = direction;
    });
  }

  pause(): void {
    this.state.direction.value = 0;
  }

  toggle(direction: 1 | -1): void {
    if (this.isMoving.value) this.pause();
    else this.play(direction);
  }

  changeSpeed(notches: number): void {
    const { speed } = this.state;
    speed.value = this.#speeds[this.#speeds.indexOf(speed.value) + notches] ?? speed.value;
  }

  tick(elapsedMs: number): void {
    const direction = this.state.direction.value;
    if (direction === 0) return;
    this.#owedSteps += (this.stepsASecond * Math.min(elapsedMs, LONGEST_TICK_MS)) / 1000;
    const steps = Math.floor(this.#owedSteps);
    this.#owedSteps -= steps;
    this.advance(direction * steps);
    if ((direction === 1 ? this.isAtEnd : this.isAtStart).value) this.pause();
  }
}

/** What a key does, if it is one of the transport's. */
export function actionOfKey(
  { key, shiftKey }: KeyboardEvent,
  transport: Transport,
): (() => void) | undefined {
  const actions: Record<string, () => void> = {
    ' ': () => transport.toggle(shiftKey ? -1 : 1),
    ArrowRight: () => transport.step(1),
    PageDown: () => transport.step(1),
    ArrowLeft: () => transport.step(-1),
    PageUp: () => transport.step(-1),
    ArrowUp: () => transport.changeSpeed(1),
    ArrowDown: () => transport.changeSpeed(-1),
    Home: () => transport.goTo(0),
    End: () => transport.goTo(Infinity),
  };
  return actions[key];
}

/** Ticks once a frame, for as long as there is something to do. */
export function useTicks(transport: Transport): void {
  useEffect(
    () =>
      effect(() => {
        if (!transport.needsTicks.value) return;
        let before: number | undefined;
        let request = requestAnimationFrame(function onFrame(now) {
          request = requestAnimationFrame(onFrame);
          transport.tick(now - (before ?? now));
          before = now;
        });
        return () => cancelAnimationFrame(request);
      }),
    [transport],
  );
}
