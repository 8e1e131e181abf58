import { ALL } from '../../site/code/exercises/all.ts';
import { button, expect, openView, test, VIEWS } from './site.js';

const PROGRAMS = {
  javascript: {
    right: ALL.solution.javascript,
    endless: 'function solveNQueens() { for (;;); }',
    comment: '//',
  },
  python: {
    right: ALL.solution.python,
    endless: 'def solveNQueens(n):\n    while True: pass',
    comment: '#',
  },
};

/** What is left after a collection: the heap with its buffers, the document's nodes and its listeners. */
async function usage(page) {
  const session = await page.context().newCDPSession(page);
  for (let round = 0; round < 3; round++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize = 0 } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { megabytes: (usedSize + backingStorageSize) / 1e6, nodes, listeners: jsEventListeners };
}

function expectFlat(before, after) {
  console.log(before, after);
  expect(after.megabytes - before.megabytes).toBeLessThan(5);
  expect(after.nodes).toBeLessThan(1.5 * before.nodes);
  expect(after.listeners).toBeLessThan(1.5 * before.listeners);
}

test('ten minutes of Watch at full speed', async ({ page }) => {
  await page.goto('#/watch?n=20&until=all');
  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await button(page, 'Play').click();
  await page.waitForTimeout(60_000);
  const before = await usage(page);
  await page.waitForTimeout(540_000);
  expectFlat(before, await usage(page));
  await expect(button(page, 'Pause')).toBeVisible();
});

test('a thousand changes of view, some in the middle of a count', async ({ page }) => {
  await page.goto('./');
  async function tour() {
    for (const title of VIEWS) {
      await page.evaluate((name) => {
        location.hash = `#/${name}`;
      }, title.toLowerCase());
      await expect(page).toHaveTitle(new RegExp(`^${title}`));
      // Chromium ignores a page that changes its address more than 200 times in 10 seconds.
      await page.waitForTimeout(100);
    }
  }
  async function tours(count) {
    for (let done = 0; done < count; done++) {
      if (done % 20 === 0) {
        await page.goto('#/lab?tab=count&size=21');
        await button(page, 'Start the race').click();
        // Leaving the Lab pauses its count.
        await button(page, /^(Count|Resume)$/).click();
      }
      await tour();
    }
    await page.waitForTimeout(1000);
  }
  await tours(40);
  const before = await usage(page);
  await tours(200);
  expectFlat(before, await usage(page));
  expect(page.workers()).toEqual([]);
});

test('three hundred runs in Code, some stopped, some watched and some left', async ({ page }) => {
  const editor = page.getByRole('textbox', { name: 'Your code' });
  const verdict = page.getByRole('status', { name: 'Verdict' });
  async function run(code, name = 'Run') {
    await editor.fill(code);
    await button(page, name).click();
  }
  async function useLanguage(language, round) {
    const { right, endless, comment } = PROGRAMS[language];
    await page.getByLabel('Language').selectOption(language);
    await run(endless);
    await button(page, 'Stop').click();
    await expect(verdict).toHaveText('Stopped.');
    await run(`${right}\n${comment} ${round}`);
    await expect(verdict).toHaveText(/^Accepted/, { timeout: 120_000 });
    await button(page, 'Watch my code').click();
    const replay = page.getByRole('region', { name: 'Watch my code', exact: true });
    await expect(replay.getByRole('grid')).toBeVisible({ timeout: 120_000 });
    await button(page, 'Back to the editor').click();
  }
  async function rounds(count) {
    for (let round = 0; round < count; round++) {
      // Python takes seconds to start.
      if (round % 10 === 0) await useLanguage('python', round);
      await useLanguage('javascript', round);
      // Some runs are left by going to another view.
      if (round % 5 !== 4) continue;
      await run(PROGRAMS.javascript.endless, 'Submit');
      await openView(page, 'Play');
      await openView(page, 'Code');
    }
    await page.waitForTimeout(1000);
  }
  await page.goto('#/code?exercise=all&language=javascript');
  await rounds(10);
  const before = await usage(page);
  await rounds(80);
  expectFlat(before, await usage(page));
  // Each program's worker lives in a frame, whose memory is not the page's.
  expect(page.frames()).toHaveLength(1);
});

test('a thousand elements, added, changed and removed while they play', async ({ page }) => {
  await page.goto('#/play');
  await page.addScriptTag({ url: 'element.js' });
  const cycle = (rounds) =>
    page.evaluate(async (count) => {
      const pause = () => new Promise((resolve) => setTimeout(resolve, 40));
      for (let round = 0; round < count; round++) {
        const holder = document.body.appendChild(document.createElement('div'));
        holder.innerHTML = `<n-queens n="12" until="all" play="500" panels="code.tree"></n-queens>
          <n-queens n="9" q="a1" compare="annealing" play="60"></n-queens>
          <n-queens view="play" mode="puzzle"></n-queens><n-queens view="board" q="z9"></n-queens>`;
        await pause();
        for (const element of holder.children) element.setAttribute('n', 10);
        await pause();
        holder.remove();
      }
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }, rounds);
  await cycle(25);
  const before = await usage(page);
  await cycle(250);
  expectFlat(before, await usage(page));
});
