import { load } from 'nqueens-wasm';
import { openPastLesson } from './play.js';
import {
  button,
  cell,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openView,
  test,
  VIEWS,
} from './site.js';

test('the theme follows the system, and a choice reaches other tabs and outlasts a reload', async ({
  page,
  context,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('./');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  const other = await context.newPage();
  await other.emulateMedia({ colorScheme: 'dark' });
  await other.goto('#/watch');
  await button(other, 'Switch to the light theme').click();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await page.reload();
  await expect(button(page, 'Switch to the dark theme')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

test('without storage, the page works and says that it cannot save', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new Error('forbidden');
      },
    });
  });
  await page.goto('#/watch');
  await button(page, 'Switch to the dark theme').click();
  await expect(page.getByRole('alert')).toContainText('cannot save');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('an unknown address gets a message and a working page', async ({ page }) => {
  await page.goto('#/nowhere');
  await expect(page.getByRole('alert')).toContainText('no page at this address');
  await expect(page.getByRole('grid')).toBeVisible();
});

test('a browser that cannot compile the core is told what it needs', async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError('no SIMD'));
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('Safari 16.4');
});

test('the front door and the foot of a page tell of the library, with a true example', async ({
  page,
}) => {
  for (const [address, part] of [
    ['#/lab', 'contentinfo'],
    ['./', 'main'],
  ]) {
    await page.goto(address);
    await button(page.getByRole(part), 'Use it as a library').click();
    await expect(page.getByRole('dialog')).toContainText('nqueens-wasm');
  }
  await expectAccessible(page);
  const example = await page.getByRole('dialog').locator('pre').textContent();
  const checked = example
    .replace(/^import .*/, '')
    .replace(/^(.*); \/\/ (.*)/gm, 'expect($1).toEqual($2);');
  expect(checked).toContain('expect(');
  await new Function('load', 'expect', `return (async () => {${checked}})()`)(load, expect);
});

test('the menu leads back to where each view was left', async ({ page }) => {
  await page.goto('#/lab?n=8');
  await cell(page, 'b4').click();
  await page.getByRole('link', { name: 'Send to Watch' }).click();
  await button(page, 'Step forward').click();
  await openView(page, 'Lab');
  await expect(cell(page, 'b4')).toHaveAccessibleName('b4, given queen');
  await openView(page, 'Watch');
  await expect(page).toHaveURL(/watch\?n=8&q=b4&step=1$/);
});

test('a view that is being left cannot take the address back', async ({ page }) => {
  await page.goto('#/watch');
  await button(page, 'Step forward').evaluate((stepForward) => {
    location.hash = '#/solutions';
    stepForward.click();
  });
  await expect(page).toHaveTitle(/^Solutions/);
});

test.describe('on the smallest phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });
  // Saturday's puzzle is the week's largest.
  test.beforeEach(({ page }) => page.clock.setFixedTime('2031-03-08T12:00'));

  test('Play and Code open with their main button in view', async ({ page }) => {
    await openPastLesson(page, '#/play');
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Hint')).toBeInViewport({ ratio: 1 });
    await openView(page, 'Code');
    await expect(button(page, 'Go to the editor')).toBeInViewport({ ratio: 1 });
    await button(page, 'Go to the editor').tap();
    await expect(button(page, 'Submit')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('textbox', { name: 'Your code' })).toBeInViewport();
  });

  test('the answer to a question in Play is brought into view', async ({ page }) => {
    await openPastLesson(page, '#/play');
    for (const question of ['Can this still be finished?', 'Show the solution']) {
      await button(page, 'Menu').tap();
      await button(page, question).tap();
      await expect(page.getByRole('grid')).toBeInViewport({ ratio: 0.99 });
      await expect(page.getByRole('status')).toBeInViewport({ ratio: 0.99 });
    }
  });

  for (const [percent, rows] of [
    [100, [6]],
    [150, [3, 3]],
    [200, [2, 2, 2]],
  ]) {
    test(`with text at ${percent}%, the menu has even rows, and every view fits`, async ({
      page,
    }) => {
      await page.goto('./');
      await page.locator('html').evaluate((html, size) => {
        html.style.fontSize = `${size}%`;
      }, percent);
      const tops = await page
        .getByRole('navigation', { name: 'Views' })
        .getByRole('link')
        .evaluateAll((links) => links.map((link) => link.offsetTop));
      expect([...new Set(tops)].map((top) => tops.filter((it) => it === top).length)).toEqual(rows);
      for (const title of VIEWS) {
        await test.step(title, async () => {
          await openView(page, title);
          await expectNoSidewaysScroll(page);
        });
      }
    });
  }
});
