import { readFileSync } from 'node:fs';
import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { LADDER } from '../../site/code/exercises/index.ts';
import { endingOf, filmOf } from '../../site/code/replay/film.ts';
import { SHOW_CALLS } from '../../site/code/replay/NoBoard.tsx';
import { Projector } from '../../site/code/replay/projector.ts';
import { sceneAt, sentenceAt } from '../../site/code/replay/scene.ts';
import { LIMITS } from '../../site/code/sandbox/job.ts';
import { record, run } from '../support/sandbox.js';
import { BIT_MASKS, JAVASCRIPT, PYTHON, SWAPPING, TRYING } from './replay-programs.js';

const engine = await load();
const SUBMISSIONS = JSON.parse(
  readFileSync(new URL('../fixtures/submissions.json', import.meta.url)),
);
const submission = (name) => SUBMISSIONS.find((one) => one.name === name);
const entry = ['solve', 'solveNQueens'];

async function watch(
  { language, code },
  board = { size: 4 },
  args = [board.size],
  timeLimitMs = 60_000,
) {
  const recording = await record({ language, code, entry, calls: [args], timeLimitMs });
  return { ...filmOf(engine, recording, board), ending: endingOf(recording) };
}

/** The board after each placement, as its columns from the top. */
const placings = ({ positions }) =>
  positions
    .filter(({ placed }) => placed.length > 0)
    .map(({ queens }) =>
      queens
        .toSorted((a, b) => a.row - b.row)
        .map(({ col }) => col)
        .join(''),
    );

function naivePlacings(size, cols = []) {
  return [...Array(size).keys()]
    .filter((col) => cols.every((c, r) => c !== col && Math.abs(c - col) !== cols.length - r))
    .flatMap((col) => [[...cols, col].join(''), ...naivePlacings(size, [...cols, col])]);
}

const lineAt = (code, film, moment) => code.split('\n')[film.moments[moment].line - 1].trim();

test.for(SUBMISSIONS.filter(({ placementsAt4 }) => placementsAt4))('$name', async (program) => {
  const film = await watch(program);
  expect(film.moments.at(-1).position.placements).toBe(program.placementsAt4);
  expect(film.positions.filter(({ isSolution }) => isSolution)).toHaveLength(2);
  expect(film.firstClash).toBeUndefined();
  expect(lineAt(program.code, film, film.positions[0].moment)).toMatch(/\] = (.Q.|col)/);
});

describe.for([
  ['python', PYTHON],
  ['javascript', JAVASCRIPT],
])('the board is found in %s', ([language, programs]) => {
  test.for(Object.entries(programs))('%s', async ([, [variable, code]]) => {
    for (const size of language === 'python' ? [4] : [1, 4, 5]) {
      const film = await watch({ language, code }, { size });
      expect(film.ending).toBeUndefined();
      if (size === 1) continue;
      expect(film.source).toBe(variable);
      expect(placings(film)).toEqual(naivePlacings(size));
      expect(film.firstClash).toBeUndefined();
    }
  });
});

test('a permutation that is swapped shows the rows that are settled', async () => {
  const film = await watch({ language: 'javascript', code: SWAPPING });
  expect(placings(film).sort()).toEqual(naivePlacings(4).sort());
});

test.for(Object.entries(TRYING))('%s is no mistake', async ([name, [language, code]]) => {
  const film = await watch({ language, code });
  // Each of the 15 positions that are not full has 4 squares to try, and 4! is 24.
  expect(placings(film)).toHaveLength(name === 'every permutation' ? 24 : 60);
  expect(placings(film)).toEqual(expect.arrayContaining(['1302', '2031']));
  expect(film.firstClash).toBeUndefined();
});

