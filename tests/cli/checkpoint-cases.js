import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../support/processes.js';
import { totalOf } from '../support/reference.js';

/**
 * What both programs promise of a --checkpoint file. `counting` gives the arguments for a size and
 * a path, and a count of `longSize` must outlast a few file operations.
 */
export function testCheckpointFiles({ run, limited, start }, counting, longSize) {
  /** Starts a count, and waits until it has saved once. */
  async function underWay(size, path) {
    const started = start(counting(size, path));
    await vi.waitFor(() => expect(existsSync(path)).toBe(true), { timeout: 60_000, interval: 5 });
    return started;
  }

  test.each(['SIGINT', 'SIGKILL'])('after %s the same command resumes', async (signal) => {
    const folder = scratchFolder();
    const path = join(folder, 'count.json');
    const { child, ended } = await underWay(17, path);
    child.kill(signal);
    expect((await ended).signal).toBe(signal);

    expect(run(counting(17, path))).toEqual({
      status: 0,
      stdout: `${totalOf(17)}\n`,
      stderr: expect.stringMatching(/^Resuming from .* at \d\d?%/),
    });
    expect(run(counting(17, path))).toMatchObject({
      stdout: `${totalOf(17)}\n`,
      stderr: expect.stringMatching(/100%/),
    });
    expect(readdirSync(folder)).toEqual(['count.json']);
  });

  test('a file that is not this count’s checkpoint is refused and left alone', () => {
    const path = join(scratchFolder(), 'count.json');
    run(counting(8, path));
    const eight = readFileSync(path, 'utf8');
    for (const [content, message] of [
      [eight, /another job/],
      [eight.slice(0, 60), /damaged/],
      ['{"name": "my project"}', /not a checkpoint/],
    ]) {
      writeFileSync(path, content);
      const outcome = run(counting(9, path));
      expect(outcome).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
      expect(readFileSync(path, 'utf8')).toBe(content);
    }
  });

  test('a file that cannot be written is status 4, before hours are spent', () => {
    const failed = { status: 4, stdout: '', stderr: expect.stringMatching(/could not be written/) };
    const folder = scratchFolder();
    expect(run(counting(22, join(folder, 'no/such.json')))).toEqual(failed);
    expect(limited('-f 0', counting(22, join(folder, 'full.json')))).toEqual(failed);
    const { stderr } = limited('-f 0', [...counting(22, join(folder, 'full.json')), '--json']);
    expect(JSON.parse(stderr).error).toBe('failed');
    expect(readdirSync(folder)).toEqual([]);
  });

  test('a finished checkpoint gives its answer with no writing', () => {
    const path = join(scratchFolder(), 'count.json');
    run(counting(12, path));
    writeFileSync(path, JSON.stringify(JSON.parse(readFileSync(path, 'utf8')), null, 2));
    expect(limited('-f 0', counting(12, path))).toMatchObject({ status: 0, stdout: '14200\n' });
  });

  test('when the disk fails later, the answer is printed, and the status is 4', async () => {
    const folder = join(scratchFolder(), 'disk');
    mkdirSync(folder);
    const { child, ended } = await underWay(longSize, join(folder, 'count.json'));
    renameSync(folder, `${folder} gone`);
    expect(await text(child.stdout)).toBe(`${totalOf(longSize)}\n`);
    expect(await ended).toMatchObject({ status: 4, stderr: expect.stringMatching(/be written/) });
  });

  test('a second process is refused by any name, until the first is killed', async () => {
    const folder = scratchFolder();
    const [path, link] = [join(folder, 'count.json'), join(folder, 'link.json')];
    const { child, ended } = await underWay(17, path);
    child.kill('SIGSTOP');
    symlinkSync(path, link);
    const refused = { status: 2, stdout: '', stderr: expect.stringMatching(/in use/) };
    expect(run(counting(17, link))).toEqual(refused);
    expect(run(counting(17, './count.json'), { cwd: folder })).toEqual(refused);

    child.kill('SIGKILL');
    await ended;
    expect(run(counting(17, path)).stdout).toBe(`${totalOf(17)}\n`);
  });

  test('what another machine has written is not overwritten', async () => {
    const folder = scratchFolder();
    const [path, theirs] = [join(folder, 'count.json'), join(folder, 'theirs.json')];
    run(counting(8, theirs));
    const content = readFileSync(theirs, 'utf8');
    const { child, ended } = await underWay(longSize, path);
    renameSync(theirs, path);
    expect(await text(child.stdout)).toBe(`${totalOf(longSize)}\n`);
    expect(await ended).toMatchObject({
      status: 4,
      stderr: expect.stringMatching(/another process/),
    });
    expect(readFileSync(path, 'utf8')).toBe(content);
  });

  test.each([
    ['a private file', (target) => writeFileSync(target, '', { mode: 0o600 }), 0o600],
    ['no file yet', () => {}, 0o666 & ~process.umask()],
  ])('a link to %s stays a link, and the mode is kept', (_, prepare, mode) => {
    const folder = scratchFolder();
    const [link, target] = [join(folder, 'link.json'), join(folder, 'target.json')];
    prepare(target);
    symlinkSync('target.json', link);
    expect(run(counting(12, link)).status).toBe(0);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(statSync(target).mode & 0o777).toBe(mode);
    expect(JSON.parse(readFileSync(target, 'utf8')).size).toBe(12);
    expect(readdirSync(folder)).toEqual(['link.json', 'target.json']);
  });
}
