import { createRequire, syncBuiltinESMExports } from 'node:module';
import { load } from 'nqueens-wasm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { thisMachine } from '../../bindings/module/count/node-machine.ts';
import { runScript } from '../support/processes.js';
import { fixture, totalOf, uniqueOf } from '../support/reference.js';
import { rowsAsRegions } from '../support/rules.js';

const queens = await load();
const threads = createRequire(import.meta.url)('node:worker_threads');

/** Lists the workers that start during a test, and lets `meddle` at each. */
function watchWorkers(meddle = () => {}) {
  const { Worker } = threads;
  const workers = [];
  threads.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      meddle(this, workers.push(this));
    }
  };
  syncBuiltinESMExports();
  onTestFinished(() => {
    threads.Worker = Worker;
    syncBuiltinESMExports();
  });
  return workers;
}

const expectAllStopped = (workers) =>
  expect
    .poll(() => workers.filter((worker) => worker.threadId !== -1).length, { timeout: 20_000 })
    .toBe(0);

/** The stored checkpoint of a count that is aborted once it has passed a fraction. */
async function interrupted(problem, options, fraction) {
  const abort = new AbortController();
  let stored;
  const onProgress = (progress) => {
    stored = JSON.stringify(progress.checkpoint);
    if (progress.fraction >= fraction) abort.abort('enough');
  };
  await expect(
    queens.count(problem, { ...options, signal: abort.signal, onProgress }),
  ).rejects.toBe('enough');
  return JSON.parse(stored);
}

describe('workers', () => {
  test('none starts for a small count or for workers: 0, and a large count starts them', async () => {
    const workers = watchWorkers();
    await queens.count(8);
    await queens.count(17, { workers: 0 });
    expect(workers).toHaveLength(0);
    expect(await queens.count(18)).toBe(totalOf(18));
    expect(workers.length).toBeGreaterThan(0);
    await expectAllStopped(workers);
  });

  test('as many start as are asked for', async () => {
    const workers = watchWorkers();
    expect(await queens.count(15, { workers: 3, unique: true })).toBe(uniqueOf(15));
    expect(workers).toHaveLength(3);
  });

  // The calling thread takes over from a worker that fails, so a right count alone shows little.
  test.each([
    { size: 16, queens: [{ row: 1, col: 2 }], blocked: [{ row: 5, col: 9 }] },
    { size: 14, rules: 'superqueens' },
    { size: 10, regions: rowsAsRegions(10) },
  ])('one is given the whole of a board of size $size, and reports on it', async (board) => {
    const events = new Set();
    watchWorkers((worker) => {
      for (const event of ['message', 'error']) worker.on(event, () => events.add(event));
    });
    expect(await queens.count(board, { workers: 1 })).toBe(
      await queens.count(board, { workers: 0 }),
    );
    expect([...events]).toEqual(['message']);
  });

  test('far more than there are cores are not started, and no count starves another', async () => {
    const running = new Set();
    let most = 0;
    watchWorkers((worker) => {
      most = Math.max(most, running.add(worker).size);
      const terminate = worker.terminate.bind(worker);
      worker.terminate = () => running.delete(worker) && terminate();
    });
    const abort = new AbortController();
    const greedy = queens.count(20, { workers: 1000, signal: abort.signal }).catch(String);
    await expect.poll(() => most, { timeout: 20_000 }).toBeGreaterThanOrEqual(8);
    expect(await queens.count(12, { workers: 2 })).toBe(totalOf(12));
    abort.abort('enough');
    expect(await greedy).toBe('enough');
    expect([most, running.size]).toEqual([Math.max(8, 2 * thisMachine().cores), 0]);
  });

  test('the work of one that dies is done by its replacement', async () => {
    const workers = watchWorkers((worker, number) => {
      if (number <= 3) worker.once('message', () => worker.terminate());
    });
    expect(await queens.count(17, { workers: 2 })).toBe(totalOf(17));
    expect(workers.length).toBeGreaterThan(2);
  });

  test('one that falls silent is given up', async () => {
    const workers = watchWorkers((worker, number) => {
      if (number === 1) worker.postMessage = () => {};
    });
    expect(await queens.count(12, { workers: 1 })).toBe(totalOf(12));
    expect(workers).toHaveLength(2);
    await expectAllStopped(workers);
  });

  test('when all die at birth, the calling thread counts', async () => {
    watchWorkers((worker) => worker.terminate());
    expect(await queens.count(14, { workers: 2 })).toBe(totalOf(14));
  });

  test('where they are forbidden, the calling thread counts', () => {
    const permission = process.allowedNodeEnvironmentFlags.has('--permission')
      ? '--permission'
      : '--experimental-permission';
    const script = 'console.log(await queens.count(14, { workers: 2 }))';
    expect(runScript(script, [permission, '--allow-fs-read=*'])).toBe(`${totalOf(14)}n`);
  });

  test('a script that has counted, or given up counting, exits by itself', () => {
    const script = `console.log(await queens.count(15, { workers: 2 }));
      await queens.count(24, { signal: AbortSignal.timeout(300) }).catch((error) => console.log(error.name));`;
    expect(runScript(script, [], { timeout: 60_000 })).toBe(`${totalOf(15)}n\nTimeoutError`);
  });
});

