import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { blockedBoard, completes, randomFrom, startedBoard } from '../bench/boards.js';
import { memberOf } from '../bench/families.js';
import { nativePath, outputOf, runScript } from '../support/processes.js';
import { boards, checkProperty, naiveSolutions } from '../support/reference.js';

const queens = await load();

test('solve agrees with a naive solver', async () => {
  const property = fc.asyncProperty(boards(8), fc.nat(), async (board, seed) => {
    const all = naiveSolutions(board);
    expect(all.length > 0 ? all : [null]).toContainEqual(await queens.solve(board, { seed }));
  });
  await checkProperty(property, 300);
});

test('every method gives the same answer natively and in WebAssembly', async () => {
  const below = randomFrom(3);
  const cases = [
    ...[8, 64, 65, 5000].map((size) => ({ size })),
    ...Array.from({ length: 12 }, () => blockedBoard(32, 7, below)),
    startedBoard(300, 150, below),
    ...Array.from({ length: 4 }, () => blockedBoard(46, 7.2, below)),
    ...[1, 2, 3, 4].map((seed) => memberOf('a sparse corner', 200, seed)),
  ].map((board) => [board, below(2 ** 32)]);
  const squares = (list = []) => [list.length, ...list.flatMap(({ row, col }) => [row, col])];
  const input = cases
    .flatMap(([board, seed]) => [
      seed,
      board.size,
      ...squares(board.queens),
      ...squares(board.blocked),
    ])
    .join(' ');
  const native = outputOf(nativePath('tests/native/nqueens_solve'), [], { input }).split('\n');
  // All at once, so that their slices interleave.
  const ours = await Promise.all(cases.map(([board, seed]) => queens.solve(board, { seed })));
  expect(ours.map((solution) => JSON.stringify(solution))).toEqual(native);
  expect(ours).toContain(null);
});

test.each([
  ['a million queens', { size: 1_000_000 }],
  ['1,000 with 500 given', startedBoard(1000, 500, randomFrom(1))],
  ['1,000 with 850 given', startedBoard(1000, 850, randomFrom(1))],
  ['10,000 with 5,000 given', startedBoard(10_000, 5000, randomFrom(1))],
  ['500 with nine tenths blocked', blockedBoard(500, 50, randomFrom(1))],
])('solve completes %s', async (_name, board) => {
  expect(completes(await queens.solve(board), board)).toBe(true);
});

test.each([10_000_000, blockedBoard(500, 10, randomFrom(1)), blockedBoard(64, 7.6, randomFrom(2))])(
  'an abort gets through to a long search (%#)',
  async (board) => {
    const stop = new AbortController();
    setTimeout(() => stop.abort('enough'));
    await expect(queens.solve(board, { signal: stop.signal })).rejects.toBe('enough');
    await expect(queens.solve(4, { signal: stop.signal })).rejects.toBe('enough');
    expect(await queens.solve(1)).toEqual([0]);
  },
);

test.each([
  [[10_000_001], 'too-large', /10,000,000/],
  [[{ size: 10_001, queens: [{ row: 0, col: 0 }] }], 'too-large', /given queens .* 10,000\./],
  [['8'], 'invalid-input', /the text "8"/],
  [[8, { seed: -1 }], 'invalid-input', /seed/],
  [[8, { order: 'rows' }], 'invalid-input', /no option 'order'/],
])('solve rejects %j', async (args, code, message) => {
  await expect(queens.solve(...args)).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test('a bad square is named, however many come before it', async () => {
  const blocked = [...Array(120_000).fill({ row: 0, col: 0 }), { row: 0, col: 8 }];
  await expect(queens.solve({ size: 8, blocked })).rejects.toThrow('blocked[120000].col is 8');
});

test('the memory of a huge board is given back', () => {
  const script = `
    const before = process.memoryUsage().external;
    await queens.solve(3_000_000);
    for (let round = 0; round < 5; round++) {
      await new Promise((resolve) => setTimeout(resolve, 10));
      gc();
    }
    console.log(process.memoryUsage().external - before);`;
  expect(Number(runScript(script, ['--expose-gc']))).toBeLessThan(4e6);
});

test('otherThan gives another solution, or null as a proof that there is none', async () => {
  const property = fc.asyncProperty(boards(7, 2), async (board) => {
    const [known = Array(board.size).fill(0), ...others] = naiveSolutions(board);
    const rival = await queens.solve(board, { otherThan: known });
    expect(others.length > 0 ? others : [null]).toContainEqual(rival);
  });
  await checkProperty(property);
  await expect(queens.solve(8, { otherThan: [1, 3, 0, 2] })).rejects.toThrow(/4 rows.* has 8/);
  await expect(queens.solve(65, { otherThan: queens.construct(65) })).rejects.toMatchObject({
    code: 'too-large',
    limit: 64,
  });
});
