import { load } from 'nqueens-wasm';
import { createGame, palette } from 'nqueens-wasm/game';
import { describeStep, explain, narrate } from 'nqueens-wasm/words';
import { expect, test } from 'vitest';
import { nqueens } from '../cli/command.js';

const queens = await load();
const REGIONS = queens.puzzle({ rules: 'regions', size: 7, difficulty: 'hard', seed: 3 });

function first(count, items) {
  const taken = [];
  for (const item of items) if (taken.push(item) === count) break;
  return taken;
}

test.each([
  [{ size: 6 }, { algorithm: 'backjumping', order: 'columns', naming: 'index' }],
  [{ size: 6 }, { algorithm: 'hill-climbing', seed: 4 }],
  [REGIONS, { until: 'all' }],
])('narrate gives the steps of steps, and the sentences of the command (%#)', (board, options) => {
  const told = first(90, narrate(queens, board, options));
  const { naming: _, ...ofSteps } = options;
  expect(told.map(({ step }) => step)).toEqual(first(90, queens.steps(board, ofSteps)));
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const { stdout } = nqueens(['steps', queens.format(board, 'json'), '--limit=90', ...flags]);
  expect(told.map(({ state, sentence }) => `${state.index}. ${sentence}\n`).join('')).toBe(stdout);
  for (const frame of told)
    expect(describeStep(queens, board, frame, options)).toBe(frame.sentence);
});

test('narrate is lazy, ends with its search, and refuses at once', () => {
  expect(narrate(queens, 32, { until: 'all' }).next().value.sentence).toMatch(/^Try a32/);
  expect([...narrate(queens, 3)].at(-1).sentence).toMatch(/There is no solution for 3 queens.$/);
  expect(() => narrate(queens, 33)).toThrow(/too large/);
  expect(() => narrate(queens, 8, { naming: 'algebraic' })).toThrow(/'chess' or 'index'/);
  expect(() => narrate(queens, 8, { limit: 5 })).toThrow(/narrate has no option 'limit'/);
});

test('a region goes by its letter in the notation, or by its colour in the palette', () => {
  const inRegion = (regionNames) =>
    first(500, narrate(queens, REGIONS, { regionNames })).find(
      ({ step }) => step.line === 'region',
    );
  const { row, col } = inRegion().step;
  const letter = queens.format(REGIONS, 'regions').split('\n')[row].replaceAll(' ', '')[col];
  const { name } = palette(REGIONS)[REGIONS.regions[row][col]];
  expect(
    [undefined, 'colours', 'both'].map((it) => inRegion(it).sentence.split('both are in ')[1]),
  ).toEqual([`region ${letter}.`, `the ${name} region.`, `the ${name} region (${letter}).`]);
});

test.each([
  ['a classic puzzle', queens.puzzle({ size: 10, difficulty: 'hard', seed: 1 })],
  ['regions', REGIONS],
  ['an empty torus', { size: 7, rules: 'torus' }],
])('the moves of explain finish %s, after mending its mistakes', (_, board) => {
  const game = createGame(queens, board);
  game.mark(
    [0, 1].map((col) => ({ row: board.size - 1, col })),
    'queen',
  );
  for (
    let next = explain(queens, board, game.state);
    next;
    next = explain(queens, board, game.state)
  ) {
    const { hint, where, links, why, move } = next;
    expect(hint).toEqual(queens.hint(board, game.state, { several: true }));
    for (const { sentence, squares } of [where, ...links, why]) {
      expect(sentence).toMatch(/^[A-Z](?!.*undefined).*[.?]$/);
      expect(squares.length).toBeGreaterThan(0);
    }
    const region = hint.line?.region;
    if (region !== undefined) expect(why.sentence).toContain(palette(board)[region].name);
    expect(move.squares).toContainEqual(hint.square);
    game.mark(move.squares, move.mark);
  }
  expect(game.state.isWon).toBe(true);
});

test('explain refuses a board with no solution', () => {
  expect(() => explain(queens, { size: 3 })).toThrow(/needs a board with a solution/);
});
