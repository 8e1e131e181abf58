// A word that ends in .jsonl may be a file of region boards: {"solutions", "grid": ["AAB", ...]}.
import { boardsIn } from '../files.js';
import { atMost, inUnits, printTable, shown, time, unitTime } from '../measure.js';

const ONE_THREAD = { workers: 0 };

function regionBoard(grid) {
  const letters = [...new Set(grid.join(''))];
  const regions = grid.map((row) => [...row].map((letter) => letters.indexOf(letter)));
  return { size: grid.length, regions };
}

async function inTurn(items, call) {
  const results = [];
  for (const item of items) results.push(await call(item));
  return results;
}

export async function run(queens, words) {
  const u = await unitTime();
  const rows = [];
  async function measure(task, work, expected, most, named = inUnits(most, u)) {
    const ms = await time(work, expected);
    rows.push([task, shown(ms), inUnits(ms, u), `${named}, ${atMost(ms, most)}`]);
  }
  const under = (rules, sizes) => sizes.map((size) => ({ size, rules }));
  const isSolved = async (board) =>
    queens.isSolution({ ...board, queens: queens.boardOf(await queens.solve(board)).queens });

  // OEIS A051906 and A051223.
  const [torus, superqueens] = [...under('torus', [19]), ...under('superqueens', [16])];
  await measure('count a torus of 19', () => queens.count(torus, ONE_THREAD), 820_496n, u / 3);
  await measure(
    'count superqueens of 16',
    () => queens.count(superqueens, ONE_THREAD),
    202_900n,
    u / 10,
  );
  const refute = () => inTurn(under('torus', [20, 21, 32]), queens.solve);
  await measure('refute tori of 20, 21 and 32', refute, [null, null, null], 1000, '1 s');
  const solvable = [...under('torus', [25, 29, 31]), ...under('superqueens', [32])];
  const solve = () => inTurn(solvable, isSolved);
  await measure(
    'solve tori of 25, 29 and 31, and superqueens of 32',
    solve,
    solvable.map(() => true),
    1000,
    '1 s',
  );

  for (const { name, cases } of boardsIn(words, 'solutions')) {
    const boards = cases.map(({ grid }) => regionBoard(grid));
    const countAll = () => inTurn(boards, (board) => queens.count(board, ONE_THREAD));
    const counts = cases.map(({ solutions }) => BigInt(solutions));
    await measure(`count the ${boards.length} boards of ${name}`, countAll, counts, u / 20);
  }
  printTable(`Other rules, on one thread (U is ${shown(u)})`, [
    ['task', 'time', 'in U', 'at most'],
    ...rows,
  ]);
}