describe.each([0, 2])('with %i workers', (workers) => {
  test('progress rises to 1, and ends with the answer', async () => {
    const reports = [];
    await queens.count(17, { workers, onProgress: (progress) => reports.push(progress) });
    const fractions = reports.map(({ fraction }) => fraction);
    expect(fractions.length).toBeGreaterThan(3);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.indexOf(1)).toBe(fractions.length - 1);
    expect(reports.at(-1).found).toBe(Number(totalOf(17)));
    expect(await queens.count(17, { resume: reports.at(-1).checkpoint })).toBe(totalOf(17));
  });

  test('an error in onProgress rejects the count, and stops it', async () => {
    const started = watchWorkers();
    const error = new Error('from the listener');
    const onProgress = () => {
      throw error;
    };
    await expect(queens.count(24, { workers, onProgress })).rejects.toBe(error);
    await expectAllStopped(started);
  });

  test('nothing is reported after an abort', async () => {
    const abort = new AbortController();
    let reports = 0;
    const onProgress = () => abort.abort(++reports);
    await expect(queens.count(13, { workers, signal: abort.signal, onProgress })).rejects.toBe(1);
    expect(reports).toBe(1);
  });

  test('a signal that is already aborted rejects', () =>
    expect(queens.count(8, { workers, signal: AbortSignal.abort('early') })).rejects.toBe('early'));
});

describe('heat', () => {
  function heatByListing(board) {
    const heat = Array.from({ length: board.size }, () => new Array(board.size).fill(0n));
    for (const solution of queens.solutions(board)) {
      for (const [row, col] of solution.entries()) heat[row][col]++;
    }
    return heat;
  }

  // The first is counted square by square, and the solutions of the others are visited.
  const boards = [
    { size: 14 },
    { size: 14, queens: [{ row: 1, col: 2 }], blocked: [{ row: 5, col: 9 }] },
    { size: 13, rules: 'torus' },
  ];

  test.each(boards)('of %j is the work of one set of workers', async (board) => {
    const events = new Set();
    const workers = watchWorkers((worker) => {
      for (const event of ['message', 'error']) worker.on(event, () => events.add(event));
    });
    expect(await queens.heat(board, { workers: 2 })).toEqual(heatByListing(board));
    expect([workers.length, ...events]).toEqual([2, 'message']);
    await expectAllStopped(workers);
  });

  test.each(boards)('of %j survives the death of workers', async (board) => {
    watchWorkers((worker, number) => {
      if (number <= 3) worker.once('message', () => worker.terminate());
      else worker.terminate();
    });
    expect(await queens.heat(board, { workers: 2 })).toEqual(heatByListing(board));
  });

  test('starts workers by default only for a large board, and stops them at an abort', async () => {
    const workers = watchWorkers();
    await queens.heat(10);
    expect(workers).toHaveLength(0);
    const abort = new AbortController();
    const onProgress = () => abort.abort('enough');
    await expect(queens.heat(20, { signal: abort.signal, onProgress })).rejects.toBe('enough');
    expect(workers.length).toBeGreaterThan(0);
    await expectAllStopped(workers);
  });

  test.each([0, 2])('reports progress that rises to 1, with %i workers', async (workers) => {
    const fractions = [];
    const onProgress = ({ fraction }) => fractions.push(fraction);
    const [top] = await queens.heat(15, { workers, onProgress });
    expect(top.reduce((a, b) => a + b)).toBe(totalOf(15));
    expect(fractions.length).toBeGreaterThan(3);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.indexOf(1)).toBe(fractions.length - 1);
  });
});

