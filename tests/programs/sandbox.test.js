import { describe, expect, test } from 'vitest';
import { pythonFiles } from '../../site/code/sandbox/build.ts';
import { LIMITS } from '../../site/code/sandbox/job.ts';
import { readReport } from '../../site/code/sandbox/protocol.ts';
import { supervise } from '../../site/code/sandbox/supervise.ts';
import { textOf } from '../../site/code/sandbox/text.ts';
import { plainOf } from '../../site/code/sandbox/value.ts';
import { run } from '../support/sandbox.js';

const jobOf = (language, code, more) => ({
  language,
  code,
  entry: ['solveNQueens'],
  calls: [[4]],
  timeLimitMs: 60_000,
  ...more,
});
const python = (code, more) => run(jobOf('python', code, more));
const javascript = (code, more) => run(jobOf('javascript', code, more));
const valuesOf = ({ results, failure }) => failure ?? results.map(({ value }) => plainOf(value));

describe('Python', () => {
  test('a program from another judge runs as it is', async () => {
    const { results } = await python(`
print("loaded")
@dataclass
class Pair:
    row: int
class Solution:
    @cache
    def solve_n_queens(self, n: int, seen: Optional[Set[int]] = None) -> List[List[str]]:
        print("n is", n, end="")
        return [len(list(itertools.permutations(range(n)))), Counter("aa")["a"], pow(2, 5, 7),
                collections.deque([n]).pop(), Pair(inf > n).row, random.random()]
if __name__ == "__main__":
    print(input())`);
    expect(results[0].printed).toBe('loaded\nn is 4');
    expect(plainOf(results[0].value)).toEqual([24, 2, 4, 4, true, expect.any(Number)]);
  });

  test('the names that LeetCode imports are there, and hide nothing that is built in', async () => {
    const code = `def solveNQueens(n):
    return [randint(n, n), ascii_lowercase[n], perm(n), xor(n, 1), pow(2, 3), copy.copy(n)]`;
    expect(valuesOf(await python(code))).toEqual([[4, 'e', 24, 5, 8, 4]]);
  });

  test('a bare except still catches an exit, and a name may be both a variable and an import', async () => {
    const code = `@cache
def largest(n):
    return min(inf, n)
def solveNQueens(n):
    cache = inf = 0
    try: sys.exit()
    except: return largest(n)`;
    expect(valuesOf(await python(code))).toEqual([4]);
  });

  test('values keep their types and their sharing, within bounds', async () => {
    const { results } = await python(
      `row = ["."]
loop = []
loop.append(loop)
def solveNQueens(k):
    return [[row, row, ["."]], (None, {1}, 2.0, 2**70, {"a": False}), (c for c in "ab"), count(), loop][k]`,
      { calls: [[0], [1], [2], [3], [4]] },
    );
    const [shared, mixed, lazy, endless, loop] = results.map(({ value }) => value);
    const [first, second, third] = plainOf(shared);
    expect([first === second, first === third]).toEqual([true, false]);
    expect(textOf(mixed, 'python')).toBe("(None, {1}, 2.0, 1180591620717411303424, {'a': False})");
    expect(lazy).toMatchObject({ type: 'generator', items: ['a', 'b'] });
    expect([endless.isCut, endless.items.length]).toEqual([true, LIMITS.valueParts - 1]);
    expect(textOf(loop, 'python')).toBe('[[[[[[[[…]]]]]]]]');
  });

  test('calls share a state unless told not to, and runs share nothing', async () => {
    const code = `import builtins
def solveNQueens(n, seen=[]):
    seen.append(n)
    was = hasattr(math, "mark") or hasattr(builtins, "mark") or __import__("os").path.exists("mark")
    math.mark = builtins.mark = open("mark", "w")
    return [len(seen), was, random.random()]`;
    const calls = [[1], [2]];
    const shared = valuesOf(await python(code, { calls }));
    const fresh = valuesOf(await python(code, { calls, isFreshEachCall: true }));
    expect([...shared, ...fresh].map(([length]) => length)).toEqual([1, 2, 1, 1]);
    expect([shared[1][1], fresh[0][1]]).toEqual([true, false]);
    expect(fresh[0][2]).not.toBe(shared[0][2]);
  });

  const body = (lines) => `def solveNQueens(n):\n  ${lines}`;
  test.for([
    [
      'a bad indent',
      body('a = 1\n    b = 2'),
      { kind: 'syntax', name: 'IndentationError', line: 3 },
    ],
    ['a misspelling', body('board = []\n  return bord'), { line: 3, message: /mean: 'board'/ }],
    ['an error in the library', body('return random.choice([])'), { name: 'IndexError', line: 2 }],
    ['no self', 'class Solution:\n  def solveNQueens(n): pass', { name: 'TypeError', line: 2 }],
    [
      'another name',
      'def queens(n): pass',
      { kind: 'missing', message: /named solveNQueens.*It has: queens/ },
    ],
    ['input', 'n = int(input("n?"))', { line: 1, message: /no input to read/ }],
    ['input in the function', body('return input()'), { line: 2, message: /no input to read/ }],
    [
      'a count that was never set',
      body('def add():\n    global count\n    count += 1\n  add()'),
      { name: 'NameError' },
    ],
    ['a window', 'import turtle', { message: /no 'turtle', although it is in the standard/ }],
    ['a window', 'from tkinter import ttk', { message: /no 'tkinter', although/ }],
    ['a package', 'import numpy', { message: /Only the standard library/ }],
    ['a print statement', 'print "Q"', { kind: 'syntax', message: /That is Python 2/ }],
    ['an old name', body('{}.iteritems()'), { line: 2, message: /Python 2.*Use 'items'/ }],
    ['an old import', 'from itertools import izip', { message: /Python 2.*Use 'zip'/ }],
    ['the browser', 'import js', { name: 'ModuleNotFoundError', line: 1 }],
    ['endless recursion', body('return solveNQueens(n)'), { kind: 'recursion', line: 2 }],
    [
      'recursion through C',
      `sys.setrecursionlimit(10**8)\n@cache\n${body('solveNQueens(n + 1)')}`,
      { kind: 'recursion', line: 4, printed: '' },
    ],
    ['a huge list', body('return [0] * 10**9'), { kind: 'memory', line: 2 }],
    [
      'a list that grows',
      body('a = []\n  while True: a.append([0] * 9999)'),
      { kind: 'memory', line: 3 },
    ],
  ])('%s is explained', async ([, code, expected]) => {
    expectFailure(await python(code), expected);
  });
});

