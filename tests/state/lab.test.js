import { chessSquare, load } from 'nqueens-wasm';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { pack } from '../../site/background/packed-boards.ts';
import { underChosenRules } from '../../site/lab/arrivals.ts';
import { written } from '../../site/lab/editor/exports.ts';
import { heatSentence, labelsUpTo, mapHeat, warmSquares } from '../../site/lab/editor/heat-map.ts';
import { editorScene, sentenceOf } from '../../site/lab/editor/scene.ts';
import { Stepper } from '../../site/lab/editor/stepper.ts';
import { HugeSolver } from '../../site/lab/huge/huge.ts';
import { clashesOf } from '../../site/widgets/board/clashes.ts';
import { lineUnder, regionsFrom, solutionsUnder, squaresOf } from '../support/rules.js';

const engine = await load();
const { signal } = new AbortController();
const IDLE = { phase: 'idle', count: 0 };

const named = (names, size) => names.match(/\w+/g)?.map((name) => chessSquare(name, size)) ?? [];
const boardWith = (size, rules, queens = '', blocked = '') =>
  engine.boardOf({ size, rules, queens: named(queens, size), blocked: named(blocked, size) });
const sentence = (board, state = IDLE) =>
  sentenceOf(engine, board, state, clashesOf(engine, board));

function completionsOf(queens, size) {
  const row = [...Array(size).keys()].find((some) => queens.every((queen) => queen.row !== some));
  if (row === undefined) return [queens.toSorted((a, b) => a.row - b.row).map(({ col }) => col)];
  const isSafe = (col) =>
    queens.every(
      (queen) => queen.col !== col && Math.abs(queen.col - col) !== Math.abs(queen.row - row),
    );
  return [...Array(size).keys()]
    .filter(isSafe)
    .flatMap((col) => completionsOf([...queens, { row, col }], size));
}

describe('Next solution', () => {
  test.each([
    boardWith(5, 'classic', '', 'a1'),
    boardWith(7, 'torus', 'a1'),
    boardWith(10, 'superqueens'),
  ])('goes through every solution once: $size, $rules', async (board) => {
    const expected = solutionsUnder(board);
    const stepper = new Stepper(engine, board);
    const seen = [];
    for (const _ of expected) {
      await stepper.next();
      seen.push(stepper.state.value.solution);
      expect(sentence(board, stepper.state.value)).toContain(`Solution ${seen.length}:`);
    }
    expect(seen.map(String).sort()).toEqual(expected.map(String).sort());
    await stepper.next();
    expect(sentence(board, stepper.state.value)).toBe(
      `That was the last of ${expected.length} solutions.`,
    );
  });

  test('says when there is none', async () => {
    const board = boardWith(20, 'torus');
    const stepper = new Stepper(engine, board);
    await stepper.next();
    expect(sentence(board, stepper.state.value)).toContain('no solution');
  });

  test('goes through every solution of a board too large to list', async () => {
    const { queens } = engine.boardOf(await engine.solve(40));
    const board = engine.boardOf({ size: 40, queens: queens.slice(11) });
    const expected = completionsOf(board.queens, 40).map(String);
    const [stepper, found] = [new Stepper(engine, board), []];
    for (await stepper.next(); stepper.state.value.phase === 'found'; await stepper.next()) {
      found.push(String(stepper.state.value.solution));
    }
    expect(expected.length).toBeGreaterThan(1);
    expect(found.sort()).toEqual(expected.sort());
  });

  test('shows nothing of a search that was cancelled', async () => {
    const stepper = new Stepper(engine, boardWith(8, 'classic'));
    const search = stepper.next();
    stepper.reset();
    await search;
    expect(stepper.state.value).toEqual(IDLE);
  });
});

test.each([
  ['classic', 'b4 d6', 'The queens on d6 and b4 attack each other along a diagonal.'],
  ['classic', 'a1 h2', '2 queens, with no clash.'],
  [
    'torus',
    'a1 h2',
    'The queens on h2 and a1 attack each other along a diagonal that wraps round the edge.',
  ],
  ['superqueens', 'a1 b3', 'The queens on b3 and a1 attack each other by a knight’s move.'],
])('under the %s rules, %s is narrated and drawn truly', (rules, names, words) => {
  const board = boardWith(8, rules, names);
  expect(sentence(board)).toBe(words);
  const { attacked } = editorScene(engine, board, IDLE, clashesOf(engine, board));
  const expected = squaresOf(8)
    .filter(
      (square) => !board.queens.some(({ row, col }) => row === square.row && col === square.col),
    )
    .filter((square) => board.queens.some((queen) => lineUnder(board, queen, square)));
  expect(attacked).toMatchObject(expected);
});

