import type { Board, Queens, Square } from 'nqueens-wasm';
import { boardParams } from '../../shell/params.ts';
import { range } from '../../ui/numbers.ts';
import type { Case, CodingExercise } from '../judge/exercise.ts';
import { firstSolution, ONE_BOARD } from '../judge/one-board.ts';
import { rowsOf } from '../judge/written-board.ts';

const caseOf = (board: Board): Case => ({ args: [rowsOf(board)], board });

/** A few items from all parts of a list, the last among them. */
const spread = <Item>(items: Item[], count: number): Item[] =>
  items.filter((_, index) => ((index + 1) * count) % items.length < count);

/** From one square on, in steps that reach every other, takes those that are not yet attacked. */
function scattered(engine: Queens, size: number, start: number, count: number): Board {
  const queens: Square[] = [];
  for (let step = 0; step < size * size && queens.length < count; step++) {
    const index = (start + 11 * step) % (size * size);
    const square = { row: Math.floor(index / size), col: index % size };
    if (engine.attacks({ size, queens }, square).length === 0) queens.push(square);
  }
  return { size, queens };
}

/** Boards with a few queens, with and without a completion; then half full, full and empty. */
function boardsOf(engine: Queens, size: number): Board[] {
  const boards = range(1, Math.floor(size / 2)).flatMap((count) =>
    range(0, size * size - 1).map((start) => scattered(engine, size, start, count)),
  );
  const open = boards.filter((board) => firstSolution(engine, board));
  const dead = boards.filter((board) => !open.includes(board));
  const full = (firstSolution(engine, { size }) as Square[]).map(({ row, col }) => ({
    row,
    col: size - 1 - col,
  }));
  const parts = [full.filter(({ row }) => row % 2 === 1), full, []];
  return [...spread(open, 8), ...spread(dead, 5), ...parts.map((queens) => ({ size, queens }))];
}

const EXAMPLE = { size: 4, queens: [{ row: 2, col: 3 }] };

export const COMPLETE: CodingExercise = {
  name: 'complete',
  label: 'Complete',
  title: 'Complete a board',
  task: [
    'Some queens already stand on the board, in any rows, and none attacks another. Write `completeBoard(board)`, which adds queens until every row has one and none is attacked. The given queens stay where they are.',
    'Return any such board, as a list of strings like the one that you are given, or `None` if it cannot be done.',
  ],
  entry: ['completeBoard', 'complete', 'completeNQueens'],
  sizes: { least: 4, usual: 4, judged: 9, most: 9 },
  cases: (engine, size) => boardsOf(engine, size).map(caseOf),
  examples: () => [EXAMPLE, { size: 4, queens: [{ row: 0, col: 0 }] }].map(caseOf),
  judge: ONE_BOARD,
  starter: {
    python: `def completeBoard(board):
    grid = [list(line) for line in board]
    # Add the missing queens, and return the rows as strings
    return None
`,
    javascript: `function completeBoard(board) {
  const grid = board.map((line) => [...line]);
  // Add the missing queens, and return the rows as strings
  return null;
}
`,
  },
  hints: [
    'It is the search for one solution again, with one change: a row that has a given queen is skipped.',
    'A given queen may stand below the row that you are filling, so a check that only looks upwards misses her. Note all the given queens before the search begins.',
    'When you go back, take off only the queen that you put there. If the top row runs out of columns, there is no completion.',
  ],
  solution: {
    python: `def completeBoard(board):
    n = len(board)
    queens = [line.find("Q") for line in board]  # -1 in an empty row

    def is_safe(row, col):
        return all(
            c < 0 or (c != col and abs(c - col) != abs(r - row))
            for r, c in enumerate(queens)
        )

    def place(row):
        if row == n:
            return True
        if "Q" in board[row]:
            return place(row + 1)
        for col in range(n):
            if is_safe(row, col):
                queens[row] = col
                if place(row + 1):
                    return True
                queens[row] = -1
        return False

    if not place(0):
        return None
    return ["." * c + "Q" + "." * (n - c - 1) for c in queens]
`,
    javascript: `function completeBoard(board) {
  const n = board.length;
  const queens = board.map((line) => line.indexOf("Q")); // -1 in an empty row

  const isSafe = (row, col) =>
    queens.every((c, r) => c < 0 || (c !== col && Math.abs(c - col) !== Math.abs(r - row)));

  function place(row) {
    if (row === n) return true;
    if (board[row].includes("Q")) return place(row + 1);
    for (let col = 0; col < n; col++) {
      if (!isSafe(row, col)) continue;
      queens[row] = col;
      if (place(row + 1)) return true;
      queens[row] = -1;
    }
    return false;
  }

  if (!place(0)) return null;
  return queens.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1));
}
`,
  },
  complexity:
    'With k rows to fill, it visits at most O(k!) part-filled boards, and spends O(n²) on each. It needs O(n) memory besides the answer. Completing a board is NP-complete, so no method is known that is quick on every board.',
  watch: () => boardParams(EXAMPLE),
};
