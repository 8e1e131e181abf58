// Boards on their way from a worker. Millions of squares cross quickly as numbers, and not as objects.
import type { ParsedBoard, Solution, Square } from 'nqueens-wasm';

interface Head extends Omit<ParsedBoard, 'queens' | 'blocked'> {
  /** Where its queens start, where its blocked squares start, and where they end. */
  bounds: [number, number, number];
}

export interface PackedBoards {
  heads: Head[];
  rows: Int32Array;
  cols: Int32Array;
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

export function unpack({ heads, rows, cols }: PackedBoards, index: number): ParsedBoard {
  const { bounds, ...rest } = heads[index] as Head;
  const squares = (from: number, to: number): Square[] =>
    Array.from(rows.subarray(from, to), (row, at) => ({ row, col: cols[from + at] as number }));
  return { ...rest, queens: squares(bounds[0], bounds[1]), blocked: squares(bounds[1], bounds[2]) };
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
