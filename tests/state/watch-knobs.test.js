import { signal } from '@preact/signals';
import { chessName, chessSquare } from 'nqueens-wasm';
import { describe, expect, test } from 'vitest';
import { queryOf } from '../../site/shell/address.ts';
import { embedParams } from '../../site/shell/player-params.ts';
import { typedKnob } from '../../site/widgets/player/knobs.ts';
import { programShown } from '../../site/widgets/player/panels/program.ts';
import { engine, watch } from './watch.js';

/** Russell and Norvig's board 43254323. */
const BOOK = 'a4.b3.c2.d5.e4.f3.g2.h3';
const CLIMB = `n=8&algorithm=hill-climbing&order=columns&start=${BOOK}`;

describe('an address', () => {
  test.each([
    ['n=8&algorithm=hill-climbing&attempts=3&sideways=100', { attempts: 3, sideways: 100 }],
    ['n=8&algorithm=annealing&temperature=1e-7&cooling=0.95', { temperature: 1e-7, cooling: 0.95 }],
    ['n=8&algorithm=genetic&population=12&mutation=0', { population: 12, mutation: 0 }],
  ])('%s runs the search that the module does, and is written back', (query, tuning) => {
    const view = watch(`${query}&step=9`);
    const algorithm = new URLSearchParams(query).get('algorithm');
    expect(view.arrived().frame.value.state).toEqual(
      engine.steps(8, { algorithm, ...tuning }).seek(9),
    );
    expect([view.query(), view.messages()]).toEqual([`${query}&step=9`, []]);
  });

  test.each([
    ['sideways=3', "sideways is for 'hill-climbing', and not for 'backtracking'"],
    ['algorithm=genetic&population=1', 'population must be a whole number from 2 to 1,000'],
    ['algorithm=genetic&mutation=often', 'mutation should be a number'],
    ['algorithm=annealing&cooling=1', 'cooling must be a number above 0 and below 1'],
    [`algorithm=genetic&start=${BOOK}`, "and not for 'genetic'"],
    ['algorithm=annealing&start=a1.b2', 'start needs one queen in each row'],
    [`algorithm=annealing&order=rows&start=${BOOK}`, "It suits the order 'columns'"],
    ['algorithm=annealing&versus=genetic&versus-cooling=0.5', 'versus-cooling is for'],
  ])('with %s is told why, and the rest holds', (query, reason) => {
    const view = watch(`${query}&step=3`);
    expect(view.messages()).toEqual([expect.stringContaining(reason)]);
    expect([view.step(), view.player.settings.tuning, view.player.settings.start]).toEqual([
      3,
      {},
      undefined,
    ]);
  });

  test('gives each side of a comparison the knobs that it takes', () => {
    const query = 'n=8&algorithm=genetic&compare=hill-climbing&attempts=2&sideways=5&population=9';
    const view = watch(query);
    expect(view.playback.state.runs.value.map(({ trace }) => trace.tuning)).toEqual([
      { attempts: 2, population: 9, mutation: 0.8 },
      { attempts: 2, sideways: 5 },
    ]);
    view.player.change({ rival: undefined });
    expect(view.query()).toBe('n=8&algorithm=genetic&attempts=2&population=9');
  });

  test('keeps the second setting of an experiment', () => {
    const query =
      'n=8&algorithm=annealing&versus=annealing&versus-cooling=0.99&runs=restarts&panels=trials';
    const view = watch(query);
    expect(view.player.versus).toEqual({ algorithm: 'annealing', tuning: { cooling: 0.99 } });
    expect(view.query()).toBe(query);
  });
});

test('the numbers of a method come back with it, unless they were reset', () => {
  const { player, query } = watch('algorithm=annealing&temperature=2&cooling=0.99');
  player.change({ tuning: { temperature: 2 } });
  player.change({ algorithm: 'backtracking' });
  expect(query()).toBe('n=8');
  player.change({ algorithm: 'annealing' });
  expect(query()).toBe('n=8&algorithm=annealing&temperature=2');
});

test('an embedded search is shown as it was to whoever embedded it', () => {
  const tastes = {
    speed: 0.5,
    stride: 'placement',
    naming: 'index',
    language: 'C++',
    letters: 'on',
  };
  const host = Object.fromEntries(Object.entries(tastes).map(([name, it]) => [name, signal(it)]));
  const { player } = watch('regions=AABB.ACBB.CCDB.CDDD&panels=code', host);
  const embedded = watch(String(queryOf(embedParams(player))));
  const shown = Object.keys(tastes).map((name) => [name, embedded.player.state[name].value]);
  expect([Object.fromEntries(shown), embedded.messages()]).toEqual([tastes, []]);
});

