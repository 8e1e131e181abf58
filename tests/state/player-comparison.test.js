import { expect, test } from 'vitest';
import { verdictOn } from '../../site/widgets/player/verdict.ts';
import { engine, watch } from './watch.js';

function verdictAt(query) {
  const { player, playback, arrived } = watch(query);
  arrived();
  return verdictOn(playback.runs.value, player.settings);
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
  ['n=30&compare=min-conflicts&step=2000', /^Min-conflicts (won.*at least|is done)/],
  ['n=3&compare=min-conflicts&step=99999', /^Backtracking won.*Min-conflicts gave up/],
  ['n=3&algorithm=annealing&compare=min-conflicts&step=999999', 'Neither won: both gave up.'],
  ['n=6&compare=min-conflicts&until=all&step=9999', /^No winner: Min-conflicts looks for one/],
])('the verdict on %s is %s', (query, verdict) => {
  expect(verdictAt(query)).toEqual(
    verdict instanceof RegExp ? expect.stringMatching(verdict) : verdict,
  );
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
  playback.stride.value = stride;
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
  playback.stride.value = 'solution';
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
