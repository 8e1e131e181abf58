import { chessSquare } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { finish } from '../../site/ui/task.ts';
import { invite } from '../../site/watch/opening.ts';
import { resized, withRules } from '../../site/widgets/board/boards.ts';
import { Tree } from '../../site/widgets/player/panels/tree.ts';
import { measureWork } from '../../site/widgets/player/work.ts';
import { recursiveSteps } from '../support/recursive-steps.js';
import { engine, watch } from './watch.js';

const stopsAt = (size, types) =>
  [...recursiveSteps(size)].flatMap(({ type }, index) => (types.includes(type) ? index + 1 : []));

test('playing keeps its speed, and a pause holds the search still', () => {
  const { playback, step } = watch('n=8');
  playback.play(1);
  for (let frame = 0; frame < 8; frame++) playback.tick(125);
  expect(step()).toBe(9);
  playback.pause();
  playback.tick(250);
  expect(step()).toBe(9);
});

test('the timeline of a new search has a length before the first frame', () => {
  const { player, playback } = watch('n=5');
  player.change({ board: withRules(player.settings.board, 'torus') });
  expect(playback.run.frontier.value.index).toBeGreaterThan(12);
});

test('it plays backwards to the start, and stops there', () => {
  const { playback, step } = watch('n=4&step=61');
  playback.state.speed.value = 150;
  playback.play(-1);
  playback.tick(100);
  expect(step()).toBe(45);
  for (let frame = 0; frame < 5; frame++) playback.tick(100);
  expect([step(), playback.isMoving.value]).toEqual([0, false]);
});

test.each([
  ['check', ['conflict', 'place']],
  ['placement', ['place']],
  ['backtrack', ['remove']],
  ['solution', ['solution']],
])('a step by %s goes to the next stop, and back to the one before', (stride, types) => {
  const stops = stopsAt(6, types);
  const next = stops.findIndex((stop) => stop > 700);
  const { playback, step } = watch('n=6&until=all&step=700');
  expect(step()).toBe(700);
  playback.state.stride.value = stride;
  playback.step(1);
  expect(step()).toBe(stops[next]);
  playback.step(-1);
  expect(step()).toBe(stops[next - 1]);
});

test.each([4, 8])('each solution of size %i is marked where it is', (size) => {
  const { arrived } = watch(`n=${size}&until=all&step=99999`);
  expect(arrived().marks.value).toEqual(stopsAt(size, ['solution']));
});

test('step 100,000,000 of size 13 can be reached and stepped back from', () => {
  const { playback, step } = watch('n=13&until=all&step=100000000');
  expect(playback.state.journey.value).toBeDefined();
  expect(step()).toBe(100_000_000);
  playback.step(-1);
  expect(step()).toBe(99_999_999);
});

test('a search with no end in sight hands the thread back, and can be cancelled', () => {
  const { playback } = watch('n=32&algorithm=arc-consistency&until=all');
  playback.goTo(Infinity);
  playback.tick(16);
  playback.pause();
  expect([playback.index > 0, playback.isAtEnd.value, playback.isMoving.value]).toEqual([
    true,
    false,
    false,
  ]);
});

test('a square goes from empty to a queen, to blocked and back, under the same rules', () => {
  const { player, query } = watch('n=8&rules=torus');
  for (const name of ['b4', 'd5', 'a1', 'a1', 'h1', 'h1', 'h1']) player.cycle(chessSquare(name, 8));
  expect(query()).toBe('n=8&q=b4.d5&b=a1&rules=torus');
});

test.each([
  ['n=8&q=b4.h1&b=d5', 6, 'n=6&q=b4&b=d5', ['At 6 by 6, the board loses the given queen on h1.']],
  [
    'n=8&q=a8.h1&b=c7',
    6,
    'n=6',
    ['At 6 by 6, the board loses the given queens on a8 and h1 and the block on c7.'],
  ],
  ['n=8&b=a8.b8.c8.d8.e8', 7, 'n=7', ['At 7 by 7, the board loses 5 blocks.']],
  ['n=8&q=a8.h1', 9, 'n=9&q=a8.h1', []],
])('%s at size %i keeps what fits, and names the rest', (start, size, kept, said) => {
  const { player, query, messages } = watch(start);
  player.change({ board: resized(player.settings.board, size) });
  expect([query(), messages()]).toEqual([kept, said]);
});

test('what other rules or another method take away is named too', () => {
  const ruled = watch('n=4&regions=AABB.ACCB.DCCB.DDDB');
  ruled.player.change({ board: withRules(ruled.player.settings.board, 'torus') });
  expect(ruled.messages()).toEqual(['Under these rules, the board loses its regions.']);
  const shrunk = watch('n=40&q=a40&algorithm=annealing');
  shrunk.player.change({ algorithm: 'backtracking' });
  expect(shrunk.messages()[1]).toBe('At 32 by 32, the board loses the given queen on a40.');
});

test.each([1, 2, 92])('solution %i is seen being found, and the search pauses on it', (number) => {
  const stops = stopsAt(8, ['solution']);
  const { playback, step } = watch(`n=8&until=all&find=${number}&play=15`);
  expect(step()).toBe(Math.max(stops[number - 1] - 120, (stops[number - 2] ?? 0) + 1));
  playback.tick(250);
  playback.pause();
  playback.play(1);
  while (playback.isMoving.value) playback.tick(250);
  expect(step()).toBe(stops[number - 1]);
  playback.play(1);
  playback.tick(250);
  expect(step()).toBeGreaterThan(stops[number - 1]);
});

test('Watch opens on what its first words say', () => {
  const { player, arrived } = watch('');
  invite(player, false);
  const { state, step } = arrived().frame.value;
  expect([state.queens.length, step.type]).toEqual([7, 'deadEnd']);
});

test.each([
  ['This method takes', () => ({ algorithm: 'backtracking' })],
  ['This method takes', () => ({ rival: 'backtracking' })],
  ['These rules take', (board) => ({ board: withRules(board, 'torus') })],
])('a board shrinks to fit, saying "%s"', (limited, changeTo) => {
  const { player, messages } = watch('n=64&algorithm=annealing');
  player.change(changeTo(player.settings.board));
  expect(player.settings.board.size).toBe(32);
  expect(messages()).toEqual([`${limited} boards up to 32 by 32, so the board is now that size.`]);
});

test('the host hears of a new search while the old one is still on show', () => {
  const heard = [];
  const beforeChange = ({ order }) => heard.push([order, view.query()]);
  const view = watch('n=8&step=5', { beforeChange });
  view.player.change({ order: 'columns' });
  expect([heard, view.query()]).toEqual([[['columns', 'n=8&step=5']], 'n=8&order=columns']);
});

test('the tree of a deep search is small, and accounts for every placement', () => {
  const run = watch('n=12&until=all&step=15000000').arrived();
  const { state } = run.frame.value;
  const nodesOf = (node) => [node, ...node.children.flatMap(nodesOf)];
  const [, ...nodes] = nodesOf(finish(new Tree(run).at(state, new Set())));
  const placements = nodes.map(({ kind, placements }) => (kind === 'fold' ? placements : 1));
  expect(placements.reduce((sum, amount) => sum + amount)).toBe(state.counts.place);
  expect(nodes.length).toBeLessThan(100);
});

test('the table of work runs every method under the rules on show', () => {
  const { settings } = watch('n=7&rules=torus&until=all').player;
  const complete = finish(measureWork(engine, settings)).filter(({ method }) => !method.isLocal);
  expect(complete.map(({ state }) => state.counts.solution)).toEqual(new Array(6).fill(28));
});
