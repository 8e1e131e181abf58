import { expect, test } from 'vitest';
import { duration, grouped, typedNumber } from '../../site/ui/numbers.ts';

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