describe('checkpoints', () => {
  test.each([
    ['a total', 17, {}],
    ['a unique count', 17, { unique: true }],
    ['a shard', 18, { shard: { index: 1, of: 4 } }],
    ['a board', { size: 16, blocked: [{ row: 3, col: 4 }] }, {}],
    ['superqueens', { size: 16, rules: 'superqueens' }, {}],
  ])('resume %s under other numbers of workers', async (_, problem, options) => {
    const first = await interrupted(problem, { ...options, workers: 0 }, 0.2);
    const second = await interrupted(problem, { ...options, workers: 3, resume: first }, 0.5);
    expect(await queens.count(problem, { ...options, workers: 1, resume: second })).toBe(
      await queens.count(problem, options),
    );
  });

  const stored = fixture('checkpoints-v1.json');

  const underRules = fixture('checkpoints-v2.json');

  test.each([
    ...stored,
    ...underRules,
    ...fixture('checkpoints-v3.json'),
    ...fixture('checkpoints-v4.json'),
  ])(
    'of format $checkpoint.version still resume: $name',
    async ({ problem, options, checkpoint, answer }) => {
      const fractions = [];
      const onProgress = ({ fraction }) => fractions.push(fraction);
      expect(await queens.count(problem, { ...options, resume: checkpoint, onProgress })).toBe(
        BigInt(answer),
      );
      expect(fractions[0]).toBeGreaterThan(0.1);
    },
  );

  const { checkpoint } = stored[0];
  const [torus, , regions] = underRules;

  test('name a region board however its regions are numbered', async () => {
    const renumbered = regions.problem.regions.map((row) => row.map((region) => 9 - region));
    const problem = { ...regions.problem, regions: renumbered };
    expect(await queens.count(problem, { resume: regions.checkpoint })).toBe(
      BigInt(regions.answer),
    );
  });

  test.each([
    [17, torus.checkpoint, /another job.*'torus', not 'classic'/],
    [{ size: 17, rules: 'superqueens' }, torus.checkpoint, /'torus', not 'superqueens'/],
    [{ size: 16, rules: 'superqueens' }, checkpoint, /'classic', not 'superqueens'/],
    [{ ...regions.problem, regions: rowsAsRegions(10) }, regions.checkpoint, /other regions/],
    [{ size: 17, rules: 'superqueens' }, { ...torus.checkpoint, rules: 'superqueens' }, /checksum/],
    [17, { ...torus.checkpoint, version: 1 }, /damaged.*'rules'/],
  ])('are refused under other rules or regions (%#)', (problem, resume, message) =>
    expect(queens.count(problem, { resume })).rejects.toThrow(message),
  );

  test('do not depend on the order of their keys', async () => {
    const resume = Object.fromEntries(Object.entries(checkpoint).reverse());
    expect(await queens.count(16, { resume })).toBe(totalOf(16));
  });

  test.each([
    [15, {}, {}, /another job.*size 16, not 15/],
    [{ size: 16, queens: [{ row: 0, col: 1 }] }, {}, {}, /other given queens/],
    [{ size: 16, blocked: [{ row: 0, col: 1 }] }, {}, {}, /other blocked squares/],
    [16, { unique: true }, {}, /all solutions, not unique/],
    [16, { shard: { index: 0, of: 2 } }, {}, /whole count, not shard 0 of 2/],
    [16, {}, { sum: '1' }, /damaged.*checksum/],
    [16, {}, { done: checkpoint.done.slice(1) }, /damaged.*checksum/],
    [16, {}, { done: [[5, 2]] }, /damaged.*'done'/],
    [16, {}, { method: undefined }, /damaged.*'method'/],
    [16, {}, { version: 5 }, /version 5.*newer release/],
    [16, {}, { version: 2 }, /damaged.*'rules'/],
    [16, {}, { version: '1' }, /damaged.*'version'/],
    [16, {}, { format: 'other' }, /must be a checkpoint/],
  ])('are refused for %j %j when changed by %j', (problem, options, changes, message) =>
    expect(
      queens.count(problem, { ...options, resume: { ...checkpoint, ...changes } }),
    ).rejects.toMatchObject({
      code: 'invalid-input',
      message: expect.stringMatching(message),
    }),
  );
});
