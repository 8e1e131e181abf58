import type { Board } from '../api/board.ts';

/** Whether this gives each region of a board of this size a colour. */
export const areColours = (value: unknown, size: number): value is string[] =>
  Array.isArray(value) &&
  value.length === size &&
  value.every((it) => typeof it === 'string' && /^#[\da-f]{6}$/i.test(it));

/** A board's own colours, if it has any, in the order in which its regions are first met. */
export const coloursInReadingOrder = ({ size, regions, colours }: Board): string[] | undefined =>
  regions && areColours(colours, size)
    ? [...new Set(regions.flat())].map((region) => colours[region] as string)
    : undefined;
