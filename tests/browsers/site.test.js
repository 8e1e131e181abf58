import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { afterAll, test as base, beforeAll, describe, expect } from 'vitest';
import { ONLY_NOTHING_WORKED, tryingEveryWayOut } from '../support/confinement.js';
import { host } from '../support/host.js';
import { boardSvg, draw, GROUNDS } from '../support/pictures.js';
import { root } from '../support/processes.js';
import { EASY, REGIONS } from '../support/puzzles.js';
import { regionsFrom } from '../support/rules.js';
import { BROWSERS, launch } from './drivers.js';
import { KEYS, PATIENCE, Page } from './page.js';

const OUTPUT = join(root, 'build/browsers');
const SITE = join(OUTPUT, 'site');
const LAPTOP = { width: 1366, height: 768 };

/** In the page: notes errors, breaches of the CSP, and how many workers have spoken. */
function spy() {
  const seen = { problems: [], speakers: 0 };
  window.seen = seen;
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
    addEventListener(type, (event) => {
      seen.problems.push(String(event.message ?? event.reason ?? event.violatedDirective));
    });
  }
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', () => seen.speakers++, { once: true });
    }
  };
}

// The spy goes into the site's first script, where the CSP allows it and the service worker keeps it.
beforeAll(() => {
  rmSync(OUTPUT, { recursive: true, force: true });
  mkdirSync(OUTPUT, { recursive: true });
  cpSync(join(root, 'site/dist'), SITE, { recursive: true });
  cpSync(join(root, 'dist'), join(SITE, 'package'), { recursive: true });
  const edit = (path, change) =>
    writeFileSync(join(SITE, path), change(readFileSync(join(SITE, path), 'utf8')));
  const [, entry] = readFileSync(join(SITE, 'index.html'), 'utf8').match(
    /<script[^>]* src="(.*?)"/,
  );
  edit(entry, (code) => `(${spy})();${code}`);
  edit('nqueens.html', (html) => html.replace('<script', `<script>(${spy})()</script><script`));
});

const soon = (read) => expect.poll(read, PATIENCE);
const status = (page) => page.role('status').text;
const queens = (page) => page.role('gridcell', /, (given )?queen/).count;
const speakers = (page) => page.evaluate(() => window.seen.speakers);

