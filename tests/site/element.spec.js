import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { EXAMPLES, elementsOf, SCRIPT, stepOf, test } from './element.js';
import { clickAll, expectSquares } from './play.js';
import { button, cell, expect, expectAccessible } from './site.js';
import { timeline } from './watch.js';

/** In the page: counts what the element could leave running, and notes what reaches the page. */
function spy() {
  const seen = { keys: [], events: [], modules: 0, ticks: 0, observers: new Set() };
  window.seen = seen;
  addEventListener('keydown', ({ key }) => seen.keys.push(key));
  for (const type of ['step', 'change', 'solved']) {
    addEventListener(type, ({ detail }) => seen.events.push([type, detail.index ?? detail]));
  }
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => ++seen.modules && compile(bytes);
  for (const name of ['requestAnimationFrame', 'setInterval']) {
    const start = window[name];
    window[name] = (run, ms) => start((time) => ++seen.ticks && run(time), ms);
  }
  for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
    const { observe, disconnect } = prototype;
    prototype.observe = function (target) {
      seen.observers.add(this);
      observe.call(this, target);
    };
    prototype.disconnect = function () {
      seen.observers.delete(this);
      disconnect.call(this);
    };
  }
}

const drain = (page, list) => page.evaluate((name) => seen[name].splice(0), list);

