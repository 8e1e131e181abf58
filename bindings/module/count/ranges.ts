import type { UnitRange } from '../core/instance.ts';

/** A set of units, as ascending ranges that neither touch nor overlap. */
export class RangeSet {
  readonly ranges: UnitRange[];

  constructor(ranges: UnitRange[]) {
    this.ranges = ranges.map(([begin, end]) => [begin, end]);
  }

  /** The range must not overlap the set. */
  add([begin, end]: UnitRange): void {
    if (begin === end) return;
    const index = this.#firstEndingAfter(begin);
    const before = this.ranges[index - 1];
    const after = this.ranges[index];
    const joinsBefore = before?.[1] === begin;
    const joinsAfter = after?.[0] === end;
    this.ranges.splice(index - Number(joinsBefore), Number(joinsBefore) + Number(joinsAfter), [
      joinsBefore ? before[0] : begin,
      joinsAfter ? after[1] : end,
    ]);
  }

  /** The parts of a range that are not in the set. */
  missingFrom([begin, end]: UnitRange): UnitRange[] {
    const missing: UnitRange[] = [];
    let from = begin;
    for (let index = this.#firstEndingAfter(begin); from < end; index++) {
      const [heldBegin, heldEnd] = this.ranges[index] ?? [end, end];
      if (heldBegin > from) missing.push([from, Math.min(heldBegin, end)]);
      from = heldEnd;
    }
    return missing;
  }

  #firstEndingAfter(unit: number): number {
    let low = 0;
    for (let high = this.ranges.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((this.ranges[middle] as UnitRange)[1] > unit) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
