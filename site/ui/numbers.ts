const FORMAT = new Intl.NumberFormat('en');

export const grouped = (value: number | bigint): string => FORMAT.format(value);

/** "1 solution", "1,024 solutions". */
export const counted = (count: number | bigint, noun: string, plural = `${noun}s`): string =>
  `${grouped(count)} ${Number(count) === 1 ? noun : plural}`;

/** The whole numbers from `first` to `last`. */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
