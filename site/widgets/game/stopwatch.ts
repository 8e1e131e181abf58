/**
 * Runs on from a game's saved time. It gives the whole time and not an amount to add, so two
 * windows that time one game at once agree instead of doubling it.
 */
export class Stopwatch {
  readonly #now: () => number;
  /** When it would have shown zero, if it is running. */
  #origin: number | undefined;
  #lastSaved = 0;

  constructor(now: () => number) {
    this.#now = now;
  }

  reading(saved: number): number {
    if (this.#origin === undefined) return saved;
    const now = this.#now();
    // Another window has timed more of the game, or has started it again.
    if (saved > now - this.#origin || saved < this.#lastSaved) this.#origin = now - saved;
    this.#lastSaved = saved;
    return Math.round(now - this.#origin);
  }

  run(isRunning: boolean, saved: number): void {
    const reading = this.reading(saved);
    this.#origin = isRunning ? this.#now() - reading : undefined;
    this.#lastSaved = saved;
  }
}
