import { fileName } from '../../bindings/teaching/index.ts';
import { listing } from '../background/listing.ts';
import { range } from '../ui/numbers.ts';
import type { Catalogue } from './catalogue.ts';

/** The pieces of a file. A piece may be empty, so that the writing can pause there. */
type Pieces = (catalogue: Catalogue, shown: Uint32Array) => Iterable<string>;

const ranksAt = (catalogue: Catalogue, index: number): number[] => {
  const solution = catalogue.solutionAt(index);
  return solution.map((_, col) => catalogue.size - solution.indexOf(col));
};

/** One a line, as digits where they fit and otherwise as the column of each row. */
function* text(catalogue: Catalogue, shown: Uint32Array): Iterable<string> {
  for (const index of shown) {
    yield `${catalogue.engine.format(catalogue.solutionAt(index), catalogue.size <= 9 ? 'digits' : 'list')}\n`;
  }
}

/** The rank of each file, under its letter. `unique` marks the list's first of each class. */
function* csv(catalogue: Catalogue, shown: Uint32Array): Iterable<string> {
  const isUnique = catalogue.uniqueAmong(shown);
  yield `number,unique,${range(0, catalogue.size - 1).map(fileName)}\r\n`;
  for (const index of shown) {
    yield `${index + 1},${isUnique(index)},${ranksAt(catalogue, index)}\r\n`;
  }
}

/** In the form and the order of `solveNQueens`, less what the filter leaves out. */
function* json(catalogue: Catalogue, shown: Uint32Array): Iterable<string> {
  const { engine, board, size } = catalogue;
  const isShown = new Uint8Array(catalogue.length.value);
  for (const index of shown) isShown[index] = 1;
  const rows = range(0, size - 1).map((col) => `"${`${'.'.repeat(col)}Q`.padEnd(size, '.')}"`);
  let separator = '';
  yield '[';
  for (const solution of listing(engine.solutions(board), 128)) {
    const isWanted = solution && isShown[catalogue.indexOf(solution) as number];
    yield isWanted ? `${separator}[${solution.map((col) => rows[col])}]` : '';
    if (isWanted) separator = ',\n';
  }
  yield ']\n';
}

export const LISTS = {
  Text: { extension: 'txt', type: 'text/plain', pieces: text },
  CSV: { extension: 'csv', type: 'text/csv', pieces: csv },
  JSON: { extension: 'json', type: 'application/json', pieces: json },
} satisfies Record<string, { extension: string; type: string; pieces: Pieces }>;

export type ListName = keyof typeof LISTS;

/** Writes the list, and yields the fraction done. */
export function* writeList(
  name: ListName,
  catalogue: Catalogue,
  shown: Uint32Array,
): Generator<number, Blob> {
  const parts: Blob[] = [];
  let part = '';
  let pieces = 0;
  let written = 0;
  for (const piece of LISTS[name].pieces(catalogue, shown)) {
    part += piece;
    if (piece) written++;
    if (++pieces % 1024 === 0) {
      parts.push(new Blob([part]));
      part = '';
    }
    if (pieces % 128 === 0 || !piece) yield written / (shown.length + 2);
  }
  return new Blob([...parts, part], { type: LISTS[name].type });
}
