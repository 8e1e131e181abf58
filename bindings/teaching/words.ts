export { aBoardOf } from '../text/article.ts';

const FORMAT = new Intl.NumberFormat('en');

export const grouped = (value: number | bigint): string => FORMAT.format(value);

/** "1 solution", "1,024 solutions". */
export const counted = (count: number | bigint, noun: string, plural = `${noun}s`): string =>
  `${grouped(count)} ${Number(count) === 1 ? noun : plural}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const LIST = new Intl.ListFormat('en-GB');

/** "a, b and c". */
export const listed = (items: Iterable<string>): string => LIST.format(items);
