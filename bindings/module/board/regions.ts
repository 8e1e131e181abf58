/** Numbers the regions from 0 as they are met. A cell is anything that tells them apart. */
export function inReadingOrder<Cell>(cells: Iterable<Cell>): Int32Array {
  const met = [...new Set(cells)];
  return Int32Array.from(cells, (cell) => met.indexOf(cell));
}
