import type { Tally } from 'emscripten:glue';
import type { Core } from '../core/instance.ts';
import { at } from '../core/packing.ts';
import { type Deadline, NEVER } from './deadline.ts';

/** A search stopped between two steps: the core's bytes, and the numbers that describe them. */
export interface Stop extends Tally {
  snapshot: Uint8Array;
}

const MOST_LANDMARKS = 512;
/** Only a large population has snapshots that reach this. */
const MOST_LANDMARK_BYTES = 16 * 2 ** 20;
const MOST_RECENT = 64;
/** In short replays. */
const FIRST_SPACING = 16;
const FOR_EVER = Number.MAX_SAFE_INTEGER;

/**
 * Reaches any step of a search by replaying it from a kept stop. A fixed number are kept:
 * landmarks, which thin out as the search gets longer, and the ones visited last.
 */
export class Timeline {
  readonly #core: Core;
  #landmarks: Stop[];
  #spacing: number;
  readonly #shortReplay: number;
  readonly #recent: Stop[] = [];

  /** Replaying `shortReplay` steps should take no more than some tens of microseconds. */
  constructor(core: Core, start: Uint8Array, shortReplay: number) {
    this.#core = core;
    this.#shortReplay = shortReplay;
    this.#spacing = FIRST_SPACING * shortReplay;
    this.#landmarks = [this.#runTo(start, 0, 0)];
  }

  /** The stop after `index` steps, or the last one, or the furthest reached in time. */
  at(index: number, isLate: Deadline = NEVER): Stop {
    let stop = this.#latestWhere((kept) => kept.index <= index);
    while (stop.index < index && this.#isRunning(stop)) {
      // Stopping halfway, again and again, leaves stops that make going back from here quick.
      const distance = index - stop.index;
      const leg = distance > this.#shortReplay ? Math.ceil(distance / 2) : distance;
      stop = this.#run(stop, Math.min(leg, this.#longestLeg(isLate)), FOR_EVER);
      if (isLate()) break;
    }
    return stop;
  }

  /** The same for the stop when `count` solutions have just been found. */
  atSolution(count: number, isLate: Deadline): Stop {
    let stop = this.#latestWhere((kept) => this.#solutionsAt(kept) < count);
    while (this.#solutionsAt(stop) < count && this.#isRunning(stop)) {
      stop = this.#run(stop, this.#longestLeg(isLate), Math.min(count, FOR_EVER));
      if (isLate()) break;
    }
    return stop;
  }

  /** Up to `most` steps from `index` on, packed. */
  read(index: number, most: number): Int32Array {
    const snapshot = this.at(index).snapshot.slice();
    const packed = this.#core.readSteps(snapshot, most);
    this.#keep(this.#runTo(snapshot, 0, 0));
    return packed;
  }

  /** The spacing grows without end, and the clock can be read only between legs. */
  #longestLeg(isLate: Deadline): number {
    return isLate === NEVER ? this.#spacing : FIRST_SPACING * this.#shortReplay;
  }

  #isRunning({ outcome }: Stop): boolean {
    return outcome === this.#core.Outcome.running;
  }

  #solutionsAt({ counts }: Stop): number {
    return at(counts, this.#core.StepType.solution.value);
  }

  /** Moves the snapshot itself, unless it is that far already. */
  #runTo(snapshot: Uint8Array, index: number, solutions: number): Stop {
    return Object.assign(this.#core.runTo(snapshot, index, solutions), { snapshot });
  }

  #run(from: Stop, steps: number, solutions: number): Stop {
    const snapshot = from.snapshot.slice();
    const stop = this.#runTo(snapshot, from.index + steps, solutions);
    this.#keep(stop);
    return stop;
  }

  #latestWhere(isEarlyEnough: (stop: Stop) => boolean): Stop {
    let latest = this.#landmarks.findLast(isEarlyEnough) ?? (this.#landmarks[0] as Stop);
    for (const stop of this.#recent) {
      if (stop.index > latest.index && isEarlyEnough(stop)) latest = stop;
    }
    return latest;
  }

  #keep(stop: Stop): void {
    if (this.#recent.push(stop) > MOST_RECENT) this.#recent.shift();
    if (stop.index < (this.#landmarks.at(-1) as Stop).index + this.#spacing) return;
    const most = Math.min(MOST_LANDMARKS, MOST_LANDMARK_BYTES / stop.snapshot.length);
    if (this.#landmarks.push(stop) > most) {
      this.#landmarks = this.#landmarks.filter((_, position) => position % 2 === 0);
      this.#spacing *= 2;
    }
  }
}
