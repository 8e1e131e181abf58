import { type CodingExercise, emptyBoardCase } from '../judge/exercise.ts';
import { ONE_BOARD } from '../judge/one-board.ts';

export const ONE: CodingExercise = {
  name: 'one',
  label: 'One solution',
  title: 'Find one solution',
  task: [
    'Put `n` queens on an `n` by `n` board so that no two share a row, a column or a diagonal. Write `solveOne(n)`, which returns any one such board, or `None` if there is none.',
    'A board is a list of strings, one for each row, with `Q` for a queen and `.` for an empty square.',
  ],
  entry: ['solveOne', 'solveNQueens', 'solveNQueen', 'nQueens', 'nQueen'],
  sizes: { least: 1, usual: 4, judged: 9, most: 12 },
  cases: (_, size) => [emptyBoardCase(size)],
  examples: () => [4, 3].map(emptyBoardCase),
  judge: ONE_BOARD,
  starter: {
    python: `def solveOne(n):
    # Return a board such as [".Q..", "...Q", "Q...", "..Q."]
    return None
`,
    javascript: `function solveOne(n) {
  // Return a board such as [".Q..", "...Q", "Q...", "..Q."]
  return null;
}
`,
  },
  hints: [
    'Each row gets exactly one queen. So fill the rows from the top, and keep a list of the column chosen in each.',
    'Write `place(row)`, which tries each column of that row. If no queen above attacks the square, put one there and call `place(row + 1)`.',
    'Let `place` return whether it filled the board. If the call for the next row did, stop. If it did not, take your queen off and try the next column: that is backtracking.',
  ],
  solution: {
    python: `def solveOne(n):
    queens = []  # The column in each row

    def is_safe(row, col):
        return all(
            c != col and abs(c - col) != row - r
            for r, c in enumerate(queens)
        )

    def place(row):
        if row == n:
            return True
        for col in range(n):
            if is_safe(row, col):
                queens.append(col)
                if place(row + 1):
                    return True
                queens.pop()
        return False

    if not place(0):
        return None
    return ["." * c + "Q" + "." * (n - c - 1) for c in queens]
`,
    javascript: `function solveOne(n) {
  const queens = []; // The column in each row

  const isSafe = (row, col) =>
    queens.every((c, r) => c !== col && Math.abs(c - col) !== row - r);

  function place(row) {
    if (row === n) return true;
    for (let col = 0; col < n; col++) {
      if (!isSafe(row, col)) continue;
      queens.push(col);
      if (place(row + 1)) return true;
      queens.pop();
    }
    return false;
  }

  if (!place(0)) return null;
  return queens.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1));
}
`,
  },
  complexity:
    'At worst it visits O(n!) part-filled boards, and spends O(n²) on each, though it stops far sooner in practice. It needs O(n) memory besides the answer.',
  watch: () => ({ n: 6 }),
};
