// Digests of what a build gives for inputs that 1.0.0 took. To record a release's answers:
//
//     node tests/support/released.js PATH/TO/ITS/dist > tests/fixtures/answers-v1.json
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ALGORITHMS = [
  'backtracking',
  'permutations',
  'forward-checking',
  'most-constrained',
  'arc-consistency',
  'min-conflicts',
  'annealing',
];
const DIFFICULTIES = ['easy', 'medium', 'hard'];
const NOTATIONS = ['digits', 'algebraic', 'list', 'grid', 'fen', 'json', 'svg'];
const COMMANDS = [
  'solve 8',
  'solve 20 --seed 3 --format list',
  'count 9',
  'count 8 --unique',
  'list 6',
  'list 7 --unique --format algebraic',
  'check 15863724',
  'check 12345678',
  'puzzle --size 9 --difficulty hard --seed 4',
];

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Park and Miller's generator: the inputs must not change with a library's version. */
function chance(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

const someSquares = (below, size, count) =>
  Array.from({ length: count }, () => ({ row: below(size), col: below(size) }));

function someBoards(sizes, mostQueens) {
  const below = chance(8);
  return sizes.map((size) => ({
    size,
    queens: someSquares(below, size, below(mostQueens + 1)),
    blocked: someSquares(below, size, below(2) * below(size)),
  }));
}

function orRefusal(call) {
  try {
    return call();
  } catch (error) {
    return error.code;
  }
}

function traces(queens, algorithm) {
  const isLocal = ALGORITHMS.indexOf(algorithm) >= 5;
  const boards = [8, 32, ...someBoards([...range(1, 12), 20, isLocal ? 64 : 32], 2)];
  return boards.flatMap((board, seed) =>
    ['rows', 'columns'].map((order) => {
      const trace = queens.steps(board, {
        algorithm,
        order,
        seed,
        until: isLocal ? 'first' : 'all',
      });
      return [trace.nextBatch(1500), trace.state, trace.seek(77), trace.seek(40_001)];
    }),
  );
}

const puzzles = (queens, difficulty, seeds) =>
  range(6, 14).flatMap((size) => seeds.map((seed) => queens.puzzle({ size, difficulty, seed })));

/** Every hint to the end, and at each turn the hint after some careless marks. */
function hints(queens, board) {
  const below = chance(board.size);
  const marks = { queens: [], crosses: [] };
  const given = [];
  for (let hint = queens.hint(board); hint; hint = queens.hint(board, marks)) {
    marks[hint.type === 'place' ? 'queens' : 'crosses'].push(hint.square);
    const careless = {
      queens: [...marks.queens, ...someSquares(below, board.size, below(3))],
      crosses: [...someSquares(below, board.size, below(9)), ...marks.crosses],
    };
    given.push(hint, queens.hint(board, careless));
  }
  return given;
}

/** Boards with one solution that no generator made, so that some need `reveal`. */
function blockedUntilUnique(queens, size) {
  const board = { size, blocked: [] };
  for (;;) {
    const [first, second] = queens.solutions(board);
    if (!second) return board;
    const row = second.findLastIndex((col, index) => col !== first[index]);
    board.blocked.push({ row, col: second[row] });
  }
}

function positions(queens) {
  const solutions = [1, 4, 8, 9, 30].map((size) => queens.construct(size));
  return [...solutions, ...someBoards([...range(1, 12), 27, 70], 9)];
}

function commands(dist, line) {
  const { status, stdout } = spawnSync(process.execPath, [
    join(dist, 'cli.js'),
    ...line.split(' '),
  ]);
  return [status, String(stdout)];
}

/** The title of a picture in 1.0.0 said "on a 8 by 8 board". */
const uncorrected = (text) => text.replace(/(?<=<title>.* on )an(?= \d)/, 'a');

/** For each subject, a function of the loaded module and its folder that gives the answers. */
export const SUBJECTS = Object.fromEntries([
  ...ALGORITHMS.map((name) => [`steps of ${name}`, (queens) => traces(queens, name)]),
  ...DIFFICULTIES.flatMap((name) => [
    [`${name} puzzles`, (queens) => puzzles(queens, name, [0, 1, 20310309, 2 ** 32 - 1])],
    [`${name} hints`, (queens) => puzzles(queens, name, [5]).map((it) => hints(queens, it))],
  ]),
  [
    'hints on other boards',
    (queens) => range(4, 12).map((size) => hints(queens, blockedUntilUnique(queens, size))),
  ],
  [
    'conflicts',
    (queens) => positions(queens).map((it) => [queens.isSolution(it), ...queens.conflicts(it)]),
  ],
  ...NOTATIONS.map((name) => [
    `the notation ${name}`,
    (queens) =>
      positions(queens).map((it) => orRefusal(() => uncorrected(queens.format(it, name)))),
  ]),
  ...COMMANDS.map((line) => [`nqueens ${line}`, (_, dist) => commands(dist, line)]),
]);

export const digestOf = (answers) =>
  createHash('sha256').update(JSON.stringify(answers)).digest('hex').slice(0, 16);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const dist = resolve(process.argv[2]);
  const queens = await (await import(pathToFileURL(join(dist, 'node.js')))).load();
  const digests = Object.entries(SUBJECTS).map(([name, ask]) => [
    name,
    digestOf(ask(queens, dist)),
  ]);
  console.log(JSON.stringify(Object.fromEntries(digests), null, 2));
}