describe('a wrong program', () => {
  test('is shown at the line that places an attacked queen', async () => {
    const program = submission('one diagonal unchecked');
    const film = await watch(program);
    const { position, variables } = film.moments[film.firstClash];
    expect(lineAt(program.code, film, film.firstClash)).toBe('board[row][col] = "Q"');
    expect([variables.get('row'), variables.get('col')]).toEqual([1, 1]);
    expect(sceneAt(engine, film, position).rays).toEqual([
      { from: { row: 0, col: 0 }, to: { row: 1, col: 1 }, line: 'diagonal' },
    ]);
    expect(sentenceAt(engine, film, film.firstClash)).toBe(
      'Line 13 places a queen on row 1, column 1. The queen on row 0, column 0 attacks her along a diagonal.',
    );
  });

  test('is shown at a clash on a board so small that it skips no square', async () => {
    const code = submission('a grid of characters').code.replace(
      "board[r][col + d] === 'Q'",
      'false',
    );
    const film = await watch({ language: 'javascript', code }, { size: 2 });
    expect(placings({ positions: [film.moments[film.firstClash].position] })).toEqual(['10']);
  });

  test('is shown at a clash in the last row, which its check is never given', async () => {
    const code = JAVASCRIPT['copies, in arrows alone'][1].replace('Math.abs', '');
    const film = await watch({ language: 'javascript', code }, { size: 2 });
    expect(placings({ positions: [film.moments[film.firstClash].position] })).toEqual(['01']);
  });

  test('whose rows are one list fills a column', async () => {
    const film = await watch(submission('every row is the same list'));
    expect(sentenceAt(engine, film, film.firstClash)).toMatch(/4 queens at once.* along a column/);
  });

  test('that places before it checks is shown where it keeps an attacked queen', async () => {
    const code = TRYING['a loop that moves each queen along'][1].replace('Math.abs', '');
    const film = await watch({ language: 'javascript', code });
    expect(placings({ positions: [film.moments[film.firstClash].position] })).toEqual(['01']);
  });

  test.for([
    ['python', 'def solve(n):\n cols = []\n cols.append(2)\n cols[5] = 1', /IndexError on line 4/],
    [
      'javascript',
      'function solve(n) {\nconst cols = []\ncols.push(2)\nnull[0] = 1 }',
      /TypeError on line 4/,
    ],
    [
      'python',
      'def solve(n):\n cols = []\n cols.append(2)\n while True: pass',
      /first 20,000 steps/,
    ],
    [
      'javascript',
      'function solve(n) { let cols = []; cols.push(2); for (;;) try {} catch {} }',
      /first 20,000/,
    ],
  ])('in %s shows what it did before it went wrong', async ([language, code, ending]) => {
    const film = await watch({ language, code });
    expect(placings(film)).toEqual(['2']);
    expect(film.ending).toMatch(ending);
    expect(film.moments.at(-1).isReturn).toBe(false);
    expect(film.moments.length).toBeLessThanOrEqual(LIMITS.steps);
  });

  test('that hangs within one line shows the lines before', async () => {
    const code = 'def solve(n):\n cols = []\n cols.append(2)\n sum(count())';
    const film = await watch({ language: 'python', code }, { size: 4 }, [4], 2000);
    expect(film.moments.map(({ line }) => line)).toEqual([2, 3, 4]);
    expect(film.ending).toMatch(/still running/);
  });
});

test.for(Object.entries(BIT_MASKS))(
  'bit masks in %s need the offered line',
  async ([language, text]) => {
    const unchanged = await watch({ language, code: text.replace('LINE', '') });
    expect(unchanged.positions).toEqual([]);
    expect(unchanged.moments.some(({ variables }) => variables.get('bit') === 8)).toBe(true);
    const code = text.replace('LINE', SHOW_CALLS[language]);
    expect(placings(await watch({ language, code }))).toEqual(naivePlacings(4));
    const { results } = await run({ language, code, entry, calls: [[6]] });
    expect(results).toMatchObject([{ value: 4, printed: '' }]);
  },
);

