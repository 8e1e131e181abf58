import { load } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { LADDER } from '../../site/code/exercises/index.ts';
import { judgeAll, judgeSize } from '../../site/code/judge/judge.ts';
import { fixture } from '../support/reference.js';
import { record, run } from '../support/sandbox.js';
import { changed, PROGRAMS, THROWING, worked } from './judged-programs.js';

const engine = await load();
const LANGUAGES = ['python', 'javascript'];

const benchFor = (name, runner = run) => ({
  engine,
  run: runner,
  record,
  exercise: LADDER.find((exercise) => exercise.name === name),
});

/** All that the learner reads, after the outcome. */
const wordsOf = ({ message, text, review, cause, notes = [] }) =>
  [message, text, review?.observation?.text, cause?.text, ...notes].filter(Boolean).join(' ');
const summary = (verdict) => [verdict.outcome, verdict.size, wordsOf(verdict)];
const saying = (pattern) => expect.stringMatching(pattern);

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
    expect(verdict).toMatchObject({ outcome: 'Wrong answer', size: exercise.sizes.least });
    expect(verdict.cause).toBeUndefined();
  });
});

/** The size that fails, and the words. */
const SAID = {
  'one diagonal unchecked': [2, /line 13 places a queen on \(1, 1\).*down to the right/],
  'every row is the same list': [4, /`board` is the same list, since line 3/],
  'stops at the first solution': [4, /stops at the first solution.*`return` on line 16/],
  'prints and returns nothing': [1, /printed is not judged/],
  'keeps the board, not a copy': [1, /Line 12 adds a solution to `result`, and line 17 then/],
  'never ends': [1, /all on lines 3 to 4/],
  'a missing colon': [undefined, /^SyntaxError: expected ':'$/],
  'a driver that reads input': [undefined, /Line 12 asks for input/],
  'an append inside the loop over rows': [
    4,
    /is right for n = 4.*Line 17 adds that board .* again/,
  ],
  'one line reused for every row': [4, /is right for n = 4.*Line 19 adds that board/],
  'rows written from the index': [4, /is right for n = 4.*Line 14 adds that board/],
  'the result of sort': [1, /is right for n = 1 and 4.*returns `None` on line 34\.$/],
  'two slips at once': [1, /`fine` ends without a `return`, after line 4\.$/],
  'only the row before is checked': [5, /line 5 places a queen on \(3, 4\)/],
  'Python 2': [1, /That is Python 2/],
};

test.each([...fixture('submissions.json'), ...fixture('programs.json')])(
  '$name: $verdict',
  async ({ name, exercise = 'all', language, code, verdict: outcome, notSaid }) => {
    const impatient = (job, options) => run({ ...job, timeLimitMs: 1000 }, options);
    const bench = benchFor(exercise, outcome === 'Time limit' ? impatient : run);
    const verdict = await judgeAll(bench, { language, code });
    const [size, said = /^It is right for every size from 1 to 9\.$/] = SAID[name] ?? [];
    expect(summary(verdict)).toEqual([outcome, size, saying(said)]);
    if (notSaid) expect(wordsOf(verdict)).not.toMatch(new RegExp(notSaid));
  },
);

test.each([...PROGRAMS, ...THROWING])(
  '%s: %s',
  async (exercise, _, program, outcome, size, said) => {
    const verdict = await judgeAll(benchFor(exercise), program);
    expect(summary(verdict)).toEqual([outcome, size, saying(said)]);
    expect(wordsOf(verdict).length).toBeLessThan(600);
  },
);

test.each([
  ['javascript', 'def solveNQueens(n):\n    return []', 'Python'],
  ['python', 'var solveNQueens = function (n) {\n  return [];\n};', 'JavaScript'],
  ['javascript', 'function solveNQueens(n: number): string[][] {}', 'TypeScript'],
  ['python', 'class Solution {\n  public List<List<String>> solveNQueens(int n) {}}', 'Java'],
  ['javascript', 'class Solution {\npublic:\n  int solveNQueens(int n) {}};', 'Java'],
  ['python', 'def solveNQueens(n):\n    let found = []', undefined],
  ['javascript', 'function solveNQueens(n) {\n  const a = { n: number };\n  if (', undefined],
])('a syntax error in %s, in %j, is put down to %s', async (language, code, other) => {
  const { outcome, cause } = await judgeAll(benchFor('all'), { language, code });
  expect([outcome, cause?.text.match(/is written as in (\w+)/)[1]]).toEqual(['Error', other]);
});

test.for([
  ['python', 'def queens(n):\n    pass\nqueens(int(input()))', true],
  ['javascript', 'function queens(n) {}\nqueens(prompt());', true],
  ['python', 'def solve_n_queens(n):\n    pass\n1 / 0', false],
])('a script in %s that fails to load is told of a name that it lacks', async (row) => {
  const [language, code, isTold] = row;
  const verdict = await judgeAll(benchFor('all'), { language, code });
  expect([verdict.outcome, wordsOf(verdict).includes('`solveNQueens`')]).toEqual(['Error', isTold]);
});

test('a program that uses random numbers is told only of the run that was recorded', async () => {
  const program = changed(
    worked('all', 'javascript'),
    'return solutions',
    'return [[String(Math.random())], ...solutions]',
  );
  const { call, review } = await judgeAll(benchFor('all'), program);
  expect(call.value).toEqual(review.take.recording.results[0].value);
});

test('a call that is right when it is recorded is not shown going wrong', async () => {
  const program = worked('all', 'javascript');
  const unlucky = (job, options) => run({ ...job, code: 'const solveNQueens = () => []' }, options);
  const verdict = await judgeAll(benchFor('all', unlucky), program);
  expect(summary(verdict)).toEqual([
    'Wrong answer',
    1,
    saying(/second run of this call was right/),
  ]);
  expect(verdict.review).toBeUndefined();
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

test('Run judges one size, with what was printed, and shows a fault at a size that can be followed', async () => {
  const bench = benchFor('all');
  const program = changed(worked('all', 'javascript'), 'place(0);', 'console.log("n is", n); $&');
  const verdict = await judgeSize(bench, program, 6);
  expect([verdict.outcome, verdict.call.printed]).toEqual(['Accepted', 'n is 6\n']);
  const short = changed(program, 'return solutions', '$&.slice(0, 1)');
  const large = await judgeSize(bench, short, 8);
  const said = /91 are missing\. It is also wrong for n = 4.* is right for n = 4/;
  expect(summary(large)).toEqual(['Wrong answer', 8, saying(said)]);
  expect(large.review.test.board.size).toBe(4);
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
      expect(wordsOf(await judgeAll(bench, { ...program, code }))).toContain('in a table');
    }
    expect(wordsOf(await judgeAll(benchFor('count'), program))).not.toContain('table');
  });
});
