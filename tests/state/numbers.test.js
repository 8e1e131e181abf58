import { expect, test } from 'vitest';
import { aBoardOf, grouped } from '../../bindings/teaching/index.ts';
import { duration, typedNumber } from '../../site/ui/numbers.ts';

test.each([0, 7, 1024, 10_000_000])('%i is read back as the page writes it', (number) => {
  expect(typedNumber(grouped(number))).toBe(number);
});

test.each([
  ['1 000 000', 1_000_000],
  ['1.000', 1000],
  ['１２', 12],
  ['1.5', undefined],
  ['-3', undefined],
  ['', undefined],
])('typing "%s" gives %s', (text, number) => {
  expect(typedNumber(text)).toBe(number);
});

test.each([
  [0.2, '1 ms'],
  [1000, '1 second'],
  [2540, '2.5 seconds'],
  [80_000, '80 seconds'],
  [3 * 3_600_000, '3 hours'],
])('%d ms is "%s"', (ms, words) => {
  expect(duration(ms)).toBe(words);
});

test.each([
  ['an', [8, 11, 18, 80, 89, 800, 8000, 11_000, 18_500, 11_000_000]],
  ['a', [1, 4, 7, 9, 10, 12, 28, 100, 110, 118, 180, 1100, 1800, 110_000]],
])('"%s" stands before the sizes %j', (article, sizes) => {
  expect(sizes.map(aBoardOf)).toEqual(sizes.map((size) => `${article} ${size} by ${size} board`));
});
