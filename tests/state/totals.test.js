import { expect, test } from 'vitest';
import { tallyOf } from '../../bindings/teaching/answers/findings.ts';
import { marked, verdictOn } from '../support/marking.js';

const tallyOn = async (text, size = 8) => tallyOf(await marked(text, size, 'count'));

test.each([
  '92',
  'Total solutions for n = 8: 92',
  'Found 92 solutions in 0.02 seconds',
  'Found 92 solutions in 15 ms (2057 nodes)',
  'There are 92 distinct ways to place 8 queens.',
  'The number of solutions for the 8-queens problem is 92',
  'N=8 solutions=92 time=3ms',
  'Enter the number of queens: 8\nTotal: 92\nTotal time: 14',
  'count = 92',
  'Eight queens: 92 solutions',
  'Number of valid placements: 92',
  'Lösungen: 92',
  'solveNQueens(8) = 92',
  '8\n92',
  '%%%mzn-stat: paths=0\n%%%mzn-stat: solutions=92',
  '8皇后问题一共有92种解法',
  'Enter n: 92',
  '92 solutions, 12 unique solutions',
  '92 unique solutions',
  'Solutions: 50\nSolutions: 92',
  '$ python 8queens.py\n92\nreal\t0m0.031s',
  'Duplicate solutions: 0\nFound 92 solutions\nChecked 40320 boards',
  'Answer: 1\nAnswer: 2\nModels       : 92\n  Count      : 7',
])('%j is a right total for size 8, and no other is', async (text) => {
  expect(await tallyOn(text)).toBe('size 8 has 92 solutions.');
  expect(await tallyOn(text.replace('92', '91'))).toMatch(/ 91, .*but size 8 has 92 solutions\.$/);
});

test.each([
  ['n=14: 365,596 solutions', 14, 'size 14 has 365,596 solutions.'],
  ['234907967154122528', 27, 'size 27 has 234,907,967,154,122,528 solutions.'],
  ['Solutions: 3.65596e+05', 14, 'size 14 has 365,596 solutions.'],
  ['12 unique solutions', 8, 'size 8 has 12 solutions, turns and mirrors aside.'],
  ['No solution exists for N = 3', 3, 'size 3 has no solutions.'],
  ['n=4: 2\nn=5: 10\nn=6: 4', 5, 'the totals for sizes 4, 5 and 6.'],
  ['4 2\n5 10\n6 5\n7 40', 7, 'Line 3 gives the total as 5, but size 6 has 4 solutions.'],
  ['n = 4: 2 solutions', 8, 'it gives a total for size 4, and none for size 8.'],
  [
    'Checked 720 boards',
    6,
    'The only number that could be a total is 720, on line 1, but size 6 has 4 solutions.',
  ],
])('%j for size %i', async (text, size, tally) => expect(await tallyOn(text, size)).toBe(tally));

test.each([
  'Lösungen: 92\nKnoten: 2057',
  'Lösungen: 92\nCount: 2057',
  'Found 92 solutions\nTotal: 93',
  'Found 88 of 92 solutions',
  'Lösungen: 8\nKnoten: 92',
  'The problem has 92 solutions.\nI found 88.',
  'Found 12 solutions, 92 including rotations',
  'Process finished with exit code 92',
  '  File "q.py", line 9, in <module>\n    assert solve(8) == 92\nAssertionError',
  'Solutions: 92\nSolutions: 352',
  '-92',
  'Up to n = 20\nFound 92 solutions',
])('in %j, it is not clear which number is the total', async (text) =>
  expect(await verdictOn(text, 8, 'count')).toBe('unreadable'),
);
