import type { Square } from 'nqueens-wasm';
import { squaresOutside } from '../../../bindings/teaching/index.ts';
import type { Case, CodingExercise } from '../judge/exercise.ts';
import { SAFE_SQUARE } from '../judge/safe-square.ts';
import { rowsOf } from '../judge/written-board.ts';

function caseOf(size: number, queens: Square[], square: Square): Case {
  const board = { size, queens };
  return { args: [rowsOf(board), square.row, square.col], board, square };
}

/** A queen with room on every side; then one on each edge, and in two corners. */
const placings = (last: number): Square[][] => [
  [{ row: 1, col: 2 }],
  [
    { row: 0, col: 1 },
    { row: last - 1, col: 0 },
  ],
  [
    { row: 1, col: last },
    { row: last, col: last - 1 },
  ],
  [{ row: last % 2 === 0 ? 0 : last, col: 0 }],
  [{ row: last % 2 === 0 ? 0 : last, col: last }],
];

export const SAFE: CodingExercise = {
  name: 'safe',
  label: 'Safe square',
  title: 'Is this square safe?',
  task: [
    'A queen attacks along her row, her column and both of her diagonals. Write `isSafe(board, row, col)`, which returns `True` if no queen attacks the empty square in that row and column, and `False` if one does.',
    '`board` is a list of strings, one for each row, with `Q` for a queen and `.` for an empty square. Queens may stand anywhere. Rows and columns count from 0, at the top left.',
  ],
  entry: ['isSafe', 'isValid', 'canPlace'],
  sizes: { least: 4, usual: 4, judged: 7, most: 8 },
  cases: (_, size) =>
    placings(size - 1).flatMap((queens) =>
      squaresOutside(size, queens).map((square) => caseOf(size, queens, square)),
    ),
  examples: () => [
    caseOf(4, [{ row: 0, col: 1 }], { row: 2, col: 3 }),
    caseOf(4, [{ row: 0, col: 1 }], { row: 1, col: 3 }),
  ],
  judge: SAFE_SQUARE,
  starter: {
    python: `def isSafe(board, row, col):
    # board[r][c] is "Q" or "."
    return True
`,
    javascript: `function isSafe(board, row, col) {
  // board[r][c] is "Q" or "."
  return true;
}
`,
  },
  hints: [
    'Turn the question round. Go through the queens, and ask of each whether she attacks the square.',
    'A queen at `(r, c)` is in the same row if `r == row`, and in the same column if `c == col`.',
    'She is on the same diagonal if she is as many rows away as columns: `abs(r - row) == abs(c - col)`. That one test covers both diagonals.',
  ],
  solution: {
    python: `def isSafe(board, row, col):
    for r, line in enumerate(board):
        for c, square in enumerate(line):
            if square != "Q":
                continue
            if r == row or c == col:
                return False
            if abs(r - row) == abs(c - col):
                return False
    return True
`,
    javascript: `function isSafe(board, row, col) {
  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < board.length; c++) {
      if (board[r][c] !== "Q") continue;
      if (r === row || c === col) return false;
      if (Math.abs(r - row) === Math.abs(c - col)) return false;
    }
  }
  return true;
}
`,
  },
  complexity:
    'It looks at each square once, so it takes O(n²) time and no extra memory. Walking out from the square in eight directions takes O(n), and a search that keeps sets of the lines in use needs only O(1).',
  watch: () => ({ n: 4 }),
};
