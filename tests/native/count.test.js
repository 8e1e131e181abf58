import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { limits, load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { command, nqueens } from '../cli/command.js';
import { root } from '../support/processes.js';
import { totalOf, uniqueOf } from '../support/reference.js';
import { native, PROGRAM } from './program.js';

test('a count is plain digits, with no progress unless on a terminal', () => {
  for (const size of [1, 2, 5, 14]) {
    expect(native.run(`${size}`)).toEqual({ status: 0, stdout: `${totalOf(size)}\n`, stderr: '' });
    expect(native.run(`--unique ${size} --threads 40`).stdout).toBe(`${uniqueOf(size)}\n`);
  }
  expect(native.run('9 --unique --json')).toEqual(nqueens('count 9 --unique --json'));
  expect(native.run('--version')).toEqual(nqueens('--version'));
  expect(native.run('99 --help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Usage/),
  });
});

test.each([
  ['', /^Usage/],
  ['--unique', /size is needed/],
  ...['0', '8.5', '8x'].map((size) => [size, /size must be .* from 1 to 2\d, not/]),
  ['29', /too large/],
  ['4294967304 --json', /^\{"error":"too-large","message":/],
  ['-12', /negative/],
  ['8 9', /one size/],
  ['8 --workers 2', /no option --workers.*--threads/],
  ['8 --unique=yes', /--unique takes no value/],
  ['8 --threads', /--threads needs a value/],
  ['8 --checkpoint --unique', /--checkpoint needs a value/],
  ['8 --checkpoint -', /needs a file/],
  ['8 --checkpoint .', /not a plain file/],
  ...['0', '-1', '1025'].map((threads) => [`8 --threads ${threads}`, /from 1 to 1024/]),
  ...['3', '4/4', '0/0', '-1/4', '1/2/3', '0/4294967296'].map((shard) => [
    `8 --shard ${shard}`,
    /I\/K/,
  ]),
  ['8 --unique --shard 0/2', /cannot go with/],
  ['8 --estimate --checkpoint a', /cannot go with/],
  ['8 --seconds 3', /for --estimate/],
])('"%s" is refused', (args, message) => {
  expect(native.run(args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('with --json, an error is an object, whatever text it quotes', () => {
  expect(JSON.parse(native.run(['8', '--json', '--"\x1b\\']).stderr)).toEqual({
    error: 'invalid-input',
    message: expect.stringContaining('--"\x1b\\'),
  });
});

test.runIf(process.platform === 'linux')('output that cannot be written is status 4', () => {
  expect(command('sh', '-c', '"$0" 8 > /dev/full', PROGRAM).run([])).toMatchObject({
    status: 4,
    stderr: expect.stringMatching(/output could not be written/),
  });
});

test.runIf(process.platform === 'linux')('a terminal gets a bar, with the time left', async () => {
  const inTerminal = command('script', '--quiet', '/dev/null', '--command');
  const { child } = inTerminal.start([`TERM=xterm exec '${PROGRAM}' 21 --threads 1`]);
  let shown = '';
  for await (const chunk of child.stdout) {
    shown += chunk;
    // Ctrl-C.
    if (/left/.test(chunk)) child.stdin.write('\x03');
  }
  expect(shown).toMatch(/\r\[[#-]+\] +\d+\.\d% .* left/);
});

test('an estimate has an error bar, and keeps to the time that it is given', () => {
  const small = JSON.parse(native.run('12 --estimate --json').stdout);
  expect(small.coreHours).toBeGreaterThan(small.error);
  expect(small.error).toBeGreaterThan(0);
  expect(native.run('12 --estimate').stdout).toMatch(/^0\.\d+ ± 0\.\d+ core-hours\n$/);
  // Its full sample would outlast the test.
  const { stdout, stderr } = native.run('24 --estimate --seconds 1 --threads 1');
  expect(stderr).toMatch(/0:00:01 at most/);
  expect(stdout + stderr).toMatch(/core-hours|Too few parcels/);
});

test('the module’s limits are those of the C++ header', async () => {
  const queens = await load();
  const limitOf = (call) =>
    Promise.resolve()
      .then(call)
      .catch((error) => error.limit);
  const header = readFileSync(join(root, 'cpp/include/nqueens/limits.hpp'), 'utf8');
  const constants = Array.from(header.matchAll(/int (\w+) = ([\d']+);/g), ([, name, digits]) => [
    name,
    Number(digits.replaceAll("'", '')),
  ]);
  const { classic, regions } = limits.puzzle;
  const inModule = {
    MaxPositionSize: [limits.position],
    MaxRulesSize: [limits.rules, limits.heat],
    MaxSolveSize: [limits.solve],
    MaxSearchSize: [limits.solutions, limits.steps],
    MaxLocalSearchSize: [limits.localSearch],
    MaxModuleCountSize: [limits.count],
    MinPuzzleSize: [classic.least],
    MinRegionPuzzleSize: [regions.least],
    MaxPuzzleSize: [classic.most, regions.most],
    MaxHintSize: [limits.hint, limits.grade],
    MaxMarkSize: [limits.mark],
    MaxMarkedAnswers: [await limitOf(() => queens.mark(4, new Array(2 ** 30)))],
    MaxThreads: [await limitOf(() => queens.count(4, { workers: 2 ** 30 }))],
  };
  const inHeader = Object.fromEntries(constants);
  for (const [name, values] of Object.entries(inModule)) {
    expect(new Set(values), name).toEqual(new Set([inHeader[name]]));
  }
});
