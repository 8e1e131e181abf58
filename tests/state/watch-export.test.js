import { Resvg } from '@resvg/resvg-js';
import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { finish } from '../../site/ui/task.ts';
import { readRange, usualRange, writeFile } from '../../site/watch/export/files.ts';
import { engine, watch } from './watch.js';

const REGIONS = 'n=6&regions=AAABBB.ABBBCC.ADDEEC.FFDDEC.FEEEEC.FCCCCC';
const ALGORITHMS = engine.algorithms.map(({ name }) => name);

function fileOf(kind, query, first = 1, last = Infinity, naming = 'chess') {
  const { search } = watch(query).playback.run;
  return finish(writeFile(kind, { search, first, last, naming }));
}

const exported = (...request) => fileOf(...request).text();

/** Throws unless it is well-formed XML. */
function elementsOf(svg) {
  const [elements, open] = [[], []];
  const parser = new SaxesParser({ xmlns: false });
  parser.on('opentag', ({ name, attributes }) => {
    open.push({ name, ...attributes, text: '' });
    elements.push(open.at(-1));
  });
  parser.on('text', (text) => {
    for (const element of open) element.text += text;
  });
  parser.on('closetag', () => open.pop());
  parser.write(svg).close();
  return elements;
}

const textsOf = (svg) => elementsOf(svg).flatMap(({ name, text }) => (name === 'text' ? text : []));

