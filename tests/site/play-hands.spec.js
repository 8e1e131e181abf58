import {
  centreOf,
  clickAll,
  expectSquares,
  HARD,
  MEDIUM,
  REGIONS,
  radio,
  sentence,
  unfold,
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
  await expect(sentence(page)).toContainText('your best time. This is solution 1 of 92.');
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
  await expect(sentence(page)).toContainText('Solved. No best time, as you asked whether');
  await expectSquares(page, 'queen', 'a2 b4 c1 d3');
});

test('a game by keyboard alone', async ({ page }) => {
  await page.goto('#/play?n=4');
  await button(page, 'Switch to the dark theme').focus();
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
  await expect(sentence(page)).toContainText('you took a hint. This is solution 1 of 2');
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
    for (const shown of [page.getByRole('grid'), button(page, 'Hint'), radio(page, 'Daily')]) {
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
    await expect(sentence(page)).toContainText('That was a medium puzzle.');
  });

  test('the site opens on a puzzle, and an unfinished one comes back into view', async ({
    page,
  }) => {
    await page.goto('./');
    for (const shown of [page.getByRole('grid'), button(page, 'Hint'), radio(page, 'Daily')]) {
      await expect(shown).toBeInViewport({ ratio: 1 });
    }
    const first = page.url();
    await cell(page, 'a1').tap();
    await cell(page, 'c3').tap();
    await cell(page, 'c3').tap();
    await expectSquares(page, 'crossed', 'a1');
    await button(page, 'New puzzle').tap();
    await expectSquares(page, 'queen', '');

    await unfold(page, 'How to play');
    await unfold(page, 'Your progress');
    await button(page, 'Regions puzzle, 6 × 6, easy').tap();
    await expect(page).toHaveURL(first);
    await expectSquares(page, 'queen', 'c3');
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
  });
});

test('both games are accessible, and fit a narrow screen with large text', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(MEDIUM.link);
  await cell(page, 'c4').click();
  for (const summary of await page.locator('summary').all()) await summary.click();
  for (const kind of ['Puzzles', 'Regions']) {
    await radio(page, kind).click();
    await button(page, 'Hint').click();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  }
  await page.locator('html').evaluate((root) => root.style.setProperty('font-size', '200%'));
  for (const kind of ['Regions', 'Daily', 'Classic', 'Empty']) {
    await radio(page, kind).click();
    await expectNoSidewaysScroll(page);
  }
});
