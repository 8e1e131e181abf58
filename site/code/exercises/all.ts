import { ALL_BOARDS } from '../judge/all-boards.ts';
import { type CodingExercise, emptyBoardCase } from '../judge/exercise.ts';

export const ALL: CodingExercise = {
  name: 'all',
  label: 'All solutions',
  title: 'List every solution',
  task: [
    'Put `n` queens on an `n` by `n` board so that no two share a row, a column or a diagonal. Write `solveNQueens(n)`, which returns every such board, in any order.',
    'A board is a list of strings, one for each row, with `Q` for a queen and `.` for an empty square.',
  ],
  entry: ['solveNQueens'],
  sizes: { least: 1, usual: 4, judged: 9, most: 11 },
  cases: (_, size) => [emptyBoardCase(size)],
  examples: () => [4, 1].map(emptyBoardCase),
  judge: ALL_BOARDS,
  starter: {
    python: `def solveNQueens(n):
    solutions = []
    board = [["."] * n for _ in range(n)]

    def place(row):
        # Try a queen in each column of this row
        pass

    place(0)
    return solutions
`,
    javascript: `function solveNQueens(n) {
  const solutions = [];
  const board = Array.from({ length: n }, () => Array(n).fill("."));

  function place(row) {
    // Try a queen in each column of this row
  }

  place(0);
  return solutions;
}
`,
  },
  hints: [
    'Each row gets exactly one queen. In `place(row)`, try each column: if the square is safe, put a queen there and call `place(row + 1)`.',
    'Along one diagonal `row - col` stays the same, and along the other `row + col`. Keep a set of the columns in use, and one for each of these.',
    'After the recursive call, undo all that you did: take the queen off the board and out of the sets. Then go on to the next column, even if you have found a solution.',
    'When `row == n` the board is full. The search will change it again, so keep a copy, with each row joined into a string.',
  ],
  solution: {
    python: `def solveNQueens(n):
    solutions = []
    board = [["."] * n for _ in range(n)]
    cols, falling, rising = set(), set(), set()

    def place(row):
        if row == n:
            solutions.append(["".join(line) for line in board])
            return
        for col in range(n):
            if col in cols or row - col in falling or row + col in rising:
                continue
            board[row][col] = "Q"
            cols.add(col)
            falling.add(row - col)
            rising.add(row + col)
            place(row + 1)
            board[row][col] = "."
            cols.remove(col)
            falling.remove(row - col)
            rising.remove(row + col)

    place(0)
    return solutions
`,
    javascript: `function solveNQueens(n) {
  const solutions = [];
  const board = Array.from({ length: n }, () => Array(n).fill("."));
  const cols = new Set();
  const falling = new Set();
  const rising = new Set();

  function place(row) {
    if (row === n) {
      solutions.push(board.map((line) => line.join("")));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (cols.has(col) || falling.has(row - col) || rising.has(row + col)) continue;
      board[row][col] = "Q";
      cols.add(col);
      falling.add(row - col);
      rising.add(row + col);
      place(row + 1);
      board[row][col] = ".";
      cols.delete(col);
      falling.delete(row - col);
      rising.delete(row + col);
    }
  }

  place(0);
  return solutions;
}
`,
  },
  complexity:
    'No column is used twice, so it visits at most O(n!) part-filled boards, and tries n squares on each in O(1) time. Copying a solution takes O(n²). Besides the answers, it needs O(n²) memory for the board.',
  watch: () => ({ n: 4, until: 'all' }),
};
