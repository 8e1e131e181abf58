import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { root, scratchFolder } from '../support/processes.js';
import { naiveSolutions, solutionsOfEight, totalOf } from '../support/reference.js';
import { limited, nqueens, start } from './command.js';

const linesOf = (args, options) => nqueens(args, options).stdout.trimEnd().split('\n');
const jsonOf = (args) => linesOf(`${args} --json`).map((line) => JSON.parse(line));

test('help and the version', () => {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  expect(nqueens('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(nqueens('count --help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Usage/),
  });
  expect(nqueens('')).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^Usage/) });
});

test('solve prints a solution, and says how it read the board', () => {
  expect(solutionsOfEight).toContain(linesOf('solve 8 --seed 5 --format digits')[0]);
  expect(nqueens('solve b4 --size 4 --format grid')).toEqual({
    status: 0,
    stdout: '.Q..\n...Q\nQ...\n..Q.\n',
    stderr: expect.stringMatching(/^Read as chess squares/),
  });
  expect(linesOf('solve - --format grid', { input: '#.#.\n....\n....\n....' })[0]).toBe('#Q#.');
});

test('no solution is status 1', () => {
  expect(nqueens('solve 3')).toEqual({
    status: 1,
    stdout: '',
    stderr: 'This board has no solution.\n',
  });
  expect(nqueens('solve 3 --json')).toEqual({
    status: 1,
    stdout: '{"size":3,"solution":null}\n',
    stderr: '',
  });
  expect(nqueens('list 2').status).toBe(1);
  expect(nqueens('count 3')).toEqual({ status: 0, stdout: '0\n', stderr: '' });
});

test('a bare number is a size, unless it is packed digits', () => {
  const sizes = ['2413', '123', '--size 2413', '2413 --size 2413', '1,000'].map(
    (board) => jsonOf(`solve ${board}`)[0].size,
  );
  expect(sizes).toEqual([4, 123, 2413, 2413, 1000]);
  expect(linesOf('solve 04752613')).toEqual(['0 4 7 5 2 6 1 3']);
  expect(linesOf('check 1302')).toEqual(['A solution of size 4.']);
});

test('a size may be piped in or named, and a list may hold -1', () => {
  expect(linesOf('count -', { input: '8\n' })).toEqual(['92']);
  expect(linesOf('count n=8')).toEqual(['92']);
  expect(linesOf('solve -1 -1 0 -1')).toEqual(['1 3 0 2']);
});

test('list', () => {
  expect(linesOf('list 8 --format digits').sort()).toEqual(solutionsOfEight.toSorted());
  expect(linesOf('list 8 --unique')).toHaveLength(12);
  expect(linesOf('list b4 d5')).toHaveLength(2);
  expect(jsonOf('list 6 --limit 3').map(({ solution }) => solution)).toEqual(
    naiveSolutions({ size: 6 }).slice(0, 3),
  );
});

test.each(['solve 1', 'solve 2,000,000', 'solve 9 --json', 'list 6 --format grid'])(
  'check accepts %s',
  (args) => {
    const { status, stdout } = nqueens('check -', { input: nqueens(args).stdout });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^(.*A solution of size .*\n)+$/)]);
  },
);

test('check says what is wrong', () => {
  expect(nqueens('check 2411')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Not a solution.\n  c1 and d1 share a row.'),
  });
  expect(nqueens('check 2 4 3 1').stdout).toContain(
    'd3 (row 2, column 4) and c2 (row 3, column 3) share a diagonal.',
  );
  expect(nqueens('check b4 d5').stdout).toContain('needs 8 queens, and has 2');
  expect(nqueens(['check', 'n = 4\nQueens: a2\nBlocked: a2']).stdout).toContain(
    'a2 is on a blocked',
  );
  expect(jsonOf('check 0 1')).toMatchObject([
    {
      isSolution: false,
      conflicts: [{ a: { row: 0, col: 0 }, b: { row: 1, col: 1 }, line: 'diagonal' }],
    },
  ]);
});

test('a puzzle is the same for the same seed, and has one solution', () => {
  const args = 'puzzle --size 7 --difficulty medium --seed 3';
  const [puzzle] = jsonOf(args);
  expect(naiveSolutions(puzzle)).toEqual([puzzle.solution]);
  expect(linesOf('list -', { input: nqueens(args).stdout })).toEqual([puzzle.solution.join(' ')]);
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16 LE', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16 BE', (text) => Buffer.from(text, 'utf16le').swap16()],
])('a file from Windows in %s', (_name, encode) => {
  const path = join(scratchFolder(), 'my board.txt');
  writeFileSync(path, encode('\ufeff.♛..\r\n....\r\n....\r\n....\r\n'));
  expect(linesOf(['solve', path])).toEqual(['1 3 0 2']);
});

