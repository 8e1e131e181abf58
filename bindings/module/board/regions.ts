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

/** For each region, those that share a side with it. */
export function neighboursOf(regions: number[][]): number[][] {
  const count = Math.max(...regions.flat()) + 1;
  const neighbours = Array.from({ length: count }, () => new Set<number>());
  regions.forEach((numbers, row) => {
    numbers.forEach((region, col) => {
      for (const other of [numbers[col + 1], regions[row + 1]?.[col]]) {
        if (other === undefined || other === region) continue;
        neighbours[region]?.add(other);
        neighbours[other]?.add(region);
      }
    });
  });
  return neighbours.map((set) => [...set]);
}
