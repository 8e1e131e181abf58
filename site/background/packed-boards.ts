// Boards on their way from a worker. Millions of squares cross quickly as numbers, and not as objects.
import type { ParsedBoard, Solution, Square } from 'nqueens-wasm';

interface Head extends Omit<ParsedBoard, 'queens' | 'blocked'> {
  /** Where its queens start, where its blocked squares start, and where they end. */
  bounds: [number, number, number];
}

export interface PackedSquares {
  rows: Int32Array;
  cols: Int32Array;
}

export interface PackedBoards extends PackedSquares {
  heads: Head[];
}

export function pack(boards: ParsedBoard[]): PackedBoards {
  const length = boards.reduce(
    (sum, { queens, blocked }) => sum + queens.length + blocked.length,
    0,
  );
  const [rows, cols] = [new Int32Array(length), new Int32Array(length)];
  let end = 0;
  function add(squares: Square[]): number {
    for (const { row, col } of squares) {
      rows[end] = row;
      cols[end++] = col;
    }
    return end;
  }
  const heads = boards.map(
    ({ queens, blocked, ...rest }): Head => ({ ...rest, bounds: [end, add(queens), add(blocked)] }),
  );
  return { heads, rows, cols };
}

const unpackSquares = ({ rows, cols }: PackedSquares): Square[] =>
  Array.from(rows, (row, at) => ({ row, col: cols[at] as number }));

const between = ({ rows, cols }: PackedSquares, from: number, to: number): PackedSquares => ({
  rows: rows.subarray(from, to),
  cols: cols.subarray(from, to),
});

export function blockedAt(boards: PackedBoards, index: number): PackedSquares {
  const [, middle, end] = (boards.heads[index] as Head).bounds;
  return between(boards, middle, end);
}

export function unpack(boards: PackedBoards, index: number): ParsedBoard {
  const { bounds, ...rest } = boards.heads[index] as Head;
  const queens = unpackSquares(between(boards, bounds[0], bounds[1]));
  return { ...rest, queens, blocked: unpackSquares(blockedAt(boards, index)) };
}

/** The column of each row, if a classic board has a queen in each and nothing else. */
export function columnsAt(
  { heads, rows, cols }: PackedBoards,
  index: number,
): Solution | undefined {
  const { size, rules, bounds } = heads[index] as Head;
  const [start, middle, end] = bounds;
  if (rules || middle !== end || end - start !== size) return undefined;
  const columns = new Array<number>(size);
  for (let row = 0; row < size; row++) {
    if (rows[start + row] !== row) return undefined;
    columns[row] = cols[start + row] as number;
  }
  return columns;
}
