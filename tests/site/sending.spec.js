import { button, cell, expect, PHONE, test } from './site.js';

const NAMES = { play: 'Play', watch: 'Watch', solutions: 'Solutions', lab: 'Lab' };
const BOARDS = {
  classic: 'n=8&q=b4&b=a1',
  torus: 'n=7&q=b4&b=a1&rules=torus',
  superqueens: 'n=11&q=b4&b=a1&rules=superqueens',
  regions: 'n=6&q=b4&b=a1&regions=AAABBB.ABBBCC.ADDEEC.FFDDEC.FEEEEC.FCCCCC',
};

const sendLink = (page, view) => page.getByRole('link', { name: `Send to ${NAMES[view]}` }).first();

for (const [rules, query] of Object.entries(BOARDS)) {
  const views = Object.keys(NAMES).filter((view) => view !== 'solutions' || rules !== 'regions');
  for (const from of views) {
    test(`${from} hands a ${rules} board to every other view`, async ({ page }) => {
      await page.goto(`#/${from}?${query}`);
      if (from === 'play') await page.getByText('Share and print').click();
      if (rules === 'regions') {
        await expect(page.getByText('Solutions takes no boards with regions.')).toBeVisible();
      }
      for (const to of views.filter((view) => view !== from)) {
        await sendLink(page, to).click();
        await expect(page).toHaveTitle(new RegExp(`^${to}`, 'i'));
        await expect(cell(page, 'b4').first()).toHaveAccessibleName(/queen/);
        await expect(cell(page, 'a1').first()).toHaveAccessibleName(/blocked/);
        // The view hands on what it was given, and so has lost nothing.
        if (to === 'play') await page.getByText('Share and print').click();
        await expect(sendLink(page, from)).toHaveAttribute('href', `#/${from}?${query}`);
        await expect(page.locator('.notice')).toHaveCount(0);
        await page.goBack();
        await expect(page).toHaveTitle(new RegExp(`^${from}`, 'i'));
      }
    });
  }
}

test('a game won under other rules leads to its turns and mirrors', async ({ page }) => {
  await page.goto('#/play?n=5&q=a1.b3.c5.d2&rules=torus');
  await cell(page, 'e4').click();
  await page.getByRole('link', { name: 'See its turns and mirrors' }).click();
  await expect(page.getByRole('heading', { name: '1 of the 10 solutions' })).toBeVisible();
  await expect(page.getByLabel('Rules')).toHaveValue('torus');
});

test('a board too large for some views goes to a search that takes it', async ({ page }) => {
  await page.goto('#/lab?n=40&q=b4');
  await expect(
    page.getByText('Play takes sizes 4 to 20. Solutions takes sizes 1 to 14.'),
  ).toBeVisible();
  await sendLink(page, 'watch').click();
  await expect(page.getByLabel('Method')).toHaveValue('min-conflicts');
  await expect(cell(page, 'b4')).toHaveAccessibleName(/queen/);
});

test('a daily puzzle that is sent to the Lab sets no best time', async ({ page }) => {
  await page.goto('#/play?mode=daily');
  await page.getByText('Share and print').click();
  await sendLink(page, 'lab').click();
  await expect(button(page, 'Solve')).toBeVisible();
  await page.goBack();
  await page.getByText('Your progress').click();
  await expect(page.getByText(/sets none, as you sent the board to another view/)).toBeVisible();
});

test.describe('Back and a reload return to the place on the page', () => {
  test.use({ viewport: { ...PHONE, height: 560 } });
  const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

  for (const [address, name, fold] of [
    ['#/learn', 'millions of queens'],
    ['#/learn?section=effort', 'queens on b4 and d5'],
    ['#/solutions', 'Watch the search find this one'],
    ['#/lab', 'Send to Play'],
    ['#/watch', 'Send to Lab'],
    ['#/play?n=8', 'Send to Lab', 'Share and print'],
  ]) {
    test(`${address}, left by "${name}"`, async ({ page }) => {
      // On a phone, Play's folds are in its menu.
      if (fold) await page.setViewportSize({ width: 640, height: 560 });
      await page.goto(address);
      const title = await page.title();
      if (fold) await page.getByText(fold).click();
      const link = page.getByRole('link', { name });
      await link.hover();
      const place = await scrolled(page);
      expect(place).toBeGreaterThan(100);
      await link.click();
      await expect(page).not.toHaveTitle(title);
      expect(await scrolled(page)).toBe(0);
      for (const comeBack of [() => page.goBack(), () => page.reload()]) {
        await comeBack();
        await expect(link).toBeInViewport();
        await expect.poll(() => scrolled(page)).toBe(place);
      }
    });
  }

  test('in the list of solutions', async ({ page }) => {
    await page.goto('#/solutions?n=10');
    const list = page.getByRole('listbox');
    await expect(list).toHaveAttribute('aria-busy', 'false');
    await list.evaluate((box) => box.scrollTo(0, 3000));
    await page.getByRole('link', { name: 'Learn' }).click();
    await expect(page).toHaveTitle(/^Learn/);
    await page.goBack();
    await expect.poll(() => list.evaluate((box) => box.scrollTop)).toBe(3000);
  });

  test('within Learn', async ({ page }) => {
    await page.goto('#/learn');
    await page.getByRole('link', { name: 'Questions' }).click();
    const heading = page.getByRole('heading', { name: 'Questions' });
    await expect(heading).toBeInViewport();
    await page.goBack();
    await expect(page.getByRole('link', { name: 'Questions' })).toBeInViewport();
    await page.goForward();
    await expect(heading).toBeInViewport();
  });
});
