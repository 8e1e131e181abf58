// A worker has no memory limit of its own, and cannot ask how much it uses. When its heap is full,
// a browser ends the whole process, which may be the page's too. So large arrays are counted as
// they are made, and collections are weighed as they grow.
import { LIMITS } from '../job.ts';
import { OUT_OF_MEMORY } from '../worker/limits.ts';

export class OutOfMemory extends RangeError {}

const BYTES_IN_A_SLOT = 16;
/** Smaller arrays are everyday garbage. */
const LARGE_BYTES = 50_000;
const SMALLEST_WEIGHED = 16;

function refuseAbove(bytes: number): void {
  if (bytes >= LIMITS.memoryBytes) throw new OutOfMemory(OUT_OF_MEMORY);
}

/** An estimate, which takes all of a list's items to be like the last. */
function weightOf(value: unknown, depth = 0): number {
  if (typeof value === 'string') return value.length * (depth === 0 ? BYTES_IN_A_SLOT : 1);
  if (typeof value !== 'object' || value === null || depth > 3) return 0;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength;
  if (Array.isArray(value)) {
    return value.length * (BYTES_IN_A_SLOT + weightOf(value[value.length - 1], depth + 1));
  }
  if (value instanceof Map || value instanceof Set) return value.size * 3 * BYTES_IN_A_SLOT;
  const parts = Object.values(value);
  return parts.reduce((sum, part) => sum + BYTES_IN_A_SLOT + weightOf(part, depth + 2), 0);
}

export const grew = (value: unknown): void => refuseAbove(weightOf(value));

let largeBytes = 0;

export function startCounting(): void {
  largeBytes = 0;
}

function count(bytes: number): void {
  if (!(bytes >= LARGE_BYTES)) return;
  largeBytes += bytes;
  // One of them may take all that is allowed, and many that come and go may take some more.
  refuseAbove(Math.max(bytes, largeBytes / 4));
}

/** A new array takes its memory only as it is filled, so it is not too late to refuse it. */
export function made<Made>(array: Made): Made {
  count(weightOf(array));
  return array;
}

const hasDoubled = (before: number, after: number): boolean =>
  after >= SMALLEST_WEIGHED && (before ^ after) > before;

export function guardBuiltIns(): void {
  const { from } = Array;
  Array.from = function (this: unknown, ...args: [ArrayLike<unknown>]) {
    count(args[0]?.length * BYTES_IN_A_SLOT);
    return Reflect.apply(from, this, args);
  };
  for (const name of ['push', 'unshift'] as const) {
    const add = Array.prototype[name];
    Array.prototype[name] = function (...items) {
      const length = add.apply(this, items);
      if (hasDoubled(length - items.length, length)) {
        refuseAbove(length * (BYTES_IN_A_SLOT + weightOf(items[0], 1)));
      }
      return length;
    };
  }
  function check(size: number, key: unknown, value?: unknown): void {
    if (!hasDoubled(size - 1, size)) return;
    refuseAbove(size * (4 * BYTES_IN_A_SLOT + weightOf(key, 1) + weightOf(value, 1)));
  }
  const [{ add }, { set }] = [Set.prototype, Map.prototype];
  Set.prototype.add = function (value) {
    check(this.size, value);
    return add.call(this, value);
  };
  Map.prototype.set = function (key, value) {
    check(this.size, key, value);
    return set.call(this, key, value);
  };
}
