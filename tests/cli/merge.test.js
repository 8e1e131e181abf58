import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { signed } from '../support/checkpoints.js';
import { scratchFolder } from '../support/processes.js';
import { fixture, naiveSolutions, totalOf, uniqueOf } from '../support/reference.js';
import { nqueens } from './command.js';

const queens = await load();

async function finished(problem, options) {
  let last;
  await queens.count(problem, { ...options, onProgress: ({ checkpoint }) => (last = checkpoint) });
  return last;
}

const shardsOf = (problem, of) =>
  Promise.all(
    Array.from({ length: of }, (_, index) => finished(problem, { shard: { index, of } })),
  );

/** Merges checkpoints or texts, from files named 0.json and so on. */
function merge(contents, ...more) {
  const cwd = scratchFolder();
  const names = contents.map((content, index) => {
    const text = typeof content === 'string' ? content : JSON.stringify(content);
    writeFileSync(join(cwd, `${index}.json`), text);
    return `${index}.json`;
  });
  return nqueens(['merge', ...names, ...more], { cwd });
}

const total = (count) => ({ status: 0, stdout: `${count}\n`, stderr: '' });

const refusal = (...lines) => ({
  status: 2,
  stdout: '',
  stderr: lines.map((line) => `nqueens: ${line}\n`).join(''),
});

const TWELVE = await shardsOf(12, 8);

test('finished shards add up, in any order, on any board, and with some that are empty', async () => {
  expect(merge(TWELVE.toReversed())).toEqual(total(totalOf(12)));
  expect(merge(await shardsOf(4, 20))).toEqual(total(2));
  expect(merge(await shardsOf({ size: 13, rules: 'torus' }, 3))).toEqual(total(4524));
  const corner = { size: 14, blocked: [{ row: 0, col: 0 }] };
  expect(merge(await shardsOf(corner, 3))).toEqual(total(await queens.count(corner)));
  const board = { size: 8, queens: [{ row: 1, col: 2 }], blocked: [{ row: 0, col: 0 }] };
  expect(merge(await shardsOf(board, 2))).toEqual(total(naiveSolutions(board).length));
});

test('a unique count gives its classes', async () => {
  expect(JSON.parse(merge([await finished(11, { unique: true })], '--json').stdout)).toEqual({
    size: 11,
    count: String(uniqueOf(11)),
    unique: true,
    shards: 1,
  });
  expect(merge([await finished(1, { unique: true })])).toEqual(total(1));
});

test('a whole count gives its answer, whatever its sum has to be divided by', async () => {
  for (const { problem, options, answer, checkpoint } of fixture('checkpoints-v3.json')) {
    expect(merge([await finished(problem, { ...options, resume: checkpoint })])).toEqual(
      total(answer),
    );
  }
});

test('shards of size 28 keep every digit, and must be finished', () => {
  const shard = (index, sum, end = 2 ** 32 - 1) =>
    signed({ ...TWELVE[0], size: 28, shard: [index, 2], done: [[0, end]], sum });
  const first = shard(0, '1234567890123456789');
  expect(merge([first, shard(1, '1111111111111111112')])).toEqual(total(2345679001234567901n));
  expect(merge([first, shard(1, '5', 2 ** 27)])).toEqual(
    refusal('Shard 1 of 2 is unfinished, in 1.json.'),
  );
});

test('what is missing or doubled is named', () => {
  expect(merge(TWELVE.slice(1))).toEqual(refusal('Shard 0 of 8 is missing.'));
  expect(merge([1, 2, 1, 6].map((index) => TWELVE[index]))).toEqual(
    refusal(
      'Shard 1 of 8 is doubled: it is in 0.json and 2.json.',
      'Shards 0,3-5,7 of 8 are missing.',
    ),
  );
  expect(JSON.parse(merge(TWELVE, '7.json', '--json').stderr)).toEqual({
    error: 'invalid-input',
    message: 'Shard 7 of 8 is doubled: it is in 7.json and 7.json.',
  });
  expect(merge([signed({ ...TWELVE[0], shard: [0, 2 ** 32 - 1], done: [[0, 4096]] })])).toEqual(
    refusal('Shards 1-4294967294 of 4294967295 are missing.'),
  );
});

test('a shard of version 1 that is unfinished is named', () => {
  const { checkpoint } = fixture('checkpoints-v1.json').find(({ name }) => name === 'a shard');
  expect(merge([checkpoint])).toEqual(
    refusal('Shard 2 of 3 is unfinished, in 0.json.', 'Shards 0-1 of 3 are missing.'),
  );
});

test('each file that is damaged or from another count is named, even the first', async () => {
  const [one] = TWELVE;
  const strays = [
    [await finished(11), /another count than \d+.json: it counts a board of size 11, not 12/],
    [await finished({ size: 12, blocked: [{ row: 1, col: 0 }] }), /other blocked squares/],
    [await finished({ size: 12, rules: 'torus' }), /under the rules 'torus'/],
    [await finished(12, { unique: true }), /unique solutions, not all/],
    [await finished(12, { shard: { index: 0, of: 9 } }), /shards is 9, not 8/],
    [signed({ ...one, method: 'plain-search' }), /a release that chose another method/],
    [{ ...one, version: 99 }, /version 99.* newer release/],
    [{ ...one, sum: '1' }, /damaged: its checksum/],
    [signed({ ...one, shard: [8, 8] }), /damaged: its 'shard'/],
    [JSON.stringify(one).slice(0, 50), /not a checkpoint/],
    ['', /not a checkpoint/],
  ];
  const outcome = merge([...strays.map(([content]) => content), ...TWELVE], 'absent.json', '.');
  expect(outcome).toMatchObject({ status: 2, stdout: '' });
  const lines = outcome.stderr.trim().split('\n');
  const lineOn = (name) => lines.find((line) => line.startsWith(`nqueens: ${name}`));
  for (const [index, [, cause]] of strays.entries()) expect(lineOn(`${index}.json`)).toMatch(cause);
  expect(lineOn('absent.json')).toMatch(/no such file/);
  expect(lineOn('. ')).toMatch(/not a plain file/);
  expect(lines).toHaveLength(strays.length + 2);
  expect(merge([])).toMatchObject({ status: 2, stderr: expect.stringMatching(/needs/) });
});