test.each([
  ['fly 8', /'solve', 'list', 'check', 'mark', 'count', 'merge', 'puzzle', .* or 'steps'/],
  ['solve', /needs a BOARD/],
  ['solve 0', /not 0/],
  ['solve 8.5', /A size is a whole number .* not 8\.5/],
  ['check 0', /A size is a whole number .* not 0/],
  ['count 8 --size 9', /size 8, but --size is 9/],
  ['--json', /command is needed/],
  ['solve 8 --seed -1', /not "-1"/],
  ['check sol8', /no file sol8/],
  ['solve out/a1', /no file out\/a1/],
  ['solve 8 --unique', /solve has no option --unique/],
  ['solve 8 --seed', /--seed needs a value/],
  ['solve 8 --seed x', /--seed must be a whole number, not "x"/],
  ['solve 8 --format png', /--format must be/],
  ['solve run1/b4.txt', /no file run1\/b4.txt/],
  ['solve .', /could not be read/],
  ['solve 1 3 2 2', /--base 0 or --base 1/],
  ['solve 2413 3142', /2 boards/],
  ['count 8 --base 7', /--base must be 0 or 1, not "7"/],
  ['count 8 --list-of files', /--list-of must be/],
  ['count 8 --__proto__', /no option --__proto__/],
  ['count 8 --__proto__=1', /no option --__proto__/],
  ['count 8 --constructor', /no option --constructor/],
  ['count 8 --unique=no', /--unique takes no value/],
  ['count 8 --checkpoint -', /--checkpoint needs a file/],
  ['count 8 --checkpoint=-', /--checkpoint needs a file/],
  ['count 8 --checkpoint -u', /--checkpoint needs a value/],
  ['list 14 --format svg', /at most 100,000 solutions.*--limit/],
  ['count 25', /too large/],
  ['count 8 --shard 4/4', /from 0 to K - 1/],
  ['count 25 --json', /^\{"error":"too-large","message":/],
])('%s is bad input', (args, message) => {
  expect(nqueens(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

const STEERING = '\x1b[2J\n\r\u009b\u2028\u202e\u2066';

test.each([
  ['a command', (word) => [word]],
  ['an option', (word) => ['solve', '8', `--${word}`]],
  ['a value', (word) => ['solve', '8', '--seed', word]],
  ['a shard', (word) => ['count', '8', '--shard', word]],
  ['a file', (word) => ['solve', word]],
  ['a file, as JSON', (word) => ['solve', word, '--json']],
  ['a damaged checkpoint', (word) => ['count', '8', '--checkpoint', word]],
  ['a missing folder', (word) => ['count', '8', '--checkpoint', `no${word}/count.json`]],
  ['a resumed checkpoint', (word) => ['count', '8', '--checkpoint', `${word}.json`]],
])('the name of %s cannot steer the terminal', (_, argsWith) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, STEERING), '{');
  const args = argsWith(STEERING);
  if (args.at(-1) === `${STEERING}.json`) nqueens(args, { cwd });
  expect(nqueens(args, { cwd }).stderr).toMatch(/^[ -~]*\\u202e[ -~]*\n$/);
});

test.each([
  ['6', 4],
  ['7', 40],
  ['8 --limit 3', 3],
  ['b4 --size 4', 1],
])('list %s --format svg is one XML document, with its %i boards apart', (board, count) => {
  const tags = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => tags.push({ name, ...attributes }));
  parser.write(nqueens(`list ${board} --format svg`).stdout).close();

  const [sheet] = tags;
  const boards = tags.filter(({ role }) => role === 'img');
  expect(new Set(boards.map(({ x, y }) => `${x} ${y}`)).size).toBe(count);
  for (const { x = 0, y = 0, width, height } of boards) {
    expect(Number(x) + Number(width)).toBeLessThanOrEqual(Number(sheet.width));
    expect(Number(y) + Number(height)).toBeLessThanOrEqual(Number(sheet.height));
  }
  const ids = tags.flatMap(({ id }) => id ?? []);
  expect(ids).toEqual([...new Set(ids)]);
  const queens = tags.filter(({ href }) => ids.includes(href?.slice(1)));
  expect(queens.map(({ x }) => x).join(' ')).toBe(linesOf(`list ${board}`).join(' '));
});

// Only Linux enforces the limit.
test.runIf(process.platform === 'linux')(
  'where WebAssembly has no room, the status is 4 and the advice works',
  () => {
    const { status, stderr } = limited('-v 2097152', 'count 8');
    expect([status, stderr]).toEqual([4, expect.stringMatching(/^nqueens: .*ulimit -v.*\n$/)]);
    const env = { ...process.env, NODE_OPTIONS: /NODE_OPTIONS=(\S+)\./.exec(stderr)[1] };
    expect(limited('-v 2097152', 'count 12 --workers 0', { env }).stdout).toBe('14200\n');
  },
);

test('a closed pipe ends an endless list quietly', async () => {
  const { child, ended } = start('list 20');
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toEqual({ status: 0, signal: null, stderr: '' });
});

test('a list streams through a heap much smaller than itself', async () => {
  const { child, ended } = start('list 14 --json', ['--max-old-space-size=12']);
  let lines = 0n;
  for await (const chunk of child.stdout) lines += BigInt(String(chunk).split('\n').length - 1);
  expect([lines, (await ended).status]).toEqual([totalOf(14), 0]);
});