function expectFailure({ failure }, { message = /./, ...fields }) {
  expect(failure).toMatchObject({ ...fields, message: expect.stringMatching(message) });
}

describe('JavaScript', () => {
  test.for([
    'var solveNQueens = function (n) { return n }',
    'const solve_n_queens = n => n // the end',
    'solveNQueens = async (n) => n',
    '#!/usr/bin/env node\n"use strict"; function solveNQueens(n) { return this ?? n }',
    'class Solution { k = 0; solveNQueens(n) { return n + this.k++ } }',
    'class Solution { solveNQueens = (n) => n }',
    'class Solution { static solveNQueens(n) { return n } }',
    'function Solution() {}\nSolution.prototype.solveNQueens = (n) => n',
    'module.exports = { solveNQueens: (n) => n }; if (require.main === module) prompt()',
    'exports.solveNQueens = (n) => n',
    'export const solveNQueens = (n) => n',
    'export default function (n) { return n }\n[1].map(String)',
    'export default class Solution { solveNQueens(n) { return n } }',
    'const f = (n) => n\nexport {\n f as solveNQueens }',
    'function solveNQueens(n) { let a, b\n a = Array(n)\n b = new Array(n).length\n if (n) a[0] = 1; else a = 2\n return b }',
  ])('%s', async (code) => {
    expect(valuesOf(await javascript(code, { calls: [[4], [5]] }))).toEqual([4, 5]);
  });

  test('values keep their types and their sharing, and prints are text', async () => {
    const { results } = await javascript(`function solveNQueens(n) {
      console.log('%d queens', n, [['<b>'], { a: 1n }], new Set([NaN]));
      const row = [];
      return [row, row, undefined, 92n, Int8Array.of(1), (function* () { yield 1 })()];
    }`);
    const [{ value, printed }] = results;
    expect(printed).toBe("4 queens [['<b>'], {a: 1n}] Set {NaN}\n");
    expect(value.items.map(({ type }) => type).join(' ')).toBe(
      'Array Array undefined bigint Int8Array Generator',
    );
    const plain = plainOf(value);
    expect(plain).toEqual([[], [], null, 92, [1], [1]]);
    expect(plain[0]).toBe(plain[1]);
  });

  test('calls share a state unless told not to', async () => {
    const code = 'let a = 0; const solveNQueens = () => [++a, (b = (self.b ?? 0) + 1)]';
    const calls = [[], []];
    expect(valuesOf(await javascript(code, { calls }))[1]).toEqual([2, 2]);
    expect(valuesOf(await javascript(code, { calls, isFreshEachCall: true }))[1]).toEqual([1, 1]);
  });

  const body = (lines) => `function solveNQueens(n) {\n${lines}\n}`;
  test.for([
    [body('if (n {'), { kind: 'syntax', line: 2, message: /Unexpected token \{/ }],
    [`${body('if (n) {')}\n\n`, { kind: 'syntax', line: 3, message: /ends too soon/ }],
    ['}; fetch(); {', { kind: 'syntax', line: 1 }],
    [`export\n${body('\n[].a.b')}`, { name: 'TypeError', line: 4 }],
    [body('JSON.parse("at x:1:1")'), { name: 'SyntaxError', kind: 'exception', line: 2 }],
    [body('throw "no"'), { line: 2, message: /threw 'no'/ }],
    ['\nconst fs = require("path")', { line: 2, message: /no modules to require/ }],
    ['\nimport fs from "fs"', { line: 2, message: /no modules to import/ }],
    ['const queens = () => 1', { kind: 'missing', message: /It has: queens/ }],
    [body('return 1 + solveNQueens(n)'), { kind: 'recursion', line: 2 }],
    [body('new Array(1e9).fill(0)'), { kind: 'memory', line: 2 }],
    [body('Array.from({ length: 1e9 })'), { kind: 'memory', line: 2 }],
    [body('new Float64Array(1e8).fill(1)'), { kind: 'memory', line: 2 }],
    [body('for (const a = []; ; ) a.push(Array(1000).fill(0))'), { kind: 'memory', line: 2 }],
    [body('for (let a = [], i = 0; ; ) a[i++] = Array(1000).fill(0)'), { kind: 'memory', line: 2 }],
    [body('for (const a = new Map(); ; ) a.set(a.size, Array(1000).fill(0))'), { kind: 'memory' }],
    [body('for (let s = "x"; ; ) s += s'), { kind: 'memory', line: 2 }],
  ])('is explained: case %#', async ([code, expected]) => {
    expectFailure(await javascript(code), expected);
  });
});

test.for([
  [
    'python',
    'def _solveNQueens(n): pass\ndef solve_n_queens(n): pass\ndef solveNQueens(n): return n',
  ],
  [
    'python',
    'class Solution:\n  def solve_n_queens(self, n): pass\nsolveNQueens = partial(max, 0)',
  ],
  [
    'javascript',
    'const _solveNQueens = () => 0, solve_n_queens = () => 0, solveNQueens = (n) => n',
  ],
  ['python', 'def _solve_n_queens(n): pass\ndef solve_n_queens(n): return n', 'solve_n_queens'],
  ['javascript', 'const _solveNQueens = () => 0, SolveNQueens = (n) => n', 'SolveNQueens'],
])('in %s, the closest name in %j is called', async ([language, code, name = 'solveNQueens']) => {
  const outcome = await run(jobOf(language, code));
  expect([outcome.loading, valuesOf(outcome)]).toEqual([{ name }, [4]]);
});

const DEFINED = {
  python: 'def solveNQueens(n): return n\n',
  javascript: "'use strict'; const fs = require('fs'), solveNQueens = (n) => n\n",
};

test.for([
  ['python', 'print(solveNQueens(int(input("n? "))))', 2],
  ['python', 'for line in sys.stdin: print(line)', 2],
  ['python', 'while True:\n  try: n = int(input())\n  except: print("Again")', 3],
  ['python', 'def main(): sys.stdin.buffer.read()\nmain()', 3],
  ['python', 'sys.exit(0)', 2],
  ['python', 'print(solveNQueens(int(sys.argv[1])))', 2],
  ['javascript', 'console.log(solveNQueens(Number(prompt())))', 2],
  ['javascript', 'const n = fs.readFileSync(0, "utf8")', 2],
  ['javascript', 'const { createInterface } = require("node:readline")\ncreateInterface({})', 3],
  ['javascript', 'process.stdin.on("data", solveNQueens)', 2],
])('in %s, the driver %j does not stop the judging', async ([language, driver, driverLine]) => {
  const outcome = await run(jobOf(language, DEFINED[language] + driver));
  expect([outcome.loading.driverLine, valuesOf(outcome)]).toEqual([driverLine, [4]]);
});

test.for([
  ['python', 'n = int(input())\nimport math\ndef solveNQueens(n): return math.isqrt(n * n)'],
  ['javascript', 'const n = prompt()\nfunction solveNQueens(n) { return n }'],
])('in %s, nor does input above the function', async ([language, code]) => {
  const outcome = await run(jobOf(language, code));
  expect([outcome.loading.driverLine, valuesOf(outcome)]).toEqual([1, [4]]);
});

test("Python's script does without WebAssembly's GC, which crashes iOS 18", async () => {
  const { script } = await pythonFiles();
  // The name of the function that such a module exports, in the hexadecimal that it is kept in.
  expect(script).not.toContain(Buffer.from('trampoline_call').toString('hex'));
});

describe.for([
  ['python', 'def solveNQueens(n):\n  while n > 1: print("row", n)\n  return n'],
  ['javascript', 'function solveNQueens(n) { while (n > 1) console.log("row", n); return n }'],
])('an endless loop in %s', ([language, code]) => {
  test('meets the time limit, with the calls before it and bounded output', async () => {
    const { results, failure } = await run(
      jobOf(language, code, { calls: [[1], [2]], timeLimitMs: 2000 }),
    );
    expect(results).toMatchObject([{ value: 1, printed: '' }]);
    expect(failure).toMatchObject({ kind: 'time', isPrintedCut: true });
    expect(failure.printed).toBe('row 2\n'.repeat(2000).slice(0, LIMITS.printedByCall));
  });

  test('is stopped', async () => {
    const stop = new AbortController();
    const onProgress = ({ phase }) => phase === 'running' && setTimeout(() => stop.abort('enough'));
    await expect(run(jobOf(language, code), { signal: stop.signal, onProgress })).rejects.toBe(
      'enough',
    );
  });
});

describe('a worker that says what it likes', () => {
  function outcomeOf(messages) {
    const port = { postMessage() {} };
    const thread = { port, failed: new Promise(() => {}) };
    const outcome = supervise(
      thread,
      jobOf('javascript', 'a\nb'),
      false,
      new AbortController().signal,
      () => {},
    );
    for (const data of messages) {
      if (!port.onmessage) break;
      port.onmessage({ data });
    }
    return outcome;
  }

  const nested = `${'{"kind":"list","type":"","id":0,"items":['.repeat(50)}${']}'.repeat(50)}`;
  test.for([
    [{ type: 'result', value: 1, ms: 1 }],
    ['{'],
    ['null'],
    ['{"type":"result","ms":1}'],
    ['{"type":"result","value":{"kind":"list","type":"","id":0,"items":{"length":1e9}},"ms":1}'],
    [`{"type":"result","value":${nested},"ms":1}`],
    ['{"type":"print","text":{"type":"img","props":{}}}'],
    ['{"type":"fault","fault":{"kind":"unavailable","message":""}}'],
  ])('is not believed: case %#', async (messages) => {
    expectFailure(await outcomeOf(messages), { kind: 'exception', message: /no longer be read/ });
  });

  test('is cut off when it never stops', async () => {
    function* flood() {
      for (;;) yield JSON.stringify({ type: 'print', text: 'x'.repeat(9000) });
    }
    const { failure } = await outcomeOf(flood());
    expect([failure.kind, failure.printed.length]).toEqual(['memory', LIMITS.printedByCall]);
  });

  test('has its report copied, within the program and without strange fields', () => {
    const fault = { kind: 'syntax', message: 'x', line: 99, html: '<b>' };
    expect(readReport(JSON.stringify({ type: 'fault', fault }), 2).fault).toEqual({
      kind: 'syntax',
      message: 'x',
      line: 2,
    });
  });
});
