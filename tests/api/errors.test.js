import { load, QueensError } from 'nqueens-wasm';
import { expect, test } from 'vitest';

const queens = await load();

async function refusalOf(call, args) {
  const isAsync = call === 'count';
  try {
    const result = queens[call](...args);
    if (isAsync)
      return await result.then(
        () => 'no refusal',
        (error) => error,
      );
    return 'no refusal';
  } catch (error) {
    return isAsync ? 'thrown, not rejected' : error;
  }
}

async function expectRefusal(call, args, code, message) {
  const error = await refusalOf(call, args);
  expect(error).toBeInstanceOf(QueensError);
  expect(error).toMatchObject({
    name: 'QueensError',
    code,
    message: expect.stringMatching(message),
  });
  expect(queens.construct(4)).toEqual([1, 3, 0, 2]);
}

test.each(['solutions', 'solveNQueens', 'steps', 'count', 'published', 'construct'])(
  '%s coerces no size',
  async (call) => {
    for (const [size, named] of [
      [0, /not 0\./],
      [-1, /not -1\./],
      [8.5, /not 8\.5\./],
      ['8', /not the text "8"/],
      [8n, /not the bigint 8n/],
      [Number.NaN, /not NaN/],
      [Infinity, /not Infinity/],
      [undefined, /not undefined/],
      [null, /not null/],
      [[8], /not an array/],
    ]) {
      await expectRefusal(call, [size], 'invalid-input', named);
    }
  },
);

test.each([
  ['solutions', [33], /33 .* 1 to 32/],
  ['steps', [{ size: 33 }], /33 .* 1 to 32/],
  ['solveNQueens', [15], /15 .* 1 to 14/],
  ['count', [25], /25 .* 1 to 24/],
  ['construct', [10_000_001], /10,000,001 .* 1 to 10,000,000/],
  ['isSolution', [{ size: 10_000_001 }], /10,000,000/],
  ['conflicts', [{ size: 2 ** 40 }], /10,000,000/],
  ['format', [{ size: 1001 }, 'svg'], /'svg'.* 1,000/],
  ['format', [{ size: 10 }, 'digits'], /'digits'.* 1 to 9/],
])('%s refuses what is too large: %j', (call, args, message) =>
  expectRefusal(call, args, 'too-large', message),
);

const corner = { size: 8, blocked: [{ row: 0, col: 0 }] };

test.each([
  ['solutions', [{ size: 4, queens: [{ row: 4, col: 0 }] }], /queens\[0\]\.row is 4.* 0 to 3/],
  ['steps', [{ size: 4, blocked: [{ row: 0, col: '1' }] }], /blocked\[0\]\.col is the text "1"/],
  ['steps', [{ size: 4, queens: [[0, 1]] }], /queens\[0\] must be a square/],
  ['steps', [{ size: 4, queens: null }], /queens must be an array/],
  ['count', [{ size: 4, block: [] }], /no field 'block'/],
  ['steps', [8, { untill: 'all' }], /no option 'untill'.*'until'/],
  ['steps', [8, 'all'], /must be an object/],
  ['steps', [8, { order: 'cols' }], /'rows' or 'columns', not the text "cols"/],
  ['steps', [8, { algorithm: 'magic' }], /'backtracking'/],
  ['steps', [8, { seed: 2 ** 32 }], /seed/],
  ['solutions', [8, { unique: 1 }], /true or false, not 1/],
  ['solutions', [corner, { unique: true }], /empty board/],
  ['count', [corner, { unique: true }], /empty board/],
  ['count', [8, { unique: true, shard: { index: 0, of: 2 } }], /shard/],
  ['count', [8, { shard: { index: 2, of: 2 } }], /shard\.index .* 0 to 1, not 2/],
  ['count', [8, { workers: -1 }], /workers/],
  ['count', [8, { signal: {} }], /AbortSignal/],
  ['count', [8, { onProgress: true }], /function/],
  ['symmetries', [[0, 2, 0]], /Rows 0 and 2 .* column 0/],
  ['canonical', [[]], /empty array/],
  ['conflicts', [[1, 2, 3, 4]], /solution\[3\] is 4.* seems to count from 1/],
  ['conflicts', [[0, 2, 3, 4]], /solution\[3\] is 4.* from 0 to 3/],
  ['symmetries', [{ size: 2, queens: [{ row: 0, col: 0 }] }], /Row 1 has no queen/],
  ['canonical', [{ size: 2, queens: [0, 1].map((col) => ({ row: 0, col })) }], /Row 0 has several/],
  ['hint', [8], /this one has several/],
  ['hint', [3], /this one has none/],
  ['isSolution', [8], /board .* or an array/],
  [
    'format',
    [[0], 'pgn'],
    /'digits'.*'svg', 'regions', 'puzzlink' or 'dimacs', not the text "pgn"/,
  ],
])('%s names what is wrong with %j', (call, args, message) =>
  expectRefusal(call, args, 'invalid-input', message),
);

test('load refuses options, but not an event that it is handed as a listener', async () => {
  await expect(load({ threads: 2 })).rejects.toThrow(/no option 'threads'/);
  expect(await load(new Event('click'))).toBe(queens);
});

test('a trace refuses a bad place, and stays where it was', () => {
  const trace = queens.steps(8);
  trace.seek(5);
  for (const method of ['seek', 'seekSolution', 'nextBatch']) {
    for (const bad of [-1, 1.5, '1', undefined])
      expect(() => trace[method](bad)).toThrow(QueensError);
  }
  expect(trace.state.index).toBe(5);
});
