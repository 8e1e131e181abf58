// How the module heeds a container's limits on Node, with made-up files in place of Linux's.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { thisMachine } from '../../bindings/module/count/node-machine.ts';
import { runScript, scratchFolder } from '../support/processes.js';
import { totalOf } from '../support/reference.js';

const RSS = 50e6;
const HOST = { cores: 64, bytes: 256e9 - RSS };

vi.mock('node:os', async (original) => ({
  ...(await original()),
  availableParallelism: () => 64,
  totalmem: () => 256e9,
}));

beforeEach(() => {
  vi.spyOn(process.memoryUsage, 'rss').mockReturnValue(RSS);
  vi.spyOn(process, 'constrainedMemory').mockReturnValue(0);
  return () => vi.restoreAllMocks();
});

/** The names of `files` are under /sys/fs/cgroup. */
function rootWith(groups, files, meminfo = '') {
  const root = scratchFolder();
  const inGroups = Object.entries(files).map(([name, text]) => [`sys/fs/cgroup/${name}`, text]);
  for (const [name, text] of [
    ['proc/self/cgroup', groups],
    ['proc/meminfo', meminfo],
    ...inGroups,
  ]) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), `${text}\n`);
  }
  return root;
}

const V1 = '5:memory:/docker/abc\n3:cpu,cpuacct:/docker/abc\n1:name=systemd:/docker/abc';

const v1Files = (quota, bytes) => ({
  'cpu,cpuacct/cpu.cfs_quota_us': quota,
  'cpu,cpuacct/cpu.cfs_period_us': 100_000,
  'memory/memory.limit_in_bytes': bytes,
});

test.each([
  [
    'version 2',
    '0::/',
    { 'cpu.max': '150000 100000', 'memory.max': 1e9 },
    { cores: 2, bytes: 1e9 - RSS },
  ],
  ['version 2 with no limits', '0::/', { 'cpu.max': 'max 100000', 'memory.max': 'max' }, HOST],
  ['a part of a core', '0::/', { 'cpu.max': '25000 100000' }, { ...HOST, cores: 1 }],
  ['a quota beyond the cores', '0::/', { 'cpu.max': '9900000 100000' }, HOST],
  [
    'the groups round its own',
    '0::/jobs/a:b',
    {
      'jobs/cpu.max': '300000 100000',
      'jobs/memory.max': 2e9,
      'jobs/a:b/memory.high': 1e9,
      'other/memory.max': 1e8,
    },
    { cores: 3, bytes: 1e9 - RSS },
  ],
  ['version 1', V1, v1Files(400_000, 5e8), { cores: 4, bytes: 5e8 - RSS }],
  ['version 1 with no limits', V1, v1Files(-1, '9223372036854771712'), HOST],
  ['a limit that it has passed', '0::/', { 'memory.high': RSS / 2 }, { ...HOST, bytes: 0 }],
  ['files that make no sense', 'what?\n0::/', { 'cpu.max': '5 0', 'memory.max': '' }, HOST],
])('the machine under %s', (_, groups, files, expected) =>
  expect(thisMachine(rootWith(groups, files))).toEqual(expected),
);

test('the memory is no more than the host has free', () => {
  const root = rootWith('0::/', {}, 'MemFree:  5 kB\nMemAvailable:    1000000 kB');
  expect(thisMachine(root).bytes).toBe(1.024e9);
});

test("with no files to read, Node's own figures stand", () => {
  expect(thisMachine(scratchFolder())).toEqual(HOST);
  process.constrainedMemory.mockReturnValue(1e9);
  expect(thisMachine(scratchFolder()).bytes).toBe(1e9 - RSS);
});

/** How many workers the built module starts for a count, on 64 cores with those limits. */
function workersUnder(files, options = {}) {
  const root = JSON.stringify(rootWith('0::/', files));
  const [count, started] = runScript(`
    const { createRequire, syncBuiltinESMExports } = await import('node:module');
    const [fs, os] = ['fs', 'os'].map((name) => createRequire(${root} + '/')(name));
    const { readFileSync } = fs;
    fs.readFileSync = (path, ...rest) => readFileSync(${root} + path, ...rest);
    Object.assign(os, { availableParallelism: () => 64, totalmem: () => 256e9 });
    process.constrainedMemory = () => 0;
    process.memoryUsage.rss = () => ${RSS};
    syncBuiltinESMExports();
    let started = 0;
    process.on('worker', () => started++);
    console.log(String(await queens.count(18, ${JSON.stringify(options)})), String(started));`).split(
    ' ',
  );
  expect(BigInt(count)).toBe(totalOf(18));
  return Number(started);
}

test.each([
  [2, { 'cpu.max': '200000 100000' }],
  [3, { 'memory.max': 600e6 }],
  [0, { 'memory.max': 80e6 }],
  [2, { 'memory.max': 80e6, 'cpu.max': '1 100000' }, { workers: 2 }],
])('a count starts %i workers under %j', (workers, files, options) =>
  expect(workersUnder(files, options)).toBe(workers),
);
