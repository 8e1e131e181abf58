import { chessSquare, load } from 'nqueens-wasm';
import { expect, test } from 'vitest';
import { ATTRIBUTES } from '../../site/element/attributes.ts';
import { Showcase } from '../../site/element/showcase.ts';
import { asGame, asPicture, asSearch, snippetsFor } from '../../site/embed/snippets.ts';
import { Attributes } from '../../site/shell/params.ts';
import { fitInto } from '../../site/widgets/game/fit.ts';
import { REGIONS } from '../support/puzzles.js';

const engine = await load();

/** An element with no page, whose attributes are written as in an address. */
function element(query, params = new Attributes(query)) {
  const events = [];
  const showcase = new Showcase((type, detail) => events.push([type, detail]));
  function follow(changed) {
    showcase.follow(engine, params, new Set(changed));
    const playback = showcase.exhibit.value?.player?.playback;
    while (playback?.state.journey.value) playback.tick(16);
  }
  follow(['view']);
  return {
    showcase,
    set(changes) {
      for (const [name, value] of Object.entries(changes)) params.set(name, value);
      follow(Object.keys(changes));
    },
    /** The events since the last call. */
    fired: () => events.splice(0),
    widget: () => showcase.exhibit.value.draw({ width: 40, height: 30 }).props,
  };
}

test('the attributes are the parameters that the views read', () => {
  const read = new Set();
  class Spy extends Attributes {
    get = (name) => read.add(name) && super.get(name);
    has = (name) => read.add(name) && super.has(name);
  }
  for (const query of ['', 'predict=3', 'view=board', 'view=play&n=5', 'view=play&mode=puzzle']) {
    element(query, new Spy(query));
  }
  expect([...read].filter((name) => !ATTRIBUTES.includes(name))).toEqual([]);
  expect(read).toContain('algorithm');
});

test('a search reports its steps, its solutions and a change of board', () => {
  const { set, fired, widget } = element('n=4&step=3');
  expect(fired()).toEqual([]);
  const { player } = widget();
  set({ step: 61 });
  const events = Object.fromEntries(fired());
  expect(events).toEqual({ step: engine.steps(4).seek(61), solved: [1, 3, 0, 2] });
  set({ step: 61, theme: 'dark' });
  expect(fired()).toEqual([]);
  expect(widget().player).toBe(player);

  player.change({ board: engine.boardOf(5) });
  expect(Object.fromEntries(fired()).change).toEqual(engine.boardOf(5));
  set({ n: 6, step: 7 });
  expect(fired()).toEqual([['step', engine.steps(6).seek(7)]]);
});

test('a comparison reports steps until its longer search ends', () => {
  const { set, fired } = element('n=4&algorithm=forward-checking&compare=backtracking&step=1');
  set({ step: 60 });
  expect(Object.fromEntries(fired()).step.index).toBe(60);
});

test('handing back the step that was reported does not stop the playing', () => {
  const { showcase, set, widget } = element('n=8&step=1&play=60');
  const { playback } = widget().player;
  playback.tick(100);
  set({ step: showcase.step });
  expect([showcase.step > 1, playback.state.direction.value]).toEqual([true, 1]);
});

test('nor does it undo a choice of the viewer’s that gave a message', () => {
  const { showcase, set, widget } = element('n=40&algorithm=annealing&step=5');
  widget().player.change({ algorithm: 'backtracking' });
  expect(showcase.messages.value).toHaveLength(1);
  set({ step: showcase.step });
  expect(widget().player.settings.algorithm).toBe('backtracking');
});

test('an exercise reports its score, and outlasts a change of theme or a late echo of its step', () => {
  const { set, fired, widget, showcase } = element('n=5&predict=2&ask=place');
  const { player } = widget();
  const quiz = player.quiz.value;
  quiz.press({ row: 0, col: 0 });
  quiz.next();
  while (!quiz.question.value) player.playback.tick(100);
  quiz.pass();
  set({ theme: 'dark', step: 1 });
  expect(widget().player).toBe(player);
  const scores = fired().filter(([type]) => type === 'score');
  expect(scores).toEqual([
    ['score', expect.objectContaining({ right: 1, total: 2, attempt: 1, isAsSet: true })],
  ]);
  set({ step: 30 });
  expect(showcase.step).toBeGreaterThanOrEqual(30);
});

