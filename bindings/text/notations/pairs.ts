// Squares as two numbers each: `(0, 1), (1, 3)`, `{0: 1, 1: 3}` or `row 0, column 3`.
import { at } from '../../module/core/packing.ts';
import { counted } from '../../module/input/values.ts';
import type { Block, Found, PairOrder, Reader } from '../notation.ts';
import {
  isOnlyNumbers,
  isPermutation,
  type Numbers,
  numbersIn,
  withWholeNumbers,
} from '../numbers.ts';
import { anyOf, fail, failAsUnclear, lineEndsOf, type Span } from '../span.ts';
import { baseOf } from './list.ts';
import { placed } from './placing.ts';

/** A square whose numbers say which is the row. */
export const NAMED_PAIR = anyOf(
  'gimu',
  /\{\W{0,40}(?:row|col)["']? ?: ?-?\d+,\W{0,40}(?:row|col)["']? ?: ?-?\d+[\s,]*\}/,
  /\brow[ :=]{1,3}\d+[ ,;:>-]{1,4}col(?:umn)?[ :=]{1,3}\d+/,
  /\bcol(?:umn)?[ :=]{1,3}\d+[ ,;:>-]{1,4}row[ :=]{1,3}\d+/,
  /\bR\d+C\d+\b/,
  /^ *(?:row|queen|col|column) ?\d+ ?(?:[:=>]|->) ?\d{1,3} *$/,
);

function withPlainPairs({ line, text }: Span): Span {
  function asPair(named: string): string {
    const numbers = named.match(/(?<!\d)-?\d+/g) ?? [];
    return `(${/^\W*c/i.test(named) ? numbers.reverse() : numbers})${lineEndsOf(named)}`;
  }
  return { line, text: withWholeNumbers({ line, text: text.replace(NAMED_PAIR, asPair) }) };
}

/** From a header such as `col,row`. */
export function orderIn(words: string): PairOrder | undefined {
  if (/\bfile\W{1,9}rank\b/i.test(words)) return '(file, rank)';
  if (/\b(?:c|col|column|file|x)\W{1,9}(?:r|row|rank|y)\b/i.test(words)) return '(column, row)';
  return /\b(?:r|row|y)\W{1,9}(?:c|col|column|x)\b/i.test(words) ? '(row, column)' : undefined;
}

/** Most groups are of two numbers. The one that is not gets named, and is not taken for a list. */
export function arePairs({ text, size = 2, areQueens, order }: Block, numbers: Numbers): boolean {
  let lead = 0;
  numbers.eachGroup((start, end) => {
    lead += end - start === 2 ? 1 : -Number(end > 1);
  });
  const mayBeList =
    size === 2 && !areQueens && !order && !/[[)][ ,]?\(|\), \(/.test(text.slice(0, 99));
  const fitsSizeTwo = /^(?:[01],[01]|[12],[12])$/.test(numbers.values.subarray(0, 3).join());
  return lead > 0 && !(mayBeList && fitsSizeTwo);
}

const highestOf = ({ values }: Numbers): number =>
  values.reduce((most, value) => Math.max(most, value), 0);

/** Contests put the size above the pairs, and then how many there are, or the size again. */
function checkIsNoHeader({ text, size }: Block, numbers: Numbers): void {
  const [side = 0, second = 0] = numbers.values;
  const isAlone = /^\s*\d+[ ,\t]+\d+ *\n\s*\S/.test(text.slice(0, 99));
  const fits = side === Math.max(highestOf(numbers), size ?? 4);
  if (!isAlone || !fits || ![side, numbers.length / 2 - 1].includes(second)) return;
  if (isPermutation(numbers.values.filter((_, index) => index % 2 === 1))) return;
  const advice = `Write n = ${side} for a size, or (${side}, ${second}) for a queen.`;
  failAsUnclear(numbers.lineOf(), `"${side} ${second}" may be a header, or a queen.`, advice);
}

export function pairsIn(block: Block, all: Numbers): Iterable<Found> {
  // A number on its own before the pairs is the size. Under their header, it is half of a pair.
  const hasSize = !block.order && all.length > 1 && all.ends('group', 0) && at(all.values, 0) > 0;
  const size = hasSize ? all.values[0] : block.size;
  const queens = all.part(hasSize ? 1 : 0);
  const blocked = numbersIn(block.blocked ?? { line: block.line, text: '' });
  const lists = [queens, blocked].filter(({ length }) => length > 0);
  for (const numbers of lists) {
    numbers.eachGroup((start, end) => {
      if (end - start === 2) return;
      fail(numbers.lineOf(start), `a square has 2 numbers, not ${counted(end - start, 'number')}.`);
    });
  }
  checkIsNoHeader({ ...block, size }, queens);

  const highest = Math.max(...lists.map(highestOf));
  const count = (queens.length + blocked.length) / 2;
  const base =
    block.base ??
    baseOf(
      lists[0]?.lineOf() ?? block.line,
      "the pairs hold neither 0 nor the board's size, so they",
      {
        hasZero: lists.some(({ values }) => values.includes(0)),
        reachesEdge: size ? highest >= size : highest === 8 || count % highest === 0,
      },
    );
  const { order = '(row, column)' } = block;
  const corner = order === '(file, rank)' ? 'bottom left' : 'top left';
  const how = `${order} pairs, counted from ${base} at the ${corner}`;
  return placed({ ...block, size, order }, { queens, blocked, base }, how);
}

/** Takes numbers that can be nothing but pairs, as they have names or some are blocked. */
export const readNamedPairs: Reader = (written) => {
  const all = `${written.text}\n${written.blocked?.text ?? ''}`;
  const hasNames = /row|col|queen|\dc\d/i.test(all) && all.search(NAMED_PAIR) >= 0;
  if (!hasNames && !written.blocked) return undefined;
  const { text } = withPlainPairs(written);
  const blocked = written.blocked && withPlainPairs(written.blocked);
  if (!isOnlyNumbers(`${text} ${blocked?.text ?? ''}`)) return undefined;
  // Objects are the module's own squares, which count from 0.
  const base = /\{\W*[rc]/.test(all) ? 0 : written.base;
  const block = { ...written, text, blocked, base, order: hasNames ? undefined : written.order };
  return pairsIn(block, numbersIn(block));
};
