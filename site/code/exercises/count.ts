import { type CodingExercise, emptyBoardCase } from '../judge/exercise.ts';
import { TOTAL, tableRemark } from '../judge/total.ts';

export const COUNT: CodingExercise = {
  name: 'count',
  label: 'Count',
  title: 'Count the solutions',
  task: [
    'In how many ways can `n` queens stand on an `n` by `n` board, with no two in one row, column or diagonal? Write `totalNQueens(n)`, which returns that number.',
    'Turns and mirror images of a board count as different solutions.',
  ],
  entry: ['totalNQueens', 'countNQueens', 'countSolutions', 'solveNQueens'],
  sizes: { least: 1, usual: 4, judged: 9, most: 12 },
  cases: (_, size) => [emptyBoardCase(size)],
  examples: () => [4, 8].map(emptyBoardCase),
  judge: TOTAL,
  remark: tableRemark,
  starter: {
    python: `def totalNQueens(n):
    # Return the number of solutions
    return 0
`,
    javascript: `function totalNQueens(n) {
  // Return the number of solutions
  return 0;
}
`,
  },
  hints: [
    'Search row by row, as for one solution, but do not stop at a full board. Count it, go back, and carry on.',
    'Let `count(row)` return the number of ways to finish the board from that row. It is 1 when `row == n`, and otherwise a sum over the safe columns.',
    'You need no board. Along one diagonal `row - col` stays the same, and along the other `row + col`. Three sets, of the columns and of these two numbers, tell at once whether a square is safe.',
  ],
  solution: {
    python: `def totalNQueens(n):
    cols, falling, rising = set(), set(), set()

    def count(row):
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if col in cols or row - col in falling or row + col in rising:
                continue
            cols.add(col)
            falling.add(row - col)
            rising.add(row + col)
            total += count(row + 1)
            cols.remove(col)
            falling.remove(row - col)
            rising.remove(row + col)
        return total

    return count(0)
`,
    javascript: `function totalNQueens(n) {
  const cols = new Set();
  const falling = new Set();
  const rising = new Set();

  function count(row) {
    if (row === n) return 1;
    let total = 0;
    for (let col = 0; col < n; col++) {
      if (cols.has(col) || falling.has(row - col) || rising.has(row + col)) continue;
      cols.add(col);
      falling.add(row - col);
      rising.add(row + col);
      total += count(row + 1);
      cols.delete(col);
      falling.delete(row - col);
      rising.delete(row + col);
    }
    return total;
  }

  return count(0);
}
`,
  },
  complexity:
    'No column is used twice, so it visits at most O(n!) part-filled boards, and tries n squares on each in O(1) time. The sets and the recursion need O(n) memory.',
  watch: () => ({ n: 6, until: 'all' }),
};