test('a game reports queens and its win, but not crosses', () => {
  const { fired, widget } = element('view=play&n=4&q=b4');
  const { table } = widget();
  table.press(chessSquare('a1', 4), 'cross');
  expect(fired()).toEqual([]);
  table.tap(chessSquare('d3', 4));
  expect(fired()).toEqual([['change', engine.boardOf(engine.parse('b4 d3', { size: 4 }))]]);
  table.coach.giveHint('where');
  for (const square of ['a2', 'c1']) table.tap(chessSquare(square, 4));
  expect(fired().slice(2)).toEqual([['solved', [1, 3, 0, 2]]]);
  expect(table.words.value.text).toBe('Solved in 0:00, with hints.');
});

test.each([
  ['', { size: 8, queens: [] }],
  ['n=7&rules=torus', { size: 7, rules: 'torus' }],
  ['n=10&rules=superqueens', { size: 10, rules: 'superqueens' }],
  [REGIONS.link.split('?')[1], { rules: 'regions' }],
  ['mode=puzzle&rules=regions&n=6', { size: 6, rules: 'regions' }],
  ['mode=daily', { size: expect.any(Number) }],
])('a game opens at "%s"', (query, board) => {
  const { showcase, widget } = element(`view=play&${query}`);
  expect(widget().table.board).toMatchObject(board);
  expect(widget().table.grade === 'several').toBe(!/regions|daily/.test(query));
  expect(showcase.messages.value).toEqual([]);
});

test.each([
  ['watch', 'view', 'wach', 'watch'],
  ['watch', 'n', '99', '6'],
  ['watch', 'algorithm', 'guessing', 'annealing'],
  ['watch', 'step', '-1', '5'],
  ['watch', 'step', '9999', '1963'],
  ['watch', 'theme', 'blue', 'dark'],
  ['play', 'n', '3', '4'],
  ['play', 'regions', 'AB.BA', 'AAAA.BBBB.CCCC.DDDD'],
  ['board', 'q', 'z9', 'a1'],
])('in %s, %s="%s" gets a message until it is "%s"', (view, name, bad, good) => {
  const { showcase, set } = element(`view=${view}`);
  set({ [name]: bad });
  expect(showcase.messages.value.join()).toMatch(new RegExp(`\\b${name}\\b`));
  expect(showcase.messages.value.join()).not.toContain('address');
  expect(showcase.exhibit.value).toBeDefined();
  set({ [name]: good });
  expect(showcase.messages.value).toEqual([]);
});

test('in any room from 320 px up, a game has a board of at least 13 rem that fits', () => {
  for (let width = 19; width < 90; width++) {
    for (let height = 19; height < 70; height++) {
      const { side } = fitInto({ width, height });
      expect(side >= 13 && side <= Math.min(width, height), `${width} by ${height}`).toBe(true);
    }
  }
});

test('snippets escape what they quote, and leave out what is empty', () => {
  const offer = asPicture(engine.parse('a1 b3', { size: 4 }), { attacks: '"><b>' });
  const { element, frame } = snippetsFor(offer, 'https://example.org/a&b/');
  expect(element.split('\n')).toEqual([
    '<script src="https://example.org/a&amp;b/element.js" defer></script>',
    expect.stringMatching(
      /^<n-queens view="board" n="4" q="[ab13.]{5}" attacks="&#34;&#62;&#60;b&#62;"><\/n-queens>$/,
    ),
  ]);
  expect(frame).toContain('a&amp;b/embed.html#/board?n=4&amp;q=');
  expect([3, 4, 20, 21].map((size) => asGame({ size }).length)).toEqual([0, 1, 1, 0]);
});

test('a link leads to the site, or for a picture to its own page, and needs an address', () => {
  const page = 'https://example.org/queens/index.html#/lab?n=5';
  const offers = [asSearch({ n: 6, step: 20 }), ...asGame({ size: 4 }), asPicture({ size: 4 })];
  expect(offers.map((offer) => snippetsFor(offer, page).link)).toEqual([
    'https://example.org/queens/index.html#/watch?n=6&step=20',
    'https://example.org/queens/index.html#/play?n=4',
    'https://example.org/queens/embed.html#/board?n=4',
  ]);
  expect(snippetsFor(offers[0], undefined).link).toBeUndefined();
});
