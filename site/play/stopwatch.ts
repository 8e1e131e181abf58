/** Holds the time that has passed since it was last taken. */
export class Stopwatch {
  #since: number | undefined;

  get elapsed(): number {
    return this.#since === undefined ? 0 : Math.round(performance.now() - this.#since);
  }

  /** Gives the time so far, and starts again from zero if it was running. */
  take(): number {
    const { elapsed } = this;
    if (this.#since !== undefined) this.#since += elapsed;
    return elapsed;
  }

  run(isRunning: boolean): void {
    this.#since = isRunning ? (this.#since ?? performance.now()) : undefined;
  }
}
