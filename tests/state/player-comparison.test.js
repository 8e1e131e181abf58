import { expect, test } from 'vitest';
import { verdictOn } from '../../site/widgets/player/verdict.ts';
import { solutionsUnder } from '../support/rules.js';
import { engine, watch } from './watch.js';

function verdictAt(query) {
  const { player, playback, arrived } = watch(query);
  arrived();
  return verdictOn(playback.state.runs.value, player.settings);
}

test.each([
  ['n=8&compare=forward-checking&step=50', undefined],
  [
    'n=8&compare=forward-checking&until=all&step=99999',
    'Forward checking won, with 14,316 pair checks against 46,752: 3.2 times less work.',
  ],
  ['n=8&algorithm=forward-checking&compare=backtracking&step=9999', /^Forward checking won/],
  ['n=8&compare=arc-consistency&step=9999', /^Backtracking won.*It took more steps, though/],
  ['n=6&compare=backtracking&step=9999', /^A tie/],
  ['n=30&compare=min-conflicts&step=2000', /^Min-conflicts won.*at least/],
  ['n=3&compare=min-conflicts&step=99999', /^No winner: .* no solution.*Min-conflicts gave up/],
  [
    'n=8&q=a1.b2&compare=forward-checking',
    'No winner: this board has no solution. The queens on b2 and a1 attack each other along a diagonal.',
  ],
  ['n=8&q=a1&b=a1&compare=arc-consistency', /^No winner: .* a1 is on a blocked square/],
  [
    'n=3&compare=forward-checking&step=999',
    'No winner: this board has no solution. Backtracking was done after 17 pair checks, and Forward checking was done after 20 pair checks.',
  ],
  ['n=3&algorithm=annealing&compare=min-conflicts&step=999999', 'Neither won: both gave up.'],
  ['n=6&compare=min-conflicts&until=all&step=9999', /^No winner: Min-conflicts looks for one/],
])('the verdict on %s is %s', (query, verdict) => {
  expect(verdictAt(query)).toEqual(
    verdict instanceof RegExp ? expect.stringMatching(verdict) : verdict,
  );
});

test.each(['n=4', 'n=6&until=all', 'n=4&q=a1', 'n=4&q=a1.c2', 'n=5&q=a1.e5', 'n=4&rules=torus'])(
  'on %s, a winner has found a solution, in fewer checks than any rival that did',
  (query) => {
    const names = engine.algorithms.map(({ name }) => name);
    for (const pair of names.flatMap((one) => names.map((other) => [one, other]))) {
      const { player, playback, arrived } = watch(
        `${query}&algorithm=${pair[0]}&compare=${pair[1]}&step=9999999`,
      );
      arrived();
      const { board, until } = player.settings;
      const verdict = verdictOn(playback.state.runs.value, player.settings);
      const costs = playback.state.runs.value.map(({ frame }) => {
        const { counts, checks } = frame.value.state;
        return counts.solution > 0 ? checks : Infinity;
      });
      const [one, other] = player.methods;
      const isRace = costs[0] !== costs[1] && (until === 'first' || one.isLocal === other.isLocal);
      const winner = isRace ? (costs[0] < costs[1] ? one : other).card.title : undefined;
      expect(verdict.match(/^(?!Neither)([^:]+) won/)?.[1], verdict).toBe(winner);
      if (solutionsUnder(board).length > 0) expect(verdict).not.toContain('no solution');
    }
  },
);

function verdictBetween(...ends) {
  const runs = ends.map(([outcome, checks], side) => {
    const state = { outcome, checks, index: 1, counts: { solution: Number(outcome === 'solved') } };
    const search = { method: { card: { title: 'AB'[side] }, isLocal: side === 1 } };
    return { search, frame: { value: { state } }, frontier: { value: state } };
  });
  return (until) => verdictOn(runs, { until });
}

test.each([
  [['solved', 50], ['running', 50], 'first', /^No winner yet: A was done .* B is not done\.$/],
  [['running', 50], ['solved', 50], 'first', /^No winner yet/],
  [['running', 9], ['gave-up', 50], 'first', /^No winner yet: .* B gave up/],
  [['solved', 100], ['running', 199], 'first', /against 199 so far: at least 49% less work\.$/],
  [['solved', 99], ['gave-up', 50], 'first', /^A won: .* B gave up after 50/],
  [['solved', 99], ['gave-up', 50], 'all', /^No winner: B looks for one/],
])('%j against %j, looking for %s, claims no more than is so', (one, other, until, verdict) => {
  expect(verdictBetween(one, other)(until)).toMatch(verdict);
});

test('a message about a search holds only for that search', () => {
  const told = [];
  const { player, arrived } = watch('n=4', {
    notify: (text, { holds }) => told.push([text, holds]),
  });
  player.goToStep(5000);
  arrived();
  const [[text, holds]] = told;
  expect([text, holds()]).toEqual([expect.stringContaining('This search ends at step'), true]);
  player.change({ until: 'all' });
  expect(holds()).toBe(false);
});

test.each([
  ['solution', ['solution'], 'forward-checking'],
  ['solution', ['solution'], 'min-conflicts'],
  ['backtrack', ['remove', 'restart'], 'most-constrained'],
])('moving by %s (%s) stops wherever backtracking or %s does', (stride, types, rival) => {
  const stopsOf = (algorithm) => {
    const until = algorithm === 'min-conflicts' ? 'first' : 'all';
    const steps = [...engine.steps(6, { algorithm, until })];
    return steps.flatMap(({ type }, index) => (types.includes(type) ? index + 1 : []));
  };
  const stops = [...new Set(['backtracking', rival].flatMap(stopsOf))].sort((a, b) => a - b);
  const { playback, step } = watch(`n=6&until=all&compare=${rival}`);
  playback.state.stride.value = stride;
  const move = (direction) => {
    playback.step(direction);
    return step();
  };
  expect(stops.map(() => move(1))).toEqual(stops);
  move(1);
  expect(playback.isAtEnd.value).toBe(true);
  expect(stops.map(() => move(-1)).reverse()).toEqual(stops);
  expect(move(-1)).toBe(0);
});

test('a solution that is out of reach on one side does not hide the other’s', () => {
  const { playback, arrived } = watch('n=32&algorithm=permutations&compare=min-conflicts');
  playback.state.stride.value = 'solution';
  playback.step(1);
  arrived();
  expect(playback.index).toBe(
    engine.steps(32, { algorithm: 'min-conflicts' }).seek(Infinity).index,
  );
});

test('the panels of either method are offered', () => {
  const { player } = watch('n=8&compare=annealing');
  expect(['tree', 'conflicts', 'free'].map((name) => player.offers(name))).toEqual([
    true,
    true,
    false,
  ]);
});