test('lists of masks are not taken for a board', async () => {
  const code = `function solve(n) {
    const [all, cols, left, right] = [(1 << n) - 1, [0], [0], [0]];
    for (let row = 0, free = [all]; row >= 0; ) {
      const bit = free[row] & -free[row];
      free[row] ^= bit;
      if (!bit) row--;
      else if (row < n - 1) {
        cols[row + 1] = cols[row] | bit;
        left[row + 1] = (left[row] | bit) << 1;
        right[row + 1] = (right[row] | bit) >> 1;
        row++;
        free[row] = all & ~(cols[row] | left[row] | right[row]);
      }
    }
  }`;
  for (const size of [4, 5]) {
    expect((await watch({ language: 'javascript', code }, { size })).source).toBeUndefined();
  }
});

test('one row of a given board is not taken for a board', async () => {
  const code = 'function solve(rows) { for (const line of rows) line.indexOf("Q"); }';
  const board = { size: 4, queens: [{ row: 1, col: 3 }] };
  const film = await watch({ language: 'javascript', code }, board, [
    ['....', '...Q', '....', '....'],
  ]);
  expect(film.positions).toEqual([]);
});

test('given queens are not placements, and attack like any other', async () => {
  const code = `function solve(rows) {
    const at = rows.map((line) => line.indexOf('Q'));
    at[0] = 1;
    at[2] = 0;
    at[3] = 3;
    at[3] = 2;
  }`;
  const board = { size: 4, queens: [{ row: 1, col: 3 }] };
  const film = await watch({ language: 'javascript', code }, board, [
    ['....', '...Q', '....', '....'],
  ]);
  expect(placings(film)).toEqual(['1', '10', '103', '102']);
  expect(film.moments[film.firstClash].line).toBe(5);
  expect(film.positions.at(-1).isSolution).toBe(true);
});

test('a Regions board is judged by its own rules', async () => {
  const regions = ['0011', '0111', '2233', '2233'].map((line) => [...line].map(Number));
  const code = `function solve(regions) {
    const cols = [];
    for (const col of [0, 3, 1, 3]) cols.push(col);
  }`;
  const film = await watch(
    { language: 'javascript', code },
    { size: 4, rules: 'regions', regions },
    [regions],
  );
  const { position } = film.moments[film.firstClash];
  expect(sceneAt(engine, film, position).rays.map(({ line }) => line)).toEqual(['column']);
});

// The first exercise places no queen, and the fast counter keeps bit masks alone.
test.for(LADDER.filter(({ name }) => !['safe', 'fast'].includes(name)))(
  'the worked solution of $name is watched to a solution',
  async ({ solution, entry, cases, sizes }) => {
    const [{ args, board }] = cases(engine, Math.max(sizes.usual, 5));
    const job = { language: 'javascript', code: solution.javascript, entry, calls: [args] };
    const film = filmOf(engine, await record(job), board);
    expect(film.positions.some(({ isSolution }) => isSolution)).toBe(true);
    expect(film.firstClash).toBeUndefined();
  },
);

test('the projector moves by queens or lines, both ways, and stops at the ends', async () => {
  const film = await watch(submission('a grid of characters'));
  const projector = new Projector(film);
  const played = (direction) => {
    const seen = [];
    for (projector.play(direction); projector.state.direction.value !== 0; ) {
      const before = projector.index;
      projector.tick(100);
      if (projector.index !== before) seen.push(projector.index);
    }
    return seen;
  };
  const stops = film.positions.map(({ moment }) => moment);
  expect(stops).toHaveLength(32);
  expect(played(1)).toEqual([...stops, projector.last]);
  expect(played(-1)).toEqual([...stops.toReversed(), 0]);
  projector.state.stride.value = 'line';
  projector.step(-1);
  projector.step(1);
  expect(projector.index).toBe(1);
  projector.goTo(Infinity);
  expect(played(1)).toHaveLength(projector.last);
});
