import { signal } from '@preact/signals';
import { Run } from './run.ts';
import type { Settings } from './settings.ts';

/** Steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 8, 15, 30, 60, 150, 500, 2e3, 1e4, 1e5, 1e6, 1e7];

/** How much of each frame a search may take. */
const WORK_MS = 6;
/** After a longer gap than this, the tab was hidden, and playing goes on from where it was. */
const LONGEST_TICK_MS = 250;

/** The clock and the transport. It knows nothing of the page, which calls `tick` once a frame. */
export class Player {
  readonly run;
  readonly isPlaying = signal(false);
  readonly speed = signal<number>(8);
  /** A step that has been asked for and is not reached yet. */
  readonly destination = signal<number | undefined>(undefined);
  #owedSteps = 0;

  constructor(settings: Settings, step: number) {
    this.run = signal(new Run(settings));
    this.goTo(step);
  }

  get index(): number {
    return this.run.value.frame.value.state.index;
  }

  get isAtEnd(): boolean {
    return this.run.value.frame.value.state.outcome !== 'running';
  }

  get isRushing(): boolean {
    return this.destination.value !== undefined || (this.isPlaying.value && this.speed.value > 15);
  }

  get needsTicks(): boolean {
    return (
      this.isPlaying.value || this.destination.value !== undefined || this.run.value.isSurveying
    );
  }

  change(settings: Settings): void {
    this.run.value = new Run(settings);
    this.goTo(0);
  }

  play(): void {
    if (this.isAtEnd) this.goTo(0);
    this.destination.value = undefined;
    this.#owedSteps = 1;
    this.isPlaying.value = true;
  }

  pause(): void {
    this.isPlaying.value = false;
    this.destination.value = undefined;
  }

  goTo(index: number): void {
    this.pause();
    this.#approach(index);
  }

  tick(elapsedMs: number): void {
    const run = this.run.value;
    if (this.destination.value !== undefined) {
      this.#approach(this.destination.value);
      return;
    }
    const deadline = performance.now() + WORK_MS;
    if (this.isPlaying.value) {
      this.#owedSteps += (this.speed.value * Math.min(elapsedMs, LONGEST_TICK_MS)) / 1000;
      const steps = Math.floor(this.#owedSteps);
      this.#owedSteps -= steps;
      run.explore(this.index + steps, deadline);
      if (steps > 0) run.show(this.index + steps);
      if (this.isAtEnd) this.pause();
    }
    if (run.isSurveying) run.survey(deadline);
  }

  #approach(index: number): void {
    const run = this.run.value;
    run.explore(Math.max(index, 1), performance.now() + WORK_MS);
    run.show(index);
    this.destination.value = this.index >= index || this.isAtEnd ? undefined : index;
  }
}