describe('the heat map', () => {
  test.each([boardWith(7, 'classic'), boardWith(7, 'torus', '', 'a1')])(
    'counts through each square: $rules',
    async (board) => {
      const all = solutionsUnder(board);
      const heat = await mapHeat(engine, { board }, signal, () => {});
      const expected = squaresOf(7)
        .map(({ row, col }) => ({
          row,
          col,
          count: all.filter((cols) => cols[row] === col).length,
        }))
        .filter(({ count }) => count > 0);
      expect(warmSquares(heat.counts, board)).toEqual(expected);
      expect(heatSentence(heat, board)).toContain(`of the ${all.length} solutions`);
    },
  );

  test('says how large a board it takes', async () => {
    const board = boardWith(40, 'classic');
    expect(heatSentence(await mapHeat(engine, { board }), board)).toMatch(/go up to 32/);
  });

  test.each([
    [30, false, 'done'],
    [600, false, 'warning'],
    [600, true, 'done'],
  ])('of %i seconds, confirmed: %s, ends as %s', async (seconds, isConfirmed, phase) => {
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => clock.mockRestore());
    async function heat(_, { onProgress }) {
      for (let second = 0; second <= seconds; second++) {
        clock.mockReturnValue(1000 * second);
        onProgress({ fraction: second / seconds });
      }
      return [[1n]];
    }
    const board = boardWith(20, 'classic');
    const shown = [];
    const end = await mapHeat({ heat }, { board, isConfirmed }, signal, (now) => shown.push(now));
    expect(end.phase).toBe(phase);
    expect(shown[0]).toEqual({ phase: 'mapping', fraction: 1 / seconds });
    expect(heatSentence(end, board)).toMatch(phase === 'done' ? /only solution/ : /roughly 10 min/);
  });

  test('rounds its numbers once the largest is a million', () => {
    expect([7, 999_999].map(labelsUpTo(999_999))).toEqual(['7', '999999']);
    expect([7, 436_228, 41_250_001].map(labelsUpTo(41_250_001))).toEqual(['7', '440K', '41M']);
  });
});

test('a position takes the chosen rules, unless it has its own', () => {
  const arriving = (position, rules) =>
    underChosenRules(engine.boardOf(position), boardWith(8, rules)).rules;
  expect(arriving([1, 3, 0, 2], 'torus')).toBe('torus');
  expect(arriving(boardWith(5, 'superqueens'), 'torus')).toBe('superqueens');
  expect(arriving(boardWith(40, 'classic'), 'torus')).toBeUndefined();
});

test('a solution is copied in any notation, and any other board only in one that holds it', () => {
  const solved = boardWith(4, 'classic', 'a2 b4 c1 d3', 'a1');
  expect(written(engine, solved, 'list')).toEqual({ text: '1 3 0 2' });
  expect(written(engine, solved, 'grid').text).toContain('#');
  expect(written(engine, boardWith(3, 'classic', 'a1', 'c2'), 'fen').refusal).toMatch(
    /no sign for a blocked square/,
  );

  const regions = regionsFrom('AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC');
  const won = engine.boardOf({ size: 6, regions, queens: named('b6 d5 f4 c3 e2 a1', 6) });
  expect(written(engine, won, 'list').text).toBe('1 3 5 2 4 0');
  expect(written(engine, won, 'puzzlink').text).toMatch(/4ilbhgdnmhou$/);
});

test.each([
  [engine.construct(100), /^Read, and verified: 100 queens/],
  [Array.from({ length: 100 }, (_, col) => col), /^This is no solution\. .* row 0, column 0/],
  [boardWith(100, 'classic', 'a100 c2'), /^Completed from your 2 queens .* verified: 100 queens/],
])('a huge board that was read is verified: %#', async (position, words) => {
  const solver = new HugeSolver(engine);
  const boards = pack([engine.boardOf(position)]);
  await solver.run({ method: 'text', size: 100, boards, index: 0 });
  const { sentence, columns } = solver.state.value;
  expect(sentence).toMatch(words);
  expect(!!columns && engine.isSolution([...columns])).toBe(sentence.includes('verified'));
});

test('a huge board keeps its blocked squares, and its queens stay off them', async () => {
  const solver = new HugeSolver(engine);
  const boards = pack([boardWith(4, 'classic', 'a1'), boardWith(70, 'classic', '', 'b70 c69')]);
  await solver.run({ method: 'text', size: 70, boards, index: 1 });
  const { blocked, columns } = solver.state.value;
  expect([[...blocked.rows], [...blocked.cols]]).toEqual([
    [0, 1],
    [1, 2],
  ]);
  expect([columns[0] === 1, columns[1] === 2]).toEqual([false, false]);
});

test('a huge board that is cancelled never shows', async () => {
  const solver = new HugeSolver(engine);
  const running = solver.run({ method: 'random', size: 1000, seed: 0 });
  solver.stop('Cancelled.');
  await running;
  expect(solver.state.value).toEqual({ isBusy: false, sentence: 'Cancelled.' });
});
