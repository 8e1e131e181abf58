import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { fixture } from '../support/reference.js';
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openView,
  PHONE,
  SITE_FOLDER,
  test,
} from './site.js';

const JAVASCRIPT = '#/code?exercise=all&language=javascript';

const program = (name) => fixture('submissions.json').find((it) => it.name === name).code;
const RIGHT = program('a grid of characters');

const editor = (page) => page.getByRole('textbox', { name: 'Your code' });
const verdict = (page) => page.getByRole('status', { name: 'Verdict' });
const region = (page, name) => page.getByRole('region', { name, exact: true });

async function submit(page, code) {
  await editor(page).fill(code);
  await button(page, 'Submit').click();
}

test('a program is refused with its clash, mended, run, accepted and watched', {
  tag: '@main',
}, async ({ page }) => {
  await page.goto(JAVASCRIPT);
  await submit(page, RIGHT.replace(" || board[r][col + d] === 'Q'", ''));
  await expect(verdict(page)).toHaveText(
    /^Wrong answer for n = 2.*line 15 places a queen on \(1, 0\)/,
  );
  await expect(region(page, 'Result').getByRole('gridcell', { name: /queen/ })).toHaveCount(2);
  await button(page, 'Show hint 1 of 4').click();
  await expect(region(page, 'Hints').getByRole('listitem')).toHaveCount(1);
  await expectAccessible(page);

  await submit(page, RIGHT.replace('place(0);', 'plaice(0);'));
  await expect(verdict(page)).toHaveText(/^Error on line 20.*plaice/);
  await expect(page.locator('.faulty-line')).toHaveText('plaice(0);');
  await expect(page.locator('.faulty-line')).toBeInViewport();

  await submit(page, 'function solveNQueens() { for (;;); }');
  await button(page, 'Stop').click();
  await expect(verdict(page)).toHaveText('Stopped.');
  await expect(region(page, 'Result')).toBeFocused();

  await editor(page).fill(RIGHT.replace('place(0);', 'console.log("<b>size</b>", n); $&'));
  await page.getByLabel('Board size').selectOption('6');
  await editor(page).press('ControlOrMeta+Enter');
  await expect(verdict(page)).toHaveText(/^Accepted for n = 6/);
  await expect(region(page, 'Result')).toContainText('<b>size</b> 6');
  await button(page, 'Submit').click();
  await expect(page.getByRole('link', { name: 'All solutions, solved' })).toBeVisible();
  await expect(region(page, 'Submissions').getByRole('listitem')).toHaveText([
    /^Accepted/,
    /^Error/,
    /^Wrong answer for n = 2/,
  ]);

  await button(page, 'Watch my code').click();
  await expect(region(page, 'Watch my code').getByRole('gridcell')).toHaveCount(36);
  await expectAccessible(page);
  await button(page, 'Back to the editor').click();
  await expect(editor(page)).toBeInViewport();
});

test('one press opens the animation where it goes wrong, and its board can be changed', async ({
  page,
}) => {
  const { code } = fixture('programs.json').find(({ name }) => name.startsWith('only the row'));
  await page.goto('#/code?exercise=count&language=javascript');
  await submit(page, code);
  await expect(verdict(page)).toHaveText(/^Wrong answer for n = 5.*places a queen on \(3, 4\)/);
  await expect(page.locator('.faulty-line')).toContainText('total += totalNQueens');
  const replay = region(page, 'Watch my code');
  const placing = (square) => expect(replay).toContainText(`Line 5 places a queen on ${square}.`);
  for (const name of ['Watch my code', 'See it go wrong']) {
    await button(page, name).click();
    await expect(replay.getByRole('gridcell')).toHaveCount(25);
    await placing('row 3, column 4');
    await button(page, 'Back to the editor').click();
  }

  await button(page, 'See it go wrong').click();
  const follows = replay.getByLabel('The board follows');
  await expect(follows.locator(':checked')).toHaveText('cols');
  await replay.getByLabel('Swap rows and columns').check();
  await placing('row 4, column 3');
  await follows.selectOption('the calls of totalNQueens');
  await placing('row 3, column 4');
  await button(page, 'Play').click();
  await expect(replay).not.toContainText('places a queen on row 3, column 4');
  await button(page, 'Go there').click();
  await placing('row 3, column 4');
  await page.keyboard.press('Home');
  await button(page, 'See it go wrong').click();
  await placing('row 3, column 4');
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
});

test('Python is judged on a dark phone, where the menu keeps to one line', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await page.goto('#/code?exercise=all&language=python');
  await expect(button(page, 'Submit')).toBeInViewport({ ratio: 1 });
  await submit(page, program('stops at the first solution'));
  await expect(verdict(page)).toHaveText(/^Wrong answer for n = 4.*stops at the first/, {
    timeout: 60_000,
  });
  await expect(verdict(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  const tops = await page
    .getByRole('navigation', { name: 'Views' })
    .getByRole('link')
    .evaluateAll((links) => links.map((link) => link.offsetTop));
  expect(new Set(tops).size).toBe(1);
});

test('Tab indents only in an editor that is in use, and Escape lets it go', async ({ page }) => {
  await page.goto(JAVASCRIPT);
  await editor(page).fill('one');
  await button(page, 'Submit').focus();
  await page.keyboard.press('Tab');
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Start over')).toBeFocused();

  for (const key of ['Shift+Tab', 'ControlOrMeta+a', '(', 'Tab']) await page.keyboard.press(key);
  expect(await editor(page).textContent()).toBe('  (one)');
  for (const key of ['Escape', 'Tab']) await page.keyboard.press(key);
  await expect(button(page, 'Start over')).toBeFocused();

  await editor(page).fill('x'.repeat(20_001));
  await expect(page.getByRole('alert')).toContainText('up to 20,000 characters');
  await expect(editor(page)).toHaveText('(one)');
});

test('drafts outlast a reload and a second tab, and Play exports them to the one file', async ({
  page,
  context,
}, info) => {
  await page.goto(JAVASCRIPT);
  await editor(page).fill('// First');
  await page.reload();
  await editor(page).fill(`${await editor(page).textContent()} tab`);
  const other = await context.newPage();
  await other.goto(JAVASCRIPT);
  await editor(other).fill(RIGHT);
  await expect(editor(page)).toContainText('isSafe');
  await page.getByText('Earlier draft').click();
  await button(page, 'Open in the editor').click();
  await expect(editor(other)).toHaveText('// First tab');
  await other.close();

  await openView(page, 'Play');
  await button(page, 'Skip').click();
  await page.getByText('Your progress').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const path = info.outputPath('progress.json');
  await file.saveAs(path);
  expect(JSON.parse(readFileSync(path, 'utf8')).code.version).toBe(1);

  await page.goto(`${pathToFileURL(`${SITE_FOLDER}/nqueens.html`)}#/code`);
  await expect(region(page, 'Workbench')).toContainText('Python is on the full site');
  await page.locator('input[type=file]').setInputFiles(path);
  await expect(editor(page)).toHaveText('// First tab');
  await expect(verdict(page)).toHaveText(/^Run tries/);
  await page.getByText('Earlier draft').first().click();
  await button(page, 'Open in the editor').click();
  await button(page, 'Submit').click();
  await expect(verdict(page)).toHaveText(/^Accepted/);
});

test('a long program is printed whole', async ({ page }) => {
  await page.goto(JAVASCRIPT);
  await editor(page).fill('line();\n'.repeat(200));
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  expect((await page.locator('.code-editor').boundingBox()).height).toBeGreaterThan(200 * 14);
});
