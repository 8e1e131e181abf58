import type { Board, Queens, Square } from 'nqueens-wasm';
import { boardParams } from '../../shell/params.ts';
import { range } from '../../ui/numbers.ts';
import { regionLetter } from '../../widgets/board/regions.ts';
import type { Case, CodingExercise } from '../judge/exercise.ts';
import { firstSolution, ONE_BOARD } from '../judge/one-board.ts';

function caseOf(board: Board): Case {
  const rows = (board.regions ?? []).map((row) => row.map(regionLetter).join(''));
  return { args: [rows], board };
}

function puzzleOf(engine: Queens, size: number, seed: number): Board {
  const { regions } = engine.puzzle({ rules: 'regions', style: 'patchwork', size, seed });
  return { size, regions };
}

/**
 * Each square goes to the nearest queen of a classic solution. A program that rules out whole
 * diagonals can solve this board and hardly any other, which gives it away.
 */
function roundClassicSolution(engine: Queens, size: number): Board {
  const queens = firstSolution(engine, { size }) as Square[];
  const lines = range(0, size - 1);
  const nearest = (row: number, col: number): number => {
    const distances = queens.map((queen) => Math.abs(queen.row - row) + Math.abs(queen.col - col));
    return distances.indexOf(Math.min(...distances));
  };
  const { regions } = engine.boardOf({
    size,
    regions: lines.map((row) => lines.map((col) => nearest(row, col))),
  });
  return { size, regions };
}

export const REGIONS: CodingExercise = {
  name: 'regions',
  label: 'Regions',
  title: 'Solve a Regions board',
  task: [
    'Each row, each column and each region gets one queen. No two may touch, even at a corner, but further apart they may share a diagonal.',
    'Write `solveRegions(regions)`. It is given a list of strings, one for each row, in which squares with the same letter are one region. Return a solution as rows of `.` and `Q`. There always is one.',
  ],
  entry: ['solveRegions', 'solveQueens'],
  sizes: { least: 5, usual: 5, judged: 9, most: 9 },
  cases: (engine, size) =>
    [
      ...range(1, 4).map((seed) => puzzleOf(engine, size, seed)),
      roundClassicSolution(engine, size),
    ].map(caseOf),
  examples: (engine) => [caseOf(puzzleOf(engine, 5, 1))],
  judge: ONE_BOARD,
  starter: {
    python: `def solveRegions(regions):
    n = len(regions)
    # regions[row][col] is the letter of that square's region
    return None
`,
    javascript: `function solveRegions(regions) {
  const n = regions.length;
  // regions[row][col] is the letter of that square's region
  return null;
}
`,
  },
  hints: [
    'The search is the same as for one classic solution: a queen in each row, from the top. Only the test for a safe square changes.',
    'There are as many regions as queens. So if no region gets two, each gets one, and it is enough to refuse a letter that is in use.',
    'Only the queen in the row just above can touch the new one. She does if their columns differ by 1.',
  ],
  solution: {
    python: `def solveRegions(regions):
    n = len(regions)
    queens = []  # The column in each row

    def is_safe(row, col):
        if queens and abs(queens[-1] - col) == 1:
            return False
        return all(
            c != col and regions[r][c] != regions[row][col]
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

    place(0)
    return ["." * c + "Q" + "." * (n - c - 1) for c in queens]
`,
    javascript: `function solveRegions(regions) {
  const n = regions.length;
  const queens = []; // The column in each row

  function isSafe(row, col) {
    if (row > 0 && Math.abs(queens[row - 1] - col) === 1) return false;
    return queens.every((c, r) => c !== col && regions[r][c] !== regions[row][col]);
  }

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

  place(0);
  return queens.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1));
}
`,
  },
  complexity:
    'At worst it visits O(n!) part-filled boards, and spends O(n²) on each. The regions cut most of them off early. It needs O(n) memory besides the answer.',
  watch: (engine) => boardParams(puzzleOf(engine, 5, 1)),
};
