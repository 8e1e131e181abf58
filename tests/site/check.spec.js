import { button, expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './site.js';

const output = (page) => page.getByLabel("Your program's output");
const verdict = (page) => page.getByRole('status', { name: 'Verdict' });
const list = (page, name) => page.getByRole('list', { name });

async function check(page, text) {
  await output(page).fill(text);
  await button(page, 'Check my answer').click();
}

test('Learn leads to it, it draws what is wrong, and Back and a reload lose nothing', async ({
  page,
}) => {
  await page.goto('#/learn?section=writing');
  await page.getByRole('link', { name: 'Check my answer' }).click();
  const text = '[(0,1),(1,3),(2,0),(3,2)]\n[(0,0),(1,2),(2,0),(3,3)]\n[(0,1),(1,3),(2,0),(3,2)]';
  const tally = '3 boards read: 1 invalid, 1 repeated, and 1 of the 2 missing.';
  await check(page, text);
  await expect(verdict(page)).toContainText(`${tally} Every board has size 4, not 8`);
  await expect(page.getByLabel('Board size')).toHaveValue('4');
  await expect(list(page, 'Invalid')).toContainText('Board 2, on line 2: the queens on (0, 0) and');
  await expect(list(page, 'Repeated')).toHaveText('Board 3, on line 3, is board 1 again.');
  await expect(list(page, 'Missing')).toHaveText('[(0,2),(1,0),(2,3),(3,1)]');
  await expect(page.locator('.findings .picture')).toHaveCount(3);
  await expect(page).toHaveURL(/#\/code\?tab=check&n=4$/);

  await page.getByRole('link', { name: 'Learn' }).click();
  await expect(output(page)).toHaveCount(0);
  await page.goBack();
  await expect(output(page)).toHaveValue(text);
  await page.reload();
  await expect(output(page)).toHaveValue(text);
  await expect(verdict(page)).toHaveText(tally);
  await page.setViewportSize(PHONE);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await output(page).press('Enter');
  await expect(verdict(page)).toBeEmpty();
  await expect(list(page, 'Missing')).toHaveCount(0);
  await check(page, '<b>hello</b>');
  await expect(verdict(page)).toContainText('could not be read');
  await page.getByLabel('Board size').selectOption('6');
  await expect(verdict(page)).toBeEmpty();
});

test('the task and the given queens are in the address', async ({ page }) => {
  await page.goto('#/code?tab=check');
  await check(page, '$ python 8queens.py\nSolution: 0 4 7 5 2 6 1 3\nSteps: 876');
  await expect(verdict(page)).toContainText('choose “One solution”');
  await page.getByLabel('What was asked for').selectOption('one');
  await expect(verdict(page)).toBeEmpty();
  await page.getByText('The task gave queens').click();
  await page.getByLabel('Given queens').fill('b9');
  await expect(page.getByText('"b9" is not on a board of size 8')).toBeVisible();
  await page.getByLabel('Given queens').fill('b8');
  await button(page, 'Check my answer').click();
  await expect(list(page, 'Invalid')).toContainText('lacks the given queen');
  await page.getByLabel('Given queens').fill('a8');
  await button(page, 'Check my answer').click();
  await expect(verdict(page)).toHaveText('Right: the board is a solution.');
  await expect(page).toHaveURL(/#\/code\?tab=check&task=one&q=a8$/);
  await page.reload();
  await expect(page.getByLabel('Given queens')).toHaveValue('a8');
  await expect(verdict(page)).toHaveText('Right: the board is a solution.');
  await expectAccessible(page);

  await page.getByLabel('What was asked for').selectOption('count');
  await check(page, 'Found 4 solutions in 92 ms');
  await expect(verdict(page)).toHaveText('Right: this board has 4 solutions.');
});

test('on a phone, the verdict comes into view', async ({ page }) => {
  await page.setViewportSize({ ...PHONE, height: 660 });
  await page.goto('#/code?tab=check&n=4');
  await check(page, '[1, 3, 0, 2]\n[0, 1, 2, 3]');
  await expect(verdict(page)).toContainText('1 invalid');
  await expect(verdict(page)).toBeInViewport({ ratio: 1 });
});