describe('a start', () => {
  test.each(['backtracking', 'genetic', 'hill-climbing'])(
    'is offered for a clashing board in %s, and shows the figure of the textbook',
    (algorithm) => {
      const view = watch(`q=${BOOK}&algorithm=${algorithm}`);
      expect(view.sentence()).toContain('Use them as a start');
      view.player.useAsStart();
      expect([view.query(), view.messages()]).toEqual([CLIMB, []]);
      expect(
        view
          .scene()
          .queens.map((queen) => chessName(queen, 8))
          .join('.'),
      ).toBe(BOOK);
      view.playback.step(1);
      const { conflicts, bestMoves } = view.arrived().frame.value.state;
      expect([conflicts, bestMoves.map((move) => move.conflicts)]).toEqual([17, Array(8).fill(12)]);
    },
  );

  test.each(['n=4&q=a1.b2', 'n=4&q=a1.a2.b1.b2', 'n=4&q=a1.b1.c1.d1&b=a1'])(
    'is not offered for %s',
    (query) => {
      expect(watch(query).sentence()).toContain('There is no solution on this board.');
    },
  );

  test('is pointed to while a clashing board is being set up', () => {
    expect(watch('algorithm=hill-climbing&q=a4.b3').sentence()).toContain('put one in each row');
  });

  test('takes the order that it suits, unless the address has one', () => {
    expect(watch(`algorithm=hill-climbing&start=${BOOK}`).query()).toBe(CLIMB);
  });

  test('is edited by moving the queen of a line', () => {
    const view = watch(CLIMB);
    view.player.cycle(chessSquare('c8', 8));
    expect(view.query()).toBe(CLIMB.replace('c2', 'c8'));
  });

  test.each([
    { order: 'rows' },
    { algorithm: 'genetic' },
    { board: { size: 9, queens: [], blocked: [] } },
  ])('is not dropped in silence by the change %j', (change) => {
    const view = watch(CLIMB);
    view.player.change(change);
    expect([view.player.settings.start, view.messages()]).toEqual([
      undefined,
      [expect.stringContaining('The start that was set')],
    ]);
  });

  test('is in the listing, with the knobs', () => {
    const { code } = programShown(watch(`${CLIMB}&sideways=7`).playback.run.search, 'Python');
    expect(code).toContain('START = [3, 2, 1, 4, 3, 2, 1, 2]\nATTEMPTS = 100\nSIDEWAYS = 7\n');
  });
});

describe('a genetic search', () => {
  test.each([
    ['child', ({ children }) => children.length],
    ['generation', ({ generation }) => generation + 1],
  ])('moves by a %s, both ways', (by, countOf) => {
    const view = watch(`algorithm=genetic&by=${by}`);
    const counts = [1, 1, 1, -1].map((direction) => {
      view.playback.step(direction);
      return countOf(view.arrived().frame.value.state);
    });
    expect(counts).toEqual([1, 2, 3, 2]);
  });

  test('leaves its stride behind for a method that has no children', () => {
    const view = watch('algorithm=genetic&by=child');
    view.player.change({ algorithm: 'backtracking' });
    view.playback.step(1);
    expect(view.query()).toBe('n=8&step=1');
  });

  test('opens its picture, whatever panels were open, unless that is then closed', () => {
    const { player, query } = watch('panels=code');
    player.change({ algorithm: 'genetic' });
    expect(query()).toContain('panels=population.code');
    player.toggle('population');
    player.change({ seed: 1 });
    expect(player.shows('population')).toBe(false);
  });
});

test.each([
  ['cooling', ' 0,95 ', 0.95],
  ['cooling', '.5', 0.5],
  ['cooling', '0,950', 0.95],
  ['mutation', '7 %', 0.07],
  ['temperature', '1e-3', 0.001],
  ['temperature', '1,000', undefined],
  ['temperature', '1.2.3', undefined],
  ['population', '1,000', 1000],
  ['population', '2.5', undefined],
])('%s typed as “%s” is %s', (knob, text, value) => {
  expect(typedKnob(knob, text)).toBe(value);
});
