/**
 * The right to run a worker. All counts share a few seats, as far more threads than cores gain
 * nothing, and starve the calling thread.
 */
export class Seats {
  readonly count: number;
  readonly #queue = new Set<() => void>();
  #taken = 0;

  constructor(cores: number) {
    // Some browsers own up to fewer cores than there are.
    this.count = Math.max(8, 2 * cores);
  }

  get areWanted(): boolean {
    return this.#queue.size > 0;
  }

  /** Waits in line, and says whether a seat came before the abort. If so, `leave` must follow. */
  async take(stop: AbortSignal): Promise<boolean> {
    if (stop.aborted) return false;
    if (this.#taken < this.count) {
      this.#taken++;
      return true;
    }
    return new Promise((resolve) => {
      const answer = (): void => {
        this.#queue.delete(answer);
        stop.removeEventListener('abort', answer);
        resolve(!stop.aborted);
      };
      this.#queue.add(answer);
      stop.addEventListener('abort', answer);
    });
  }

  leave(): void {
    const [next] = this.#queue;
    if (next) next();
    else this.#taken--;
  }
}
