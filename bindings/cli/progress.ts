function clock(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

/** A line on a terminal that shows how long work is going. Anywhere else it shows nothing. */
export class ProgressBar {
  readonly #start = performance.now();
  readonly #timer: NodeJS.Timeout | undefined;
  /** Where this run began, which after resuming is not 0. */
  #firstFraction: number | undefined;
  #fraction = 0;
  #isShown = false;

  constructor() {
    if (process.stderr.isTTY && process.env.TERM !== 'dumb') {
      this.#timer = setInterval(() => this.#draw(), 200);
    }
  }

  /** Work that never calls this shows only its time so far. */
  update(fraction: number): void {
    this.#firstFraction ??= fraction;
    this.#fraction = fraction;
  }

  close(): void {
    clearInterval(this.#timer);
    if (this.#isShown) process.stderr.write('\r\x1b[K');
  }

  #text(columns: number): string {
    const elapsed = performance.now() - this.#start;
    if (this.#firstFraction === undefined) return `Working ${clock(elapsed)}`;
    const gained = this.#fraction - this.#firstFraction;
    const left = gained > 0 ? `, ${clock((elapsed * (1 - this.#fraction)) / gained)} left` : '';
    const percent = (Math.floor(1000 * this.#fraction) / 10).toFixed(1).padStart(4);
    const width = Math.max(5, Math.min(columns - 40, 40));
    const bar = '#'.repeat(Math.floor(width * this.#fraction)).padEnd(width, '-');
    return `[${bar}] ${percent}%  ${clock(elapsed)}${left}`;
  }

  #draw(): void {
    const columns = process.stderr.columns || 80;
    process.stderr.write(`\r${this.#text(columns).slice(0, columns - 1)}\x1b[K`);
    this.#isShown = true;
  }
}
