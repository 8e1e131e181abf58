import type { Core } from '../core/instance.ts';
import { type Deadline, NEVER } from './deadline.ts';
import { Moment } from './unpack.ts';

const MOST_LANDMARKS = 512;
const MOST_RECENT = 64;
/** In short replays. */
const FIRST_SPACING = 16;
const FOR_EVER = Number.MAX_SAFE_INTEGER;

/**
 * Reaches any moment of a search by replaying it from a kept one. A fixed number are kept:
 * landmarks, which thin out as the search gets longer, and the ones visited last.
 */
export class Timeline {
  readonly #core: Core;
  #landmarks: Moment[];
  #spacing: number;
  readonly #shortReplay: number;
  readonly #recent: Moment[] = [];

  /** Replaying `shortReplay` steps should take no more than some tens of microseconds. */
  constructor(core: Core, start: Uint8Array, shortReplay: number) {
    this.#core = core;
    this.#shortReplay = shortReplay;
    this.#spacing = FIRST_SPACING * shortReplay;
    this.#landmarks = [this.#momentOf(start)];
  }

  /** The moment after `index` steps, or the last one, or the furthest reached in time. */
  at(index: number, isLate: Deadline = NEVER): Moment {
    let moment = this.#latestWhere((kept) => kept.index <= index);
    while (moment.index < index && moment.outcome === 'running') {
      // Stopping halfway, again and again, leaves moments that make going back from here quick.
      const distance = index - moment.index;
      const leg = distance > this.#shortReplay ? Math.ceil(distance / 2) : distance;
      moment = this.#run(moment, Math.min(leg, this.#longestLeg(isLate)), FOR_EVER);
      if (isLate()) break;
    }
    return moment;
  }

  /** The same for the moment when `count` solutions have just been found. */
  atSolution(count: number, isLate: Deadline): Moment {
    let moment = this.#latestWhere((kept) => kept.countOf('solution') < count);
    while (moment.countOf('solution') < count && moment.outcome === 'running') {
      moment = this.#run(moment, this.#longestLeg(isLate), Math.min(count, FOR_EVER));
      if (isLate()) break;
    }
    return moment;
  }

  /** Up to `most` steps from `index` on, packed. */
  read(index: number, most: number): Int32Array {
    const snapshot = this.at(index).snapshot.slice();
    const packed = this.#core.readSteps(snapshot, most);
    this.#keep(this.#momentOf(snapshot));
    return packed;
  }

  /** The spacing grows without end, and the clock can be read only between legs. */
  #longestLeg(isLate: Deadline): number {
    return isLate === NEVER ? this.#spacing : FIRST_SPACING * this.#shortReplay;
  }

  #momentOf(snapshot: Uint8Array): Moment {
    return new Moment(snapshot, this.#core.runTo(snapshot, 0, 0));
  }

  #run(from: Moment, steps: number, solutions: number): Moment {
    const snapshot = from.snapshot.slice();
    const moment = new Moment(snapshot, this.#core.runTo(snapshot, from.index + steps, solutions));
    this.#keep(moment);
    return moment;
  }

  #latestWhere(isEarlyEnough: (moment: Moment) => boolean): Moment {
    let latest = this.#landmarks.findLast(isEarlyEnough) ?? (this.#landmarks[0] as Moment);
    for (const moment of this.#recent) {
      if (moment.index > latest.index && isEarlyEnough(moment)) latest = moment;
    }
    return latest;
  }

  #keep(moment: Moment): void {
    if (this.#recent.push(moment) > MOST_RECENT) this.#recent.shift();
    if (moment.index < (this.#landmarks.at(-1) as Moment).index + this.#spacing) return;
    if (this.#landmarks.push(moment) > MOST_LANDMARKS) {
      this.#landmarks = this.#landmarks.filter((_, position) => position % 2 === 0);
      this.#spacing *= 2;
    }
  }
}