test('the three views work side by side, and leave the page alone', async ({ page, publish }) => {
  const requests = new Set();
  page.on('request', (request) => requests.add(request.url().replace(/.*\//, '')));
  await page.addInitScript(spy);
  await publish(`<h1>Notes</h1>${SCRIPT}<script src="element.js"></script>${EXAMPLES}`);
  const [search, game, picture] = elementsOf(page);
  await expect(timeline(search)).toHaveValue('20');
  await expect(search.getByRole('region', { name: 'Tree' })).toBeVisible();
  await expectSquares(picture, 'queen', 'a1 b5');
  await expectAccessible(page);

  await test.step('keys are the page’s until a click, and after Escape', async () => {
    await page.keyboard.press('ArrowRight');
    await search.click({ position: { x: 4, y: 100 } });
    for (const key of ['ArrowRight', 'PageDown', 'f', '?', 'Escape', 'PageDown', 'Escape', 'End']) {
      await page.keyboard.press(key);
    }
    expect(await drain(page, 'keys')).toEqual(['ArrowRight', 'End']);
    expect(await drain(page, 'events')).toEqual([21, 22, 23].map((step) => ['step', step]));
  });

  await test.step('attributes are followed, and a bad one is named until it is mended', async () => {
    await game.evaluate((element) => element.setAttribute('n', '4'));
    await expect(game.getByRole('alert')).toContainText('q should be a square of the 4 by 4 board');
    await game.evaluate((element) => element.setAttribute('q', 'b4'));
    await expect(game.getByRole('alert')).toBeEmpty();
    await clickAll(game, 'd3 a2');
    expect(await search.evaluate((element) => Object.assign(element, { step: 5 }).step)).toBe(5);
  });

  await test.step('a move in the page keeps the game and the search', async () => {
    await page.evaluate(() => {
      const main = document.querySelector('main');
      main.append(...[...main.querySelectorAll('n-queens')].reverse());
    });
    await cell(game, 'c1').click();
    await button(search, 'Step forward').click();
    expect((await drain(page, 'events')).slice(-3)).toEqual([
      [
        'change',
        expect.objectContaining({ size: 4, queens: expect.arrayContaining([{ row: 3, col: 2 }]) }),
      ],
      ['solved', [1, 3, 0, 2]],
      ['step', 6],
    ]);
  });

  await test.step('nothing goes on once they are removed', async () => {
    await button(search, 'Play').click();
    await page.evaluate(() => document.querySelector('main').remove());
    await page.waitForTimeout(200);
    const ticks = await page.evaluate(() => seen.ticks);
    await page.waitForTimeout(600);
    const left = await page.evaluate(() => ({
      ticks: seen.ticks,
      observers: seen.observers.size,
      modules: seen.modules,
      address: location.hash + location.search,
      stored: localStorage.length + sessionStorage.length,
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    }));
    expect(left).toEqual({ ticks, observers: 0, modules: 1, address: '', stored: 0, sheets: 0 });
    const session = await page.context().newCDPSession(page);
    const { result } = await session.send('Runtime.evaluate', { expression: 'document' });
    const { listeners } = await session.send('DOMDebugger.getEventListeners', result);
    expect(listeners).toEqual([]);
    expect([...requests]).toEqual(['', 'element.js']);
  });
});

/** In the page: the place and the look of all that is in an element. */
function appearance(element) {
  const origin = element.getBoundingClientRect();
  return Array.from(element.shadowRoot.querySelectorAll('.frame *'), (part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const { color, fontFamily, fontSize, fontStyle, direction, cursor } = getComputedStyle(part);
    const box = width > 0 ? [x - origin.x, y - origin.y, width, height].map(Math.round) : [];
    return [part.localName, ...box, color, fontFamily, fontSize, fontStyle, direction, cursor].join(
      ' ',
    );
  });
}

test('only its own properties and its size reach inside', async ({ page, publish }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const sized = 'n-queens { width: 760px; height: 500px; }';
  const loud = `${sized} html { font-size: 40px; direction: rtl; --ink: red; --gap: 9px; --side: 3 }
    * { color: red; font: italic 900 30px / 3 serif; letter-spacing: 4px; text-align: center;
        text-transform: uppercase; white-space: pre; cursor: wait; box-sizing: content-box }
    button, p, svg { display: none !important }`;
  const looks = [];
  for (const css of [sized, loud]) {
    await publish(`<link rel="stylesheet" href="page.css">${SCRIPT}${EXAMPLES}`, {
      'page.css': css,
    });
    await expect(timeline(page)).toHaveValue('20');
    await page.waitForTimeout(500);
    looks.push(await Promise.all(elementsOf(page).map((element) => element.evaluate(appearance))));
    // The window's size must not matter either.
    await page.setViewportSize({ width: 800, height: 400 });
  }
  expect(looks[1]).toEqual(looks[0]);

  const [, , picture] = elementsOf(page);
  const squares = picture.locator('.picture');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(squares).toHaveCSS('background-color', 'rgb(196, 184, 159)');
  await picture.evaluate((element) => element.setAttribute('theme', 'light'));
  await expect(squares).toHaveCSS('background-color', 'rgb(244, 234, 214)');
  await page.evaluate(() => document.body.style.setProperty('--n-queens-square-light', 'white'));
  await expect(squares).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

test('a step can be set before the element is defined', async ({ page, publish }) => {
  await publish('<n-queens n="4"></n-queens>');
  const element = page.locator('n-queens');
  await element.evaluate((early) => Object.assign(early, { step: 9 }));
  await page.addScriptTag({ url: 'element.js' });
  await expect(timeline(page)).toHaveValue('9');
  await button(page, 'Step back').click();
  expect(await stepOf(element)).toBe(8);
});

const APPS = {
  React: `
    import { createElement as h, StrictMode, useState } from 'react';
    import { createRoot } from 'react-dom/client';
    function App() {
      const [n, setSize] = useState(6);
      const [step, setStep] = useState(20);
      return [
        h('button', { key: 1, onClick: () => (setSize(4), setStep(7)) }, 'Smaller'),
        h('output', { key: 2 }, step),
        h('n-queens', { key: 3, view: 'watch', n, step, onstep: (event) => setStep(event.detail.index) }),
      ];
    }
    createRoot(document.querySelector('main')).render(h(StrictMode, null, h(App)));`,
  Vue: `
    import { createApp, h, ref } from 'vue';
    const [n, step] = [ref(6), ref(20)];
    createApp(() => [
      h('button', { onClick: () => ([n.value, step.value] = [4, 7]) }, 'Smaller'),
      h('output', step.value),
      h('n-queens', { view: 'watch', n: n.value, step: step.value, onStep: (event) => (step.value = event.detail.index) }),
    ]).mount('main');`,
};

for (const [name, source] of Object.entries(APPS)) {
  test(`in ${name}, the step is bound both ways`, async ({ page, publish }) => {
    const resolveDir = fileURLToPath(new URL('.', import.meta.url));
    const { outputFiles, warnings } = buildSync({
      stdin: { contents: `import 'nqueens-wasm/element'; ${source}`, resolveDir },
      bundle: true,
      write: false,
    });
    expect(warnings).toEqual([]);
    await publish('<script src="app.js" defer></script>', { 'app.js': outputFiles[0].text });
    const output = page.locator('main > output');
    await expect(timeline(page)).toHaveValue('20');
    await button(page, 'Step forward').click();
    await expect(output).toHaveText('21');
    await button(page, 'Smaller').click();
    await expect(page.getByRole('gridcell')).toHaveCount(16);
    await expect(timeline(page)).toHaveValue('7');
    await page.getByRole('slider', { name: 'Speed' }).fill('7');
    await button(page, 'Play').click();
    await expect(output).toHaveText('61');
  });
}
