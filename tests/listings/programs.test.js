import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { load } from 'nqueens-wasm';
import { afterAll, describe, expect, test } from 'vitest';
import {
  METHOD_LISTINGS,
  programFor,
  WITH_BIT_MASKS,
  WITH_SETS,
} from '../../site/listings/index.ts';
import { outputOf } from '../support/processes.js';
import { naiveSolutions } from '../support/reference.js';
import { regionsFrom, solutionsUnder } from '../support/rules.js';

const queens = await load();
const { JAVAC, PYTHON, CXX = 'c++' } = process.env;
const folder = mkdtempSync(join(tmpdir(), 'nqueens-listings-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, code) {
  writeFileSync(join(folder, name), code);
  return join(folder, name);
}

// A local search may rightly give up, so it gets a few runs, with the same random choices each time.
const RUN_SEEDED = `import random, runpy, sys
del sys.argv[0]
for seed in range(20):
    random.seed(seed)
    try:
        runpy.run_path(sys.argv[0], run_name='__main__')
        break
    except SystemExit as stop:
        if stop.code != 'Gave up' or seed == 19: raise`;

/** Each takes the text that the Copy button gives, and returns the command that runs it. */
const COMMANDS = {
  Python: (code) => [PYTHON, '-c', RUN_SEEDED, saved('queens.py', code)],
  JavaScript: (code) => [process.execPath, saved('queens.js', code)],
  Java(code) {
    outputOf(JAVAC, [saved('Queens.java', code)]);
    return [join(dirname(JAVAC), 'java'), '-cp', folder, 'Queens'];
  },
  'C++'(code) {
    const program = join(folder, 'queens');
    outputOf(CXX, ['-Wall', '-Werror', saved('queens.cpp', code), '-o', program]);
    return [program];
  },
};

/** A function from a program's arguments to the numbers on each line that it prints. */
function runnerOf({ language, code }) {
  const [command, ...args] = COMMANDS[language](code);
  return (...size) =>
    outputOf(command, [...args, ...size.map(String)])
      .split('\n')
      .filter(Boolean)
      .map((line) => line.match(/\d+/g).map(Number));
}

function expectEverySolution(program) {
  const run = runnerOf(program);
  for (const size of [1, 3, 6]) {
    expect(run(size).sort()).toEqual(naiveSolutions({ size, queens: [], blocked: [] }));
  }
  expect(run()).toHaveLength(92);
}

function expectOneSolution(program) {
  const run = runnerOf(program);
  for (const size of [1, 5, 12]) {
    const [solution] = run(size);
    expect([solution.length, queens.isSolution(solution)]).toEqual([size, true]);
  }
  const hopeless = programFor(program, { size: 3 }, 'rows', { attempts: 2 });
  expect(runnerOf(hopeless)).toThrow('Gave up');
}

const OTHER_BOARDS = [
  { size: 7, rules: 'torus' },
  { size: 10, rules: 'superqueens' },
  { size: 6, rules: 'regions', regions: regionsFrom('AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FFFCCC') },
].map((board) => ({ board, solutions: solutionsUnder(board) }));

describe.each(METHOD_LISTINGS)('$name', ({ name, card, programs }) => {
  // Python takes half a minute over the 10! permutations. steps.test.js follows it at size 5.
  const boards = OTHER_BOARDS.filter(({ board }) => name !== 'permutations' || board.size < 10);

  describe.each(boards)('under the $board.rules rules', ({ board, solutions }) => {
    test.each(programs)('in $language solves the board on show', (listed) => {
      const program = programFor(
        listed,
        board,
        'rows',
        queens.steps(board, { algorithm: name }).tuning,
      );
      const printed = runnerOf(program)();
      if ('restart' in program.marks) expect(solutions).toContainEqual(printed[0]);
      else expect(printed.sort()).toEqual(solutions);
      const litLines = ({ code, marks }) =>
        Object.values(marks).map((line) => code.split('\n')[line]);
      expect(litLines(program)).toEqual(litLines(listed));
    });
  });

  test.each(programs)('in $language gives the right answers', (program) => {
    if ('restart' in program.marks) expectOneSolution(program);
    else expectEverySolution(program);
    expect(Object.keys(program.marks).sort()).toEqual(Object.keys(programs[0].marks).sort());
    expect(program.code).not.toMatch(/step:|Lesson:/);
  });

  test('has a whole card', () => {
    expect(Object.entries(card).filter(([, text]) => !text)).toEqual([]);
  });
});

test('the program with sets prints every solution', () => expectEverySolution(WITH_SETS));

test('the program with bit masks counts them', () => {
  const run = runnerOf(WITH_BIT_MASKS);
  expect([run(1), run(3), run(), run(10)].flat(2)).toEqual([1, 0, 92, 724]);
});
