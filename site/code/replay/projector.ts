import { computed, signal } from '@preact/signals';
import { clamp, range } from '../../ui/numbers.ts';
import type { Film } from './film.ts';

export type Stride = 'queen' | 'line';

/** Strides a second. */
export const SPEEDS = [1, 2, 5, 15, 60];

/** Plays a film in both directions. It knows nothing of the page. */
export class Projector {
  readonly index;
  readonly last;
  /** 1 when playing, -1 when playing backwards, 0 when paused. */
  readonly direction = signal<1 | 0 | -1>(0);
  readonly speed = signal(2);
  readonly stride;
  readonly #stops;

  constructor({ moments, positions }: Film, index = 0) {
    this.index = signal(index);
    this.last = moments.length - 1;
    this.stride = signal<Stride>(positions.length > 0 ? 'queen' : 'line');
    this.#stops = computed(() =>
      this.stride.value === 'line' ? range(0, this.last) : positions.map(({ moment }) => moment),
    );
  }

  goTo(index: number): void {
    this.direction.value = 0;
    this.index.value = clamp(index, 0, this.last);
  }

  step(direction: 1 | -1): void {
    this.goTo(this.#neighbour(direction));
  }

  /** At the end that it would play towards, it starts again from the other. */
  play(direction: 1 | -1): void {
    if (this.index.value === this.#endOf(direction)) this.goTo(this.#endOf(-direction));
    this.direction.value = direction;
  }

  pause(): void {
    this.direction.value = 0;
  }

  toggle(direction: 1 | -1): void {
    if (this.direction.value === 0) this.play(direction);
    else this.pause();
  }

  changeSpeed(notches: number): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + notches] ?? this.speed.value;
  }

  /** The page calls this `speed` times a second. */
  tick(): void {
    const direction = this.direction.value;
    if (direction === 0) return;
    this.index.value = this.#neighbour(direction);
    if (this.index.value === this.#endOf(direction)) this.pause();
  }

  #endOf(direction: number): number {
    return direction > 0 ? this.last : 0;
  }

  #neighbour(direction: 1 | -1): number {
    const [stops, index] = [this.#stops.value, this.index.value];
    const stop =
      direction === 1 ? stops.find((at) => at > index) : stops.findLast((at) => at < index);
    return stop ?? this.#endOf(direction);
  }
}
