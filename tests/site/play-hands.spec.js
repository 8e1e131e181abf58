import {
  centreOf,
  clickAll,
  expectSquares,
  HARD,
  MEDIUM,
  openPastLesson,
  REGIONS,
  radio,
  sentence,
  stopTime,
  unfold,
  wait,
} from './play.js';
import {
  button,
  cell,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test,
} from './site.js';

async function drag(page, from, to, options) {
  const [start, end] = [await centreOf(page, from), to.x ? to : await centreOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down(options);
  await page.mouse.move(end.x, end.y);
  await page.mouse.up(options);
}

test('a classic game by mouse, with a clash, a drag and a win for the collection', {
  tag: '@main',
}, async ({ page }) => {
  await page.goto('#/play?n=8');
  await clickAll(page, 'a1 b2');
  await expect(sentence(page)).toHaveText('Queen on b2. b2 and a1 share a diagonal.');
  await expect(cell(page, 'b2')).toHaveAccessibleName('b2, queen, attacked by a1');
  await expect(page.locator('.board .ray')).toHaveCount(1);

  await drag(page, 'b2', 'b5');
  await expect(sentence(page)).toHaveText('Moved the queen from b2 to b5. 6 queens to go.');
  await drag(page, 'b5', 'a1');
  await expectSquares(page, 'queen', 'a1 b5');
  await drag(page, 'b5', { x: 1300, y: 400 });
  await expectSquares(page, 'queen', 'a1');

  await cell(page, 'h1').click({ button: 'right' });
  await drag(page, 'c8', 'c6', { button: 'right' });
  await expectSquares(page, 'crossed', 'c6 c7 c8 h1');
  await button(page, 'Restart').click();
  await expectSquares(page, 'queen', '');
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expectSquares(page, 'crossed', 'h1');
  await button(page, 'Redo').click();
  await expectSquares(page, 'crossed', 'c6 c7 c8 h1');

  await clickAll(page, 'b5 c8 d6 e3 f7 g2 h4');
  await expect(sentence(page)).toContainText('boards. This is solution 1 of 92.');
  await expect(page.getByRole('link', { name: /turns and mirrors/ })).toHaveAttribute(
    'href',
    '#/solutions?n=8&solution=1',
  );
  await unfold(page, 'Your progress');
  await expect(page.getByText('Empty board 8 × 8: 1 of 12 patterns found')).toBeVisible();

  await button(page, 'Play again').click();
  await expectSquares(page, 'queen', '');
});

test('hints are drawn on the board, and a double tap on the last one keeps the win', {
  tag: '@main',
}, async ({ page }) => {
  await page.goto(HARD.link);
  await button(page, 'Hint').click();
  await button(page, 'Show why').click();
  await expect(page.locator('.board .ghost')).toHaveCount(2);
  await expect(page.locator('.board .forces')).toHaveCount(1);
  await expect(page.getByText('Shared classic board, 10 × 10, hard')).toBeVisible();

  await page.goto('#/play?n=4');
  await clickAll(page, 'a2');
  await unfold(page, 'Settings');
  await page.getByLabel('Shade attacked squares').check();
  await expectSquares(page, 'attacked', 'a1 a3 a4 b1 b2 b3 c2 c4 d2');
  await button(page, 'Can this still be finished?').click();
  await expect(sentence(page)).toContainText('Yes, this can');
  await page.getByRole('link', { name: 'Watch the computer finish it' }).click();
  await expect(page).toHaveURL(/#\/watch\?n=4&q=a2/);
  await expect(sentence(page)).toContainText('Solved: the board holds 4 queens');
  await page.goBack();
  await clickAll(page, 'b4 c1');
  await button(page, 'Hint').click();
  await button(page, 'Show why').click();
  await button(page, 'Do it').dblclick();
  await expect(sentence(page)).toContainText('after watching the computer');
  await expectSquares(page, 'queen', 'a2 b4 c1 d3');
});

test('a game by keyboard alone', async ({ page }) => {
  await page.goto('#/play?n=4');
  await button(page, 'Calendar').focus();
  const keys = async (names) => {
    for (const key of names.split(' ')) await page.keyboard.press(key);
  };
  await keys('Tab x');
  await expect(sentence(page)).toHaveText('Crossed out a4. 4 queens to go.');
  await keys('Delete ArrowRight Enter ArrowDown End Space Control+z');
  await expect(sentence(page)).toHaveText('Undone. Lifted the queen from d3. 3 queens to go.');
  await keys('Control+Shift+z ArrowDown Home q h');
  await expect(sentence(page)).toContainText('Look at row 1');
  await keys('Escape ArrowDown ArrowRight ArrowRight Enter');
  await expect(sentence(page)).toContainText('with hints.');
  await expect(cell(page, 'c1')).toBeFocused();
  await expectAccessible(page);
});

test('Regions for a screen reader, whose click has no pointer, and without colour', async ({
  page,
}) => {
  await page.goto(REGIONS.link);
  await cell(page, 'b6').dispatchEvent('click');
  await expectSquares(page, 'crossed', 'b6');
  await cell(page, 'b6').dispatchEvent('click');
  await unfold(page, 'Settings');
  await page.getByLabel('Letters on regions').check();
  await page.getByLabel('Automatic crosses').check();
  await expect(page.locator('.board .regions text')).toHaveCount(36);
  await expect(cell(page, 'a4')).toHaveAccessibleName(/^a4, \w+ region \(A\).*attacked by b6/);
  await cell(page, 'a4').press('q');
  await expect(sentence(page)).toHaveText('Queen on a4. b6 and a4 share a region.');

  await button(page, 'Show the solution').click();
  await expectSquares(page, 'queen', REGIONS.rest);
  await button(page, 'Hide solution').click();
  await expectSquares(page, 'queen', 'a4 b6');
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('a puzzle by touch: tap, long press, swipe, drag and the mode switch', async ({ page }) => {
    await page.goto(MEDIUM.link);
    for (const shown of [page.getByRole('grid'), button(page, 'Hint')]) {
      await expect(shown).toBeInViewport({ ratio: 1 });
    }
    const screen = await page.context().newCDPSession(page);
    async function touch(type, ...names) {
      const touchPoints = await Promise.all(
        names.map(async (name, id) => ({ id, ...(await centreOf(page, name)) })),
      );
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    async function swipe(from, to) {
      await touch('touchStart', from);
      await touch('touchMove', to);
      await touch('touchEnd');
    }

    await touch('touchStart', 'h8');
    await expectSquares(page, 'crossed', 'h8');
    await touch('touchEnd');
    await expect(sentence(page)).toContainText('Crossed out h8');
    await swipe('a1', 'a4');
    await expectSquares(page, 'crossed', 'a1 a2 a3 a4 h8');
    await radio(page, 'Cross').tap();
    await cell(page, 'a2').tap();
    await expect(sentence(page)).toContainText('Erased the cross on a2');
    await expectSquares(page, 'crossed', 'a1 a3 a4 h8');

    await touch('touchStart', 'd4');
    await touch('touchStart', 'd4', 'f6');
    await touch('touchEnd');
    await expectSquares(page, 'crossed', 'a1 a3 a4 h8');

    await radio(page, 'Queen').tap();
    await cell(page, 'a8').tap();
    await swipe('a8', 'a7');
    await expectSquares(page, 'queen', 'a7');
    for (const name of MEDIUM.rest.split(' ').slice(1)) await cell(page, name).tap();
    await expect(sentence(page)).toContainText('A hard puzzle asks');
  });

  test('an unfinished puzzle comes back into view from the menu', async ({ page }) => {
    await openPastLesson(page, '#/play?mode=puzzle&rules=regions&n=6');
    const first = page.url();
    await cell(page, 'a1').tap();
    await cell(page, 'c3').tap();
    await cell(page, 'c3').tap();
    await expectSquares(page, 'crossed', 'a1');
    await button(page, 'Menu').tap();
    await button(page, 'New puzzle').tap();
    await expectSquares(page, 'queen', '');

    await unfold(page, 'How to play');
    await unfold(page, 'Your progress');
    await button(page, 'Regions puzzle, 6 × 6, easy').tap();
    await expect(page).toHaveURL(first);
    await expectSquares(page, 'queen', 'c3');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  test('the game is all that shows, and words bring what explains them', async ({ page }) => {
    await stopTime(page);
    await openPastLesson(page, '#/play?mode=puzzle&rules=regions&n=6');
    const controls = page
      .locator('#app > :not(footer)')
      .locator('button, a, input, select, summary');
    expect(await controls.filter({ visible: true }).count()).toBeLessThanOrEqual(7);
    await page.goto(REGIONS.link);
    const [file, legend] = [page.locator('.coordinates span').last(), page.locator('.legend')];
    await cell(page, 'a1').tap();
    await expect(sentence(page)).toContainText('Crossed out a1');
    for (const hidden of [file, legend]) await expect(hidden).toBeHidden();

    await wait(page, 5);
    for (const name of ['a1', 'a1', 'b2', 'b2']) await cell(page, name).tap();
    await expectSquares(page, 'queen', 'a1 b2');
    await expect(file).toBeVisible();
    await button(page, 'Restart').tap();
    for (const name of ['Hint', 'Show why']) await button(page, name).tap();
    await expect(legend).toBeVisible();
    await expect(legend).toContainText(/Still free.*Ruled out/);

    await button(page, 'Menu').tap();
    await expectAccessible(page);
    await wait(page, 60);
    await button(page, 'Close').tap();
    await expect(button(page, 'Menu')).toBeFocused();
    // The page hears of the closing a frame later, and the clock then goes on from 0:05.
    const afterASecond = () => wait(page, 1).then(() => page.getByRole('timer').innerText());
    await expect.poll(afterASecond).toMatch(/^0:(0[6-9]|1\d)$/);
  });

  test('a large board is zoomed in, and a finger then moves it instead of marking it', async ({
    page,
  }) => {
    await page.goto('#/play?n=14');
    await cell(page, 'g7').tap();
    await button(page, 'Zoom in').tap();
    await expect
      .poll(async () => (await cell(page, 'g7').boundingBox()).width)
      .toBeGreaterThanOrEqual(44);
    await expect(cell(page, 'g7')).toBeInViewport({ ratio: 1 });
    await cell(page, 'h9').tap();
    const start = await centreOf(page, 'f6');
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', start);
    for (const by of [20, 50, 80, 110]) await touch('touchMove', { ...start, x: start.x + by });
    await touch('touchEnd');
    await expect.poll(async () => (await centreOf(page, 'f6')).x).toBeGreaterThan(start.x + 60);
    await expectSquares(page, 'crossed', '');
    await expectSquares(page, 'queen', 'g7 h9');

    await button(page, 'Hint').dispatchEvent('click');
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
  });
});

test('both games are accessible, and fit a narrow screen with large text', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openPastLesson(page, '#/play');
  for (const summary of await page.locator('summary').all()) await summary.click();
  await expectAccessible(page);
  await page.goto(MEDIUM.link);
  await cell(page, 'c4').click();
  await page.setViewportSize({ width: 320, height: 640 });
  async function choose(kind) {
    await button(page, 'Menu').click();
    for (const fold of await page.locator('details').all())
      await fold.evaluate((it) => it.setAttribute('open', ''));
    await radio(page, kind).click();
    const overflow = (menu) => menu.scrollWidth - menu.clientWidth;
    await expect.poll(() => page.getByRole('dialog').evaluate(overflow)).toBe(0);
    await button(page, 'Close').click();
    await expectNoSidewaysScroll(page);
  }
  for (const kind of ['Puzzles', 'Regions']) {
    await choose(kind);
    await button(page, 'Hint').click();
    await expectAccessible(page);
  }
  await page.locator('html').evaluate((root) => root.style.setProperty('font-size', '200%'));
  for (const kind of ['Daily', 'Classic', 'Empty']) await choose(kind);
});
