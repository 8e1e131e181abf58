import { type CodingExercise, emptyBoardCase } from '../judge/exercise.ts';
import { ALLOWANCE } from '../judge/race.ts';
import { COUNT } from './count.ts';

/** The textbook's search: three bit masks, lowest free bit first. */
const SEARCH = {
  python: `def totalNQueens(n):
    full = (1 << n) - 1

    def count(cols, left, right):
        if cols == full:
            return 1
        total = 0
        free = full & ~(cols | left | right)
        while free:
            bit = free & -free
            free ^= bit
            total += count(cols | bit, (left | bit) << 1, (right | bit) >> 1)
        return total
`,
  javascript: `function totalNQueens(n) {
  const full = (1 << n) - 1;

  function count(cols, left, right) {
    if (cols === full) return 1;
    let total = 0;
    let free = full & ~(cols | left | right);
    while (free) {
      const bit = free & -free;
      free ^= bit;
      total += count(cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
  }
`,
};

/** At these sizes it takes long enough to be timed well, and not so long as to bore. */
const RACE = {
  python: { size: 11, code: `${SEARCH.python}\n    return count(0, 0, 0)\n` },
  javascript: { size: 14, code: `${SEARCH.javascript}\n  return count(0, 0, 0);\n}\n` },
};

export const FAST: CodingExercise = {
  ...COUNT,
  name: 'fast',
  label: 'Count fast',
  title: 'Count against the clock',
  task: [
    'Write `totalNQueens(n)` again, and make it fast. It races the textbook counter, which uses bit masks, in your language and on this device.',
    `The race is at size ${RACE.python.size} in Python and ${RACE.javascript.size} in JavaScript. To pass, take at most ${ALLOWANCE} times as long as the textbook. Then try to beat it. A table of known answers does not pass.`,
  ],
  sizes: { least: 1, usual: 8, judged: 10, most: 14 },
  examples: () => [8, 11].map(emptyBoardCase),
  race: RACE,
  hints: [
    'Keep each of the three sets as the bits of one number, where bit `c` says that column `c` of this row is attacked. The free squares are then `full & ~(cols | left | right)`, with `full = (1 << n) - 1`.',
    'Visit only the free squares. `bit = free & -free` is the lowest of them, and `free ^= bit` takes it away.',
    'One row down, each diagonal has moved a column: pass on `(left | bit) << 1` and `(right | bit) >> 1`. As these are new numbers, there is nothing to undo. That is the textbook counter.',
    'To beat it, use the mirror. Search only the left half of the top row, and double the count. When `n` is odd, add the middle column once.',
  ],
  solution: {
    python: `${SEARCH.python}
    total = 0
    for col in range((n + 1) // 2):
        bit = 1 << col
        ways = count(bit, bit << 1, bit >> 1)
        # The middle column is its own mirror image
        total += ways if 2 * col + 1 == n else 2 * ways
    return total
`,
    javascript: `${SEARCH.javascript}
  let total = 0;
  for (let col = 0; 2 * col < n; col++) {
    const bit = 1 << col;
    const ways = count(bit, bit << 1, bit >> 1);
    // The middle column is its own mirror image
    total += 2 * col + 1 === n ? ways : 2 * ways;
  }
  return total;
}
`,
  },
  complexity:
    'It still visits up to O(n!) part-filled boards, but reaches each in O(1) time, never tries an attacked square, and leaves half of them to the mirror. It needs O(n) memory.',
  watch: () => ({ n: 8, until: 'all', algorithm: 'forward-checking' }),
};