describe.each(Object.keys(BROWSERS))('%s', (browser) => {
  let driver;
  beforeAll(async () => {
    driver = await launch(browser);
  });
  afterAll(() => driver?.stop());

  // Each test has a port, and so a storage, of its own.
  const test = base.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads the fixtures needed from here.
    async site({}, use) {
      const site = await host(SITE);
      await use(site);
      site.close();
    },
    async page({ site, task }, use) {
      const page = new Page(driver, site.address);
      await driver.resize(LAPTOP);
      await use(page);
      // Only on request, as WebKit's driver hangs on a picture of a page that has long been still.
      if (process.env.SCREENSHOTS) {
        const name = `${browser} ${task.name}`.replace(/\W+/g, '-');
        writeFileSync(join(OUTPUT, `${name}.png`), await driver.screenshot(), 'base64');
      }
      expect(await page.evaluate(() => window.seen.problems)).toEqual([]);
    },
  });

  test('Play: a game by mouse and keys outlasts a reload, and is won', async ({ page }) => {
    await page.open(EASY.link);
    await page.cell('c4').click();
    await page.cell('d3').click();
    await soon(status(page)).toContain('share a diagonal');
    await page.cell('d3').dragTo(page.cell('d1'));
    await soon(status(page)).toContain('from d3 to d1');
    await page.open(EASY.link);
    await soon(queens(page)).toBe(4);
    for (const square of ['e7', 'f5', 'h6']) await page.cell(square).click();
    await page.type(KEYS.ArrowLeft + KEYS.ArrowDown.repeat(3) + KEYS.Enter);
    await soon(status(page)).toContain('Solved');
  });

  test('Play: Regions is made, swiped, tapped and explained', async ({ page }) => {
    await page.open('#/play?mode=puzzle&rules=regions&n=9');
    await page.button('Skip').click();
    await soon(page.role('gridcell').count).toBe(81);
    await page.cell('a1').dragTo(page.cell('d1'));
    await soon(status(page)).toContain('Crossed out 4 squares');
    await page.cell('a1').click();
    await soon(status(page)).toContain('Queen on a1');
    await page.button('Restart').click();
    for (const name of ['Hint', 'Show why']) await page.button(name).click();
    // The puzzle is drawn at random, and its motif may have a region of one square.
    await soon(status(page)).toMatch(/no free square|The only free square/);
  });

  test('Play: the front door leads to the daily, and a game of Regions is won', async ({
    page,
  }) => {
    await page.open('');
    await page.role('link', /Today's Regions/).click();
    await soon(page.role('gridcell', /region/).count).toBe(16);
    await page.button('Skip').click();
    await page.button('Calendar').click();
    await soon(page.role('button', /not solved|still to come/).count).toBeGreaterThan(27);
    await page.open(REGIONS.link);
    await page.button('Hint').click();
    await soon(status(page)).toMatch(/region|row|column/);
    // The first tap crosses a square out, and the second puts a queen there.
    for (const square of REGIONS.rest.split(' ')) {
      await page.cell(square).click();
      await page.cell(square).click();
    }
    await soon(status(page)).toContain('Solved');
  });

  test('Watch: a search steps, plays and ends', async ({ page }) => {
    await page.open('#/watch?n=4');
    for (let step = 0; step < 4; step++) await page.button('Step forward').click();
    await soon(status(page)).toContain('a4 attacks a3');
    await page.type(KEYS.ArrowLeft);
    await soon(status(page)).toContain('Try a3');
    await page.open('#/watch?n=8&step=1955');
    await page.button('Play').click();
    await soon(status(page)).toContain('Solved');
    expect(await queens(page)()).toBe(8);
  });

  // WebKit throws at a page that changes its address a hundred times in ten seconds.
  test('Watch: the address catches up after a burst of changes', async ({ page }) => {
    await page.open('#/watch?n=8');
    await page.button('Step forward').click();
    await page.evaluate(() => {
      try {
        for (let change = 0; change < 200; change++) history.replaceState(null, '', location.hash);
      } catch {
        // The allowance is now used up, as by a key that was held down.
      }
    });
    await page.button('Step forward').click();
    await soon(() => page.evaluate(() => location.hash)).toContain('step=2');
  });

  test('Code: a program is typed, refused, and then accepted in both languages', async ({
    page,
  }) => {
    const verdict = page.role('status', 'Verdict').text;
    await page.open('#/code?exercise=count&language=javascript');
    await page.role('textbox', 'Your code').click();
    await page.type('oops');
    await page.button('Run').click();
    await soon(verdict).toMatch(/^Error on line 5.*oops/);
    await page.open('#/code?exercise=count&language=javascript');
    await soon(page.role('textbox', 'Your code').text).toMatch(/oops$/);

    for (let hint = 0; hint < 4; hint++) await page.button(/^Show (hint|a worked)/).click();
    for (const language of ['javascript', 'python']) {
      await page.open(`#/code?exercise=count&language=${language}`);
      await page.button('Open in the editor').click();
      await page.button('Submit').click();
      // Python takes half a minute to start in WebKit on a busy machine.
      await expect.poll(verdict, { ...PATIENCE, timeout: 90_000 }).toMatch(/^Accepted/);
    }
  });

  test('Code: a program reaches nothing, from a host or the disk, and errs on its own line', async ({
    page,
    site,
  }) => {
    async function run(code) {
      await soon(page.role('textbox', 'Your code').count).toBe(1);
      // The middle of a long program may be scrolled out of reach of a click.
      await page.role('textbox', 'Your code').evaluate(`([editor]) => {
        editor.focus();
        getSelection().selectAllChildren(editor);
        document.execCommand('insertText', false, ${JSON.stringify(code)});
      }`);
      await page.button('Run').click();
    }
    const result = page.role('region', 'Result').text;
    for (const path of ['', pathToFileURL(join(SITE, 'nqueens.html')).href]) {
      await page.open(`${path}#/code?exercise=all&language=javascript`);
      await run(tryingEveryWayOut(site.address));
      await soon(result).toContain(ONLY_NOTHING_WORKED);
      await run('function solveNQueens() {\n\nnull.row; }');
      await soon(result).toContain('Error on line 3');
    }
    expect(site.requests.filter((path) => path.includes('reached'))).toEqual([]);
  });

  test('Solutions: the 92 are filtered, and Back undoes that', async ({ page }) => {
    await page.open('#/solutions');
    await soon(page.role('heading').text).toMatch(/^92 solutions/);
    await page.button('A queen in a corner').click();
    await soon(page.role('heading').text).toContain('16 of the 92');
    await driver.back();
    await soon(page.role('heading').text).toMatch(/^92 solutions/);
    await page.select('summary').click();
    await page.role('textbox', /^Find a position/).click();
    await page.type(`15863724${KEYS.Enter}`);
    await soon(page.role('heading').text).toContain('Solution 1 of 92');
  });

  test('Lab: a board is painted, solved and counted', async ({ page }) => {
    await page.open('#/lab?n=8');
    for (const square of ['b4', 'd5']) await page.cell(square).click();
    await page.button('Solve').click();
    await soon(queens(page)).toBe(8);
    await page.button('Count').click();
    await soon(page.role('main').text).toContain('2 solutions');
  });

  test('Lab: a dropped screenshot is read', async ({ page }) => {
    const regions = new URLSearchParams(REGIONS.link).get('regions');
    const board = boardSvg(regionsFrom(regions.replaceAll('.', ' ')), { x: 40, y: 40, side: 320 });
    const bytes = PNG.sync.write(draw(400, 400, GROUNDS.dark, board));
    await page.open('#/lab');
    await soon(page.role('grid').count).toBe(1);
    await page.evaluate(`() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array([${[...bytes]}])], 'board', { type: 'image/png' }));
      document.querySelector('main').dispatchEvent(new DragEvent('drop', { bubbles: true, dataTransfer }));
    }`);
    await soon(status(page)).toContain('exactly one solution');
    expect(await page.evaluate(() => location.hash)).toContain(regions);
  });

  test('Lab: a million queens are placed and drawn', async ({ page }) => {
    await page.open('#/lab?tab=huge&n=1000000');
    await soon(status(page)).toContain('verified: 1,000,000 queens');
    await page.button('Go to a queen').click();
    await soon(page.role('main').text).toMatch(/Rows .* \d queens?\./);
  });

  test('the menu marks the open view by more than colour', async ({ page }) => {
    await page.open('#/lab');
    const lineUnder = ([link]) => getComputedStyle(link).textDecorationLine;
    await soon(() => page.role('link', 'Lab').evaluate(lineUnder)).toBe('underline');
  });

  test('Learn: its figures are computed', async ({ page }) => {
    await page.open('#/learn');
    await soon(page.role('region', 'The puzzle').text).toContain('There are 92 ways');
    await soon(page.role('row', /^12 /).text).toContain('14,200 computed here');
  });

  test('the element takes clicks and keys until Escape, also in a sandboxed frame', async ({
    page,
  }) => {
    writeFileSync(
      join(SITE, 'notes.html'),
      `<!doctype html><script src="notes.js"></script><script type="module" src="element.js"></script>
       <n-queens view="watch" n="6" step="20"></n-queens><n-queens view="play" n="4" q="b4.d3.a2"></n-queens>
       <iframe sandbox="allow-scripts" src="embed.html#/play?n=4" width="320" height="320"></iframe>`,
    );
    writeFileSync(
      join(SITE, 'notes.js'),
      `(${spy})(); var heard = [];
       addEventListener('keydown', ({ key }) => heard.push(key));
       addEventListener('step', ({ detail }) => heard.push(detail.index));
       addEventListener('solved', ({ detail }) => heard.push(detail));`,
    );
    await page.open('notes.html');
    await page.inside('[view=watch]').button('Step forward').click();
    await page.type(KEYS.ArrowRight + KEYS.Escape + KEYS.ArrowLeft);
    await page.inside('[view=play]').cell('c1').click();
    await page.select('iframe').click();
    await page.type(KEYS.ArrowRight + KEYS.Escape);
    // Only the frame's own script can hand the focus back.
    await soon(() => page.evaluate(() => document.activeElement.localName)).toBe('body');
    await page.type(KEYS.ArrowDown);
    expect(await page.evaluate(() => heard)).toEqual([
      21,
      22,
      'ArrowLeft',
      [1, 3, 0, 2],
      'ArrowDown',
    ]);
  });

  async function countOnWorkers(page, path) {
    await page.open(`${path}#/lab?tab=count&size=17`);
    await page.button('Count').click();
    await soon(page.role('main').text).toContain('95,815,104 solutions');
    expect(await speakers(page)).toBeGreaterThan(0);
  }

  async function goOffline(page, site) {
    await page.open('');
    await soon(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe(
      'activated',
    );
    site.close();
  }

  test('Lab: a count runs on workers, with the host gone', async ({ page, site }) => {
    await goOffline(page, site);
    await countOnWorkers(page, '');
  });

  test('the files for embedding are there with the host gone', async ({ page, site }) => {
    await goOffline(page, site);
    for (const file of ['embed.html', 'embed.js', 'embed.css', 'element.js']) {
      const text = await page.evaluate(`async () => (await fetch('${file}')).text()`);
      expect(text === readFileSync(join(SITE, file), 'utf8'), file).toBe(true);
    }
  });

  test('the one file is fetched for download', async ({ page }) => {
    await page.open('');
    // A download would open a window of the browser's, so this stops short of it.
    await page.evaluate(() => {
      URL.createObjectURL = (blob) => {
        window.seen.bytes = blob.size;
      };
      HTMLAnchorElement.prototype.click = () => {};
    });
    await page.role('link', 'Download the site as one file').click();
    await soon(() => page.evaluate(() => window.seen.bytes)).toBe(
      readFileSync(join(SITE, 'nqueens.html')).length,
    );
  });

  test('the one file counts on workers, from the disk', ({ page }) =>
    countOnWorkers(page, pathToFileURL(join(SITE, 'nqueens.html')).href));

  test('the module counts on workers, aborts and resumes', async ({ page }) => {
    await page.open('#/watch');
    const counted = await page.evaluate(`async () => {
      const queens = await (await import(new URL('package/index.js', location.href))).load();
      const abort = new AbortController();
      let resume;
      const onProgress = ({ fraction, checkpoint }) => {
        resume = checkpoint;
        if (fraction > 0.3) abort.abort('enough');
      };
      const reason = await queens.count(17, { workers: 2, onProgress, signal: abort.signal }).catch(String);
      return [reason, await queens.count(17, { workers: 3, resume }), await queens.count(15, { workers: 0 })].join();
    }`);
    expect(counted).toBe('enough,95815104,2279184');
    expect(await speakers(page)).toBeGreaterThanOrEqual(2);
  });

  test.for(['play', 'play?n=14', 'watch', 'code', 'solutions', 'lab', 'learn'])(
    '%s fits a phone, with square boards',
    async (view, { page }) => {
      await driver.resize({ width: 390, height: 844 });
      await page.open(`#/${view}`);
      await soon(page.role('grid').count).toBeGreaterThan(0);
      const boxes = await page
        .role('grid')
        .evaluate((all) => all.map((grid) => grid.getBoundingClientRect()));
      for (const { width, height } of boxes) {
        expect(width).toBeGreaterThan(100);
        expect(Math.abs(width - height)).toBeLessThan(2);
      }
      const { clientWidth, scrollWidth } = await page.evaluate(() => {
        const { clientWidth, scrollWidth } = document.documentElement;
        return { clientWidth, scrollWidth };
      });
      // WebKit's window is never narrower than its toolbar.
      expect(clientWidth).toBeLessThanOrEqual(browser === 'WebKit' ? 450 : 390);
      expect(scrollWidth).toBe(clientWidth);
    },
  );
});