describe.each(ALGORITHMS)('%s', (algorithm) => {
  test('is written in the sentences that Watch says, as text and under the boards', async () => {
    const query = `n=7&q=b1&b=c7&order=columns&algorithm=${algorithm}&seed=2`;
    const view = watch(`${query}&step=1`);
    const said = [];
    while (said.length < 12 && view.step() === said.length + 1 && !view.playback.isAtEnd.value) {
      view.playback.step(1);
      said.push(`${view.step()}. ${view.sentence()}`);
    }
    const range = [2, said.length + 1];
    expect(said.length).toBeGreaterThan(2);
    expect(await exported('text', query, ...range)).toBe(`${said.join('\n')}\n`);
    const captions = (svg) => textsOf(svg).filter((text) => /^\d+\./.test(text));
    expect(captions(await exported('sheet', query, ...range))).toEqual(said);
    expect(captions(await exported('bareSheet', query, ...range))).toEqual(
      said.map((it) => it.split(' ')[0]),
    );
  });

  test('makes a sheet that stands alone, in greys, under every rule set', async () => {
    for (const board of ['n=5&rules=torus', 'n=10&rules=superqueens', REGIONS]) {
      const svg = await exported('sheet', `${board}&algorithm=${algorithm}`, 1, 30, 'index');
      const elements = elementsOf(svg);
      const ids = elements.flatMap(({ id }) => (id ? `#${id}` : []));
      expect(new Set(ids).size).toBe(ids.length);
      expect(elements.filter(({ href }) => href && !ids.includes(href))).toEqual([]);
      expect(svg).not.toMatch(/NaN|undefined|Infinity/);
      const colours = elements.flatMap(({ fill = 'none', stroke = 'none' }) => [fill, stroke]);
      expect(colours.filter((colour) => !/^(none|#(\w\w?)\2\2)$/.test(colour))).toEqual([]);
    }
  });
});

test('a sheet draws the queens where they stand, and a region goes by its letter', async () => {
  const svg = await exported('sheet', 'n=8', 1963);
  const queens = elementsOf(svg).filter(({ href }) => href === '#nqueens-mark-queen');
  // The first is the key's.
  expect(queens.slice(1).map(({ x }) => x / 100)).toEqual([0, 4, 7, 5, 2, 6, 1, 3]);
  expect(await exported('text', `${REGIONS}&b=a6`, 1, 9)).toContain('as both are in region A.');
});

test.each([
  ['sheet', 'n=4', 1, Infinity],
  ['sheet', 'n=32&algorithm=hill-climbing', 1, 2],
  ['tree', 'n=8&algorithm=backjumping', 1, Infinity],
])('the %s of %s leaves the margins of every A4 page clear', async (...request) => {
  const svg = await exported(...request);
  const millimetres = Number.parseFloat(elementsOf(svg)[0].width);
  const { pixels, width, height } = new Resvg(svg, {
    fitTo: { mode: 'width', value: millimetres },
  }).render();
  const page = width === 210 ? 297 : 210;
  const inked = [];
  for (let at = 0; at < width * (height - 1); at++) {
    if (pixels[4 * at] < 200) inked.push([at % width, Math.floor(at / width) % page]);
  }
  expect(inked.length).toBeGreaterThan(500);
  expect(inked.filter(([x, y]) => Math.min(x, y, width - x, page - y) < 10)).toEqual([]);
});

describe('a tree', () => {
  /** The squares from the root to each node of a DOT file, with the node's look. */
  function pathsOf(dot) {
    const paths = { n0: '' };
    const nodes = new Map(
      [...dot.matchAll(/(n\d+) \[label="(\w+)"(.*)\]/g)].map(([, id, ...rest]) => [id, rest]),
    );
    return [...dot.matchAll(/(n\d+) -> (n\d+);/g)].map(([, parent, id]) => {
      const [name, look] = nodes.get(id);
      paths[id] = `${paths[parent]} ${name}`.trim();
      return paths[id] + (look.includes('box') ? '!' : look.includes('filled') ? '?' : '');
    });
  }

  test('of size 4 is the one in every textbook, as DOT and as SVG', async () => {
    const paths = ['a4', 'a4 c3?', 'a4 d3', 'a4 d3 b2?', 'b4', 'b4 d3', 'b4 d3 a2', 'b4 d3 a2 c1!'];
    expect(pathsOf(await exported('dot', 'n=4'))).toEqual(paths);
    const names = textsOf(await exported('tree', 'n=4')).filter((text) => /^\w\d$/.test(text));
    expect(names).toEqual(paths.map((path) => /(\w\d)\W?$/.exec(path)[1]));
  });

  test('of a range hangs from the queens that stood when it began', async () => {
    expect(pathsOf(await exported('dot', 'n=4', 19, 26))).toEqual(['a4', 'a4 d3', 'a4 d3 b2']);
  });

  test('has a node for each placement, and an arrow for each jump', async () => {
    const dot = await exported('dot', 'n=8&algorithm=backjumping&until=all');
    const steps = [...engine.steps(8, { algorithm: 'backjumping', until: 'all' })];
    const jumps = steps.filter(
      ({ type, row, conflictSet }) => type === 'deadEnd' && conflictSet.at(-1)?.row < row - 1,
    );
    expect(pathsOf(dot)).toHaveLength(1947);
    expect(pathsOf(dot).filter((path) => path.endsWith('!'))).toHaveLength(92);
    expect(dot.match(/style=dashed/g)).toHaveLength(jumps.length);
  });
});

test.each([
  ['sheet', 'n=8', /at most 120 steps/, 120],
  ['sheet', 'n=20', /at most 10 steps/, 10],
  ['sheet', 'n=33&algorithm=annealing', /up to size 32/, 32],
  ['tree', 'n=32&until=all', /at most 36 leaves/, 36],
  ['tree', 'n=8&until=all', /at most 60 leaves/, 60],
  ['dot', 'n=32&until=all', /at most 5,000 nodes/, 5000],
  ['dot', 'n=8&algorithm=annealing', /local search.*no tree/, undefined],
])('the %s of %s is refused', (kind, query, message, limit) => {
  const refusal = { message: expect.stringMatching(message), ...(limit && { limit }) };
  expect(() => fileOf(kind, query)).toThrow(expect.objectContaining(refusal));
});

test('the step that a refusal names is the last that fits', () => {
  let last;
  try {
    fileOf('tree', 'n=8&until=all');
  } catch ({ message }) {
    last = Number(/step ([\d,]+)/.exec(message)[1].replace(',', ''));
  }
  expect(fileOf('tree', 'n=8&until=all', 1, last).name).toBe(
    `backtracking-8-steps-1-${last}-tree.svg`,
  );
  expect(() => fileOf('tree', 'n=8&until=all', 1, last + 1)).toThrow('leaves');
});

test('the range starts from the step on show, and what is typed is checked', () => {
  const view = watch('n=8&step=9999');
  const run = view.arrived();
  expect(usualRange('sheet', run)).toEqual({ first: 1952, last: 1963 });
  view.playback.goTo(40);
  expect(
    ['sheet', 'tree', 'text'].map((kind) => Object.values(usualRange(kind, view.arrived()))),
  ).toEqual([
    [40, 51],
    [1, 40],
    [1, 1963],
  ]);
  expect(readRange('1,000', '999999999', run)).toEqual({ first: 1000, last: 1963 });
  expect(readRange('0', '5', run)).toMatch(/whole number/);
  expect(readRange('9', '5', run)).toMatch(/before the first/);
  expect(readRange('1', '100001', watch('n=30').arrived())).toMatch(/at most 100,000/);
  expect(() => fileOf('text', 'n=8', 1964)).toThrow('ends at step 1,963, before step 1,964');
});
