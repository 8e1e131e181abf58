/** The turns and mirrors of a board, but for the one that changes nothing. */
const SYMMETRIES = [
  (row, col, last) => [col, last - row],
  (row, col, last) => [last - row, last - col],
  (row, col, last) => [last - col, row],
  (row, col, last) => [row, last - col],
  (row, col, last) => [last - row, col],
  (row, col) => [col, row],
  (row, col, last) => [last - col, last - row],
];

/** The share of the borders between regions that the best turn or mirror maps onto borders. */
export function balanceOf({ size, regions }) {
  const isBorder = ([[rowA, colA], [rowB, colB]]) => regions[rowA][colA] !== regions[rowB][colB];
  const sides = [];
  for (let line = 0; line < size; line++) {
    for (let next = 1; next < size; next++) {
      const across = [next - 1, next].map((col) => [line, col]);
      sides.push(
        across,
        across.map((square) => square.toReversed()),
      );
    }
  }
  const borders = sides.filter(isBorder);
  const kept = SYMMETRIES.map(
    (image) =>
      borders.filter((side) => isBorder(side.map(([row, col]) => image(row, col, size - 1))))
        .length,
  );
  return Math.max(...kept) / borders.length;
}

export const datesFrom = (first, days) =>
  Array.from({ length: days }, (_, day) =>
    new Date(Date.parse(first) + day * 86_400_000).toISOString().slice(0, 10),
  );

/** The lowest median of so many values in a row. Of two in the middle, it takes the lower. */
export const worstMedian = (values, length) =>
  Math.min(
    ...values
      .slice(length - 1)
      .map((_, at) => values.slice(at, at + length).sort((a, b) => a - b)[(length - 1) >> 1]),
  );
