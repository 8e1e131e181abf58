/** Whether this gives each region of a board of this size a colour. */
export const areColours = (value: unknown, size: number): value is string[] =>
  Array.isArray(value) &&
  value.length === size &&
  value.every((it) => typeof it === 'string' && /^#[\da-f]{6}$/i.test(it));

/** The regions' numbers as they are first met, which is how letters and colours are listed. */
export const regionsMet = (regions: readonly (readonly number[])[]): number[] => [
  ...new Set(regions.flat()),
];

/** Numbers the regions from 0 as they are met. A cell is anything that tells them apart. */
export function inReadingOrder<Cell>(cells: Iterable<Cell>): Int32Array {
  const met = [...new Set(cells)];
  return Int32Array.from(cells, (cell) => met.indexOf(cell));
}
