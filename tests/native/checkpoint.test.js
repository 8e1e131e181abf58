import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { testCheckpointFiles } from '../cli/checkpoint-cases.js';
import { CLI, command, nqueens } from '../cli/command.js';
import { scratchFolder } from '../support/processes.js';
import { fixture, totalOf } from '../support/reference.js';
import { native } from './program.js';

const node = command(process.execPath, CLI, 'count', '--workers', '0');
const PATIENCE = { timeout: 60_000, interval: 5 };
const stored = (path) => JSON.parse(readFileSync(path, 'utf8'));
const FIXTURES = [1, 2, 3, 4].flatMap((version) => fixture(`checkpoints-v${version}.json`));

function fileWith(text) {
  const path = join(scratchFolder(), 'count.json');
  writeFileSync(path, text);
  return path;
}

testCheckpointFiles(native, (size, path) => [`${size}`, '--threads=1', '--checkpoint', path], 17);

test.each(FIXTURES.filter(({ problem }) => typeof problem === 'number'))(
  'a checkpoint of version $checkpoint.version resumes, however it is laid out: $name',
  ({ problem, options: { unique, shard }, answer, checkpoint }) => {
    const reordered = Object.fromEntries(Object.entries(checkpoint).reverse());
    const path = fileWith(`\ufeff${JSON.stringify(reordered, null, '\t')}\r\n`);
    const args = [`${problem}`, '--checkpoint', path];
    if (unique) args.push('--unique');
    if (shard) args.push('--shard', `${shard.index}/${shard.of}`);
    expect(native.run(args)).toEqual({
      status: 0,
      stdout: `${answer}\n`,
      stderr: expect.stringMatching(/^Resuming from .* at [1-9]\d%/),
    });
    expect(node.run(args)).toMatchObject({
      stdout: `${answer}\n`,
      stderr: expect.stringMatching(/100%/),
    });
  },
);

test('the checkpoint of another board, shard, kind or release is refused and left alone', () => {
  const [{ checkpoint: sixteen }, { checkpoint: unique }, { checkpoint: shard }] = FIXTURES;
  const others = FIXTURES.filter(({ problem }) => typeof problem !== 'number');
  for (const [checkpoint, message] of [
    ...others.map(({ checkpoint }) => [checkpoint, /counts (under the rules|a board with)/]),
    [unique, /unique solutions, not all/],
    [shard, /shard 2 of 3, not the whole/],
    [{ ...sixteen, version: 99 }, /version 99.*newer release/],
    [{ ...sixteen, sum: '1' }, /damaged/],
  ]) {
    const path = fileWith(JSON.stringify(checkpoint));
    expect(native.run([`${checkpoint.size}`, '--checkpoint', path])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(stored(path)).toEqual(checkpoint);
  }
});

test('each program keeps the other off its file, and goes on where SIGTERM stopped it', async () => {
  const path = join(scratchFolder(), 'zählung.json');
  const args = ['21', '--checkpoint', path];
  const progressOf = () => (existsSync(path) ? BigInt(stored(path).sum) : 0n);
  for (const [owner, rival] of [
    [native, node],
    [node, native],
    [native, node],
  ]) {
    const before = progressOf();
    const { child, ended } = owner.start(args);
    await vi.waitFor(() => expect(progressOf()).toBeGreaterThan(before), PATIENCE);
    child.kill('SIGSTOP');
    expect(rival.run(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(/in use/) });
    child.kill('SIGTERM');
    child.kill('SIGCONT');
    expect(await ended).toMatchObject({
      signal: 'SIGTERM',
      stderr: expect.stringMatching(/resumes/),
    });
  }
});

test('what nqueens-count has begun, the command ends with the published count', async () => {
  const path = join(scratchFolder(), 'count.json');
  const args = ['18', '--checkpoint', path];
  const { child, ended } = native.start([...args, '--threads', '3']);
  await vi.waitFor(() => expect(stored(path).sum).not.toBe('0'), PATIENCE);
  child.kill('SIGKILL');
  await ended;
  expect(node.run(args).stdout).toBe(`${totalOf(18)}\n`);
});

test.each([12, 13])('the shards of size %i are the same in both, and merge in any mix', (size) => {
  const cwd = scratchFolder();
  const names = [0, 1, 2].map((index) => {
    const outcomes = [native, node].map((program, side) =>
      program.run(`${size} --shard ${index}/3 --json --checkpoint ${index}-${side}`, { cwd }),
    );
    expect(outcomes[0]).toEqual(outcomes[1]);
    return `${index}-${index % 2}`;
  });
  expect(nqueens(['merge', ...names], { cwd }).stdout).toBe(`${totalOf(size)}\n`);
});
