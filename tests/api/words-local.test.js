// What the sentences of a local search claim, against the boards that they are said of.
import fc from 'fast-check';
import { load } from 'nqueens-wasm';
import { describeStep, narrate } from 'nqueens-wasm/words';
import { expect, test } from 'vitest';
import { checkProperty } from '../support/reference.js';
import { lineUnder } from '../support/rules.js';
import { LOCAL } from './algorithms.js';
import { tunedSearches } from './tuned-searches.js';

const queens = await load();

function told(board, options, most = 60) {
  const frames = [];
  for (const frame of narrate(queens, board, options)) if (frames.push(frame) === most) break;
  return frames;
}

const sentencesOf = (...search) => told(...search).map(({ sentence }) => sentence);

const pairsAmong = (board, all) =>
  all.flatMap((a) => all.filter((b) => lineUnder(board, a, b))).length / 2;

/** For some words, when they are true. `added` is what the step did to the attacking pairs. */
const CLAIMS = {
  'which is better': ({ added }) => added < 0,
  'the steepest way down': ({ added }) => added < 0,
  'which has the fewest attackers': ({ added }) => added < 0,
  'which is no worse': ({ added }) => added === 0,
  ', sideways.': ({ added }) => added === 0,
  'though it is worse': ({ added }) => added > 0,
  'is a local minimum': ({ pairs, fewest }) => fewest > pairs,
  'this is a plateau': ({ pairs, fewest }) => fewest === pairs,
  'are used up': ({ pairs, fewest }) => fewest === pairs,
  'No queen has another square': ({ fewest }) => fewest === Infinity,
  'the child is a copy': ({ added }) => added === 0,
  'It is a solution': ({ pairs }) => pairs === 0,
  'none attacks another': ({ pairs }) => pairs === 0,
};

test.each(LOCAL)('what is said of %s is true, with any options', (algorithm) => {
  checkProperty(
    fc.property(tunedSearches(algorithm), ({ board, options }) => {
      let before = 0;
      for (const { state, sentence } of told(board, options)) {
        const pairs = pairsAmong(board, state.queens);
        const fewest = Math.min(...(state.moves ?? []).map(({ conflicts }) => conflicts));
        const facts = { pairs, fewest, added: pairs - before };
        const wrong = Object.keys(CLAIMS).filter(
          (it) => sentence.includes(it) && !CLAIMS[it](facts),
        );
        expect(wrong, sentence).toEqual([]);
        expect(sentence).toMatch(/^[A-Z](?!.*(undefined|NaN|Infinity)).*[.?]$/);
        const fitness = sentence.match(/(?:fitness is|is now|the best has) (\d+)/)?.[1];
        if (fitness) expect(Number(fitness)).toBe((board.size * (board.size - 1)) / 2 - pairs);
        before = pairs;
      }
    }),
    60,
  );
});

test('hill climbing says why its last attempt is stuck, and then that it gave up', () => {
  const last = (digits, more) => {
    const start = { size: 8, queens: [...digits].map((rank, col) => ({ row: 8 - rank, col })) };
    return sentencesOf(8, {
      algorithm: 'hill-climbing',
      order: 'columns',
      attempts: 1,
      start,
      ...more,
    }).at(-1);
  };
  expect(last('16257483')).toMatch(
    /1 attacking pair\. No move leaves fewer: this is a local minimum\. The search gave up after 1 attempt\./,
  );
  // Any two queens on a board of size 2 attack each other.
  const onTwo = (sideways) => sentencesOf(2, { algorithm: 'hill-climbing', attempts: 1, sideways });
  expect(onTwo(0)).toEqual([expect.stringContaining('this is a plateau')]);
  expect(onTwo(1).at(-1)).toMatch(/^Move .*, sideways\. .*the sideways moves are used up/);
});

test('min-conflicts says why a queen of the start goes to a worse square', () => {
  const board = { size: 4, queens: [{ row: 0, col: 0 }], blocked: [{ row: 2, col: 3 }] };
  const moves = [0, 1, 2, 3, 4, 5].flatMap((seed) =>
    sentencesOf(board, { algorithm: 'min-conflicts', start: [0, 2, 0, 2], seed }, 3),
  );
  expect(moves).toContainEqual(expect.stringMatching(/^Move a2 to b2, .*away from a given queen/));
});

test('a chance that is not certain is never called 100%', () => {
  const said = sentencesOf(8, { algorithm: 'annealing', temperature: 1e6 }).join();
  expect(said).toContain('its chance is over 99%');
  expect(said).not.toContain('100%');
});

test("a selection gives the textbook's fitness, and counts the individuals from 1", () => {
  const trace = queens.steps(8, { algorithm: 'genetic' });
  const state = {
    ...trace.seek(2),
    population: [{ conflicts: 4 }, { conflicts: 5 }],
    chances: [2 / 3, 1 / 3],
  };
  const said = (parents) =>
    describeStep(queens, 8, { state, step: { type: 'select', parents } }, { algorithm: 'genetic' });
  expect(said([1, 0])).toContain(
    'no. 2 (fitness 23, chance 33%) and no. 1 (fitness 24, chance 67%).',
  );
  expect(said([0, 0])).toContain('no. 1 (fitness 24, chance 67%) twice.');
});

test('a generation is told from its first child to its last', () => {
  const options = { algorithm: 'genetic', order: 'columns', population: 2, mutation: 0 };
  const frames = told(8, options, 8);
  const mean = 28 - (frames[3].step.conflicts + frames[6].step.conflicts) / 2;
  const patterns = [
    /^Start with 2 random boards/,
    ...[1, 2].flatMap((child) => [
      /^Selection/,
      /^Crossover: (both parents are|the child takes its first (\d columns|column) from) no/,
      `Child ${child} of 2 joins the next generation with no mutation`,
    ]),
    `^Generation 1: .* the mean is ${mean.toFixed(1)}`,
  ];
  expect(frames.map(({ sentence }) => sentence)).toEqual(
    patterns.map((it) => expect.stringMatching(it)),
  );
});
