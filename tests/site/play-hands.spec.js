import { centreOf, clickAll, EASY, expectSquares, MEDIUM, radio, sentence } from './play.js';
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

test('a classic game by mouse, with a clash, a drag and a win for the collection', async ({
  page,
}) => {
  await page.goto('./');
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

  // 15863724 is the first of the 92 in column order, and 84136275, its mirror, the last.
  await clickAll(page, 'b5 c8 d6 e3 f7 g2 h4');
  await expect(sentence(page)).toContainText(
    'your best time. This is solution 1 of 92, in symmetry class 1. Your collection: 1 of the 12 found.',
  );
  await button(page, 'Play again').click();
  await clickAll(page, 'a8 b4 c1 d3 e6 f2 g7 h5');
  await expect(sentence(page)).toContainText(
    '92 of 92, in symmetry class 1. Your collection: 1 of the 12',
  );
  await expect(page.getByRole('link', { name: /turns and mirrors/ })).toHaveAttribute(
    'href',
    '#/solutions?n=8&solution=92',
  );
});

test('each gesture is one undo, and so is a restart', async ({ page }) => {
  await page.goto(EASY.link);
  await cell(page, 'h1').click({ button: 'right' });
  await cell(page, 'c3').click();
  await drag(page, 'c8', 'c1', { button: 'right' });
  await expectSquares(page, 'crossed', 'c1 c2 c4 c6 c8 h1');
  await drag(page, 'c1', 'c4');
  await expectSquares(page, 'crossed', 'c6 c8 h1');
  await button(page, 'Restart').click();
  await expectSquares(page, 'queen', '');

  await button(page, 'Undo').click();
  await expectSquares(page, 'queen', 'c3');
  await expectSquares(page, 'crossed', 'c6 c8 h1');
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expectSquares(page, 'crossed', 'h1');
  await button(page, 'Redo').click();
  await expectSquares(page, 'crossed', 'c1 c2 c4 c6 c8 h1');

  await cell(page, 'a8').click();
  await expect(sentence(page)).toHaveText('The queen on a8 is given, and stays.');
  await cell(page, 'c7').click();
  await expect(sentence(page)).toHaveText('c7 is blocked.');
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
  await expect(sentence(page)).toContainText('Solved. This is solution 1 of 2');
  await expect(cell(page, 'c1')).toBeFocused();
  await expectAccessible(page);
});

test("a screen reader's click, which has no pointer, places a queen", async ({ page }) => {
  await page.goto('./');
  await cell(page, 'd4').dispatchEvent('click');
  await expectSquares(page, 'queen', 'd4');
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
    await expect(sentence(page)).toContainText('Solved. That was a medium puzzle.');
  });
});

test('the view is accessible, and fits a narrow screen', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(EASY.link);
  await cell(page, 'c4').click();
  await radio(page, 'Puzzles').click();
  for (const summary of await page.locator('summary').all()) await summary.click();
  await button(page, 'Hint').click();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});
