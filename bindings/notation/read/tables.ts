// Finds the lists among groups of numbers, which may be wrapped, numbered or counted.
import type { Groups } from './groups.ts';
import { chunksOf, isPermutation } from './reader.ts';

/** Where a list starts and ends among the values. */
type Span = [start: number, end: number];

export interface Lists {
  lists: Span[];
  /** A sentence on the numbers that are in none of them. */
  leftOut?: string;
}

const spansOf = (ends: number[]): Span[] => ends.map((end, index) => [ends[index - 1] ?? 0, end]);

const lengthOf = ([start, end]: Span): number => end - start;

/** A number a line: one list, or several solutions one after another. */
function listsInColumn(values: number[]): Span[] {
  const size = new Set(values.slice(0, 1e5)).size;
  const chunks = size > 3 && values.length % size === 0 ? chunksOf(values, size) : [];
  if (chunks.length === 0 || !chunks.every(isPermutation)) return [[0, values.length]];
  return spansOf(chunks.map((_, index) => (index + 1) * size));
}

/** A number on its own goes if it is right as the size, the count, or the next list's number. */
function withoutCounts(spans: Span[], values: number[]): Span[] {
  const lists = spans.filter((span) => lengthOf(span) > 1);
  let passed = 0;
  return spans.filter((span) => {
    if (lengthOf(span) > 1) {
      passed++;
      return true;
    }
    const meanings = [lengthOf(lists[0] as Span), lists.length];
    if (passed < lists.length) meanings.push(passed, passed + 1);
    return !meanings.includes(values[span[0]] as number);
  });
}

/** The rows of a table without its index column and its header, if the rest make better sense. */
function withoutIndex(spans: Span[], values: number[]): Span[] | undefined {
  const countsUp = (numbers: number[]): boolean =>
    numbers.every((number, index) => number === (numbers[0] === 0 ? 0 : 1) + index);
  const [first, second] = spans;
  if (!first || !second || lengthOf(second) < 5) return undefined;
  const hasHeader = lengthOf(first) + 1 === lengthOf(second) && countsUp(values.slice(...first));
  const rows = spans.slice(hasHeader ? 1 : 0);
  if (!countsUp(rows.map(([start]) => values[start] as number))) return undefined;
  const rests = rows.map(([start, end]): Span => [start + 1, end]);
  const permutations = (some: Span[]): number =>
    some.filter((span) => isPermutation(values.slice(...span))).length;
  return permutations(rests) > permutations(rows) ? rests : undefined;
}

export function listsIn({ values, ends }: Groups): Lists {
  // Several boards cannot make one permutation, so this is one list that was wrapped.
  if (isPermutation(values)) return { lists: [[0, values.length]] };
  if (ends.length === values.length) return { lists: listsInColumn(values) };
  const spans = spansOf(ends);
  const lists = withoutCounts(spans, values);
  const rows = withoutIndex(lists, values);
  if (rows) return { lists: rows, leftOut: 'The first column was taken for an index.' };
  if (lists.length === spans.length) return { lists };
  return { lists, leftOut: 'A number on its own was taken for a size or a count.' };
}
