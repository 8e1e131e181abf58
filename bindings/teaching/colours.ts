import type { Board } from '../module/api/board.ts';

/** Whether this gives each region of a board of this size a colour. */
export const areColours = (value: unknown, size: number): value is string[] =>
  Array.isArray(value) &&
  value.length === size &&
  value.every((it) => typeof it === 'string' && /^#[\da-f]{6}$/i.test(it));

/** The regions' numbers as they are first met, which is how letters and colours are listed. */
export const regionsMet = (regions: readonly (readonly number[])[]): number[] => [
  ...new Set(regions.flat()),
];

/** A board's own colours, if it has any, in the order of `regionsMet`. */
export const coloursInReadingOrder = ({ size, regions, colours }: Board): string[] | undefined =>
  regions && areColours(colours, size)
    ? regionsMet(regions).map((region) => colours[region] as string)
    : undefined;
