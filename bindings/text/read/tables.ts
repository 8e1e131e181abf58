// Finds the lists among groups of numbers, which may be wrapped, numbered or counted.
import { at } from '../../module/core/packing.ts';
import { checkAmount, isPermutation, MOST, weightOf } from './form.ts';
import { eachGroup, lineOf, NOTE, type Numbers } from './numbers.ts';

/** Where a list starts and ends among the values. */
type Span = [start: number, end: number];

const lengthOf = ([start, end]: Span = [0, 0]): number => end - start;

/** A number on its own goes if it is right as the size, the count, or the next list's number. */
function withoutCounts(spans: Span[], values: Int32Array): Span[] {
  const lists = spans.filter((span) => lengthOf(span) > 1);
  let passed = 0;
  return spans.filter((span) => {
    if (lengthOf(span) > 1) return ++passed;
    const numberings = passed < lists.length ? [passed, passed + 1] : [];
    return ![lengthOf(lists[0]), lists.length, ...numberings].includes(at(values, span[0]));
  });
}

/** The rows of a table without its index column and its header, if it seems to have them. */
function withoutIndex(spans: Span[], values: Int32Array): Span[] {
  const countsUp = (numbers: Int32Array): boolean =>
    numbers.every((number, index) => number === (numbers[0] === 0 ? 0 : 1) + index);
  const [first = [0, 0], second] = spans;
  const hasHeader = lengthOf(first) + 1 === lengthOf(second) && countsUp(values.subarray(...first));
  const rows = lengthOf(second) < 5 ? [] : spans.slice(hasHeader ? 1 : 0);
  const hasIndex = countsUp(Int32Array.from(rows, ([start]) => at(values, start)));
  return hasIndex ? rows.map(([start, end]) => [start + 1, end]) : [];
}

/** The lists, and a sentence on the numbers that are in none of them. */
export function listsIn(numbers: Numbers): [lists: Span[], note?: string] {
  const { values, notes } = numbers;
  const isShuffle = (span: Span): boolean => isPermutation(values.subarray(...span));
  const whole: Span = [0, values.length];
  const isColumn = notes.every((note) => note & NOTE.endsGroup);
  // Several boards cannot make one permutation, so that is one list, unless it is one and its size.
  const isCut = (index: number): boolean => !isColumn && (at(notes, index) & NOTE.endsGroup) > 0;
  const hasSize = isCut(0) || (isCut(values.length - 2) && isShuffle([0, values.length - 1]));
  if (!hasSize && isShuffle(whole)) return [[whole]];

  const spans: Span[] = [];
  const most = Math.floor((MOST.squares - values.length) / weightOf(1, 0));
  const add = (...span: Span): void =>
    checkAmount(lineOf(numbers), spans.push(span), most, 'board');
  if (isColumn) {
    // A number a line is one list, or several boards one after another.
    const size = new Set(values.subarray(0, 1e5)).size;
    const fits = size > 3 && values.length % size === 0;
    for (let end = size; fits && end <= values.length; end += size) add(end - size, end);
    return [spans.some(isShuffle) ? spans : [whole]];
  }
  eachGroup(numbers, add);
  const lists = withoutCounts(spans, values);
  const rows = withoutIndex(lists, values);
  const isBetter =
    rows[0] && rows.filter(isShuffle).length > lists.slice(-rows.length).filter(isShuffle).length;
  if (isBetter) return [rows, ' The first column was taken for an index.'];
  if (lists.length === spans.length) return [lists];
  return [lists, ' A number on its own was taken for a size or a count.'];
}
