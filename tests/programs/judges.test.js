import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { LADDER } from '../../site/code/exercises/index.ts';
import { judgeAll, judgeSize } from '../../site/code/judge/judge.ts';
import { run } from '../support/plain-run.js';
import { fixture } from '../support/reference.js';
import { run as runInSandbox } from '../support/sandbox.js';
import { changed, PROGRAMS, THROWING, worked } from './judged-programs.js';

const engine = await load();
const LANGUAGES = ['python', 'javascript'];

const benchFor = (name, runner = run) => ({
  engine,
  run: runner,
  exercise: LADDER.find((exercise) => exercise.name === name),
});
const summary = ({ outcome, size, causes = [] }) => [outcome, size, causes];

/** The sandbox, with a clock that says what each call of the race took. The textbook's take 100 ms. */
function timedAs(...times) {
  const { race } = benchFor('fast').exercise;
  return async (job, options) => {
    const { size, code } = race[job.language];
    if (job.calls[0][0] !== size) return run(job, options);
    const value = Number(engine.published(size).total);
    const ms = job.code === code ? 100 : times.shift();
    return { results: job.calls.map(() => ({ value, ms, printed: '' })) };
  };
}

describe.each(LADDER)('$name', (exercise) => {
  const bench = benchFor(exercise.name, exercise.race ? timedAs(50, 50) : run);

  test.each(LANGUAGES)('the worked solution in %s is accepted', async (language) => {
    const verdict = await judgeAll(bench, worked(exercise.name, language));
    expect(verdict).toMatchObject({ outcome: 'Accepted' });
  });

  test.each(LANGUAGES)('the starting code in %s is wrong, for no named cause', async (language) => {
    const verdict = await judgeAll(bench, { language, code: exercise.starter[language] });
    expect(summary(verdict)).toEqual(['Wrong answer', exercise.sizes.least, []]);
  });
});

const GIVEN_CAUSES = {
  'one diagonal unchecked': [2, ['falling']],
  'every row is the same list': [4, ['shared-rows']],
  'stops at the first solution': [4, ['first-only']],
  'prints and returns nothing': [1, ['printed']],
  'keeps the board, not a copy': [1, ['shared-answers', 'characters']],
  'never ends': [1, ['endless']],
};

test.each(fixture('submissions.json'))('$name: $verdict', async (program) => {
  const impatient = (job, options) => runInSandbox({ ...job, timeLimitMs: 300 }, options);
  const runner = { 'Time limit': impatient, Error: runInSandbox }[program.verdict];
  const bench = benchFor('all', runner);
  const verdict = await judgeAll(bench, { language: program.language, code: program.code });
  const [size, causes] = GIVEN_CAUSES[program.name] ?? [undefined, []];
  expect(summary(verdict)).toEqual([program.verdict, size, causes]);
  if (program.verdict === 'Error') {
    expect(`${verdict.message.split(':')[0]} ${verdict.where}`).toBe(program.cause);
  }
});

test.each(PROGRAMS)('%s: %s', async (exercise, _, program, ...expected) => {
  const verdict = await judgeAll(benchFor(exercise), program);
  expect(summary(verdict)).toEqual(expected);
  expect(verdict.text?.length ?? 0).toBeLessThan(300);
});

test.each(THROWING)('%s, in the sandbox: %s', async (exercise, _, program, ...expected) => {
  const verdict = await judgeAll(benchFor(exercise, runInSandbox), program);
  expect(summary(verdict)).toEqual(expected);
  expect(verdict.line).toBeGreaterThan(1);
});

test.each([
  ['javascript', 'def solveNQueens(n):\n    return []', ['python']],
  ['python', 'var solveNQueens = function (n) {\n  return [];\n};', ['javascript']],
  ['javascript', 'function solveNQueens(n: number): string[][] {}', ['typescript']],
  [
    'python',
    'class Solution {\n  public List<List<String>> solveNQueens(int n) {}}',
    ['java-or-c'],
  ],
  ['javascript', 'class Solution {\npublic:\n  int solveNQueens(int n) {}};', ['java-or-c']],
  ['python', 'def solveNQueens(n):\n    let found = []', []],
  ['javascript', 'function solveNQueens(n) {\n  const a = { n: number };\n  if (', []],
])('a syntax error in %s, in %j, is put down to %j', async (language, code, causes) => {
  const verdict = await judgeAll(benchFor('all', runInSandbox), { language, code });
  expect(summary(verdict)).toEqual(['Error', undefined, causes]);
});

test('a wrong board is drawn with its clash, and a missing one is a solution', async () => {
  const bench = benchFor('all');
  const program = worked('all', 'javascript');
  const clashing = await judgeAll(bench, changed(program, 'falling.has(row - col) || ', ''));
  expect(clashing.text).toMatch(
    /^On board 1, the queens at \(0, 0\) and \(1, 1\) share a diagonal/,
  );
  expect(clashing.figure.scene.rays).toEqual([
    { from: { row: 0, col: 0 }, to: { row: 1, col: 1 }, line: 'diagonal' },
  ]);
  const short = await judgeAll(bench, changed(program, 'return solutions', '$&.slice(0, 1)'));
  expect(short.figure.scene.queens.map(({ col }) => col)).toEqual([2, 0, 3, 1]);
});

test('Run judges one size, with what was printed, and still finds the cause', async () => {
  const bench = benchFor('all');
  const program = changed(worked('all', 'javascript'), 'place(0);', 'console.log("n is", n); $&');
  const verdict = await judgeSize(bench, program, 6);
  expect([verdict.outcome, verdict.call.printed]).toEqual(['Accepted', 'n is 6\n']);
  const short = changed(program, 'return solutions', '$&.slice(0, 1)');
  expect(summary(await judgeSize(bench, short, 8))).toEqual(['Wrong answer', 8, ['first-only']]);
});

test('each size of Complete has boards with and without a completion, and none that clash', () => {
  const { exercise } = benchFor('complete');
  for (let size = 6; size <= exercise.sizes.judged; size++) {
    const boards = exercise.cases(engine, size).map(({ board }) => board);
    const grades = boards.map((board) => engine.grade(board) === 'none');
    expect(new Set(grades)).toEqual(new Set([true, false]));
    expect(boards.flatMap((board) => [...engine.conflicts(board)])).toEqual([]);
  }
});

describe('the race', () => {
  const program = worked('count', 'javascript');

  test.each([
    ['level with the textbook', [110], 'Accepted'],
    ['held up once by a busy machine', [300, 120], 'Accepted'],
    ['twice as slow both times', [200, 200], 'Time limit'],
    ['far slower', [900], 'Time limit'],
  ])('%s', async (_, times, outcome) => {
    const verdict = await judgeAll(benchFor('fast', timedAs(...times)), program);
    expect(verdict).toMatchObject({ outcome, timing: { ms: times.at(-1), textbookMs: 100 } });
  });

  test('a table that waits, or that is given for Count, is remarked on', async () => {
    const code = 'const totalNQueens = (n) => [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724][n];';
    for (const bench of [benchFor('fast', timedAs(50)), benchFor('count')]) {
      expect((await judgeAll(bench, { ...program, code })).text).toContain('in a table');
    }
    expect((await judgeAll(benchFor('count'), program)).text).not.toContain('table');
  });
});
