import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  LAPTOP,
  PHONE,
  test,
} from './site.js';
import { choose, panel, sentence, timeline } from './watch.js';

const EVERY_PANEL =
  'panels=sentence.code.tree.conflicts.trials.blame.free.stack.counters.solutions.method';
const METHODS = [
  'backtracking',
  'permutations',
  'backjumping',
  'forward-checking',
  'most-constrained',
  'arc-consistency',
  'hill-climbing',
  'min-conflicts',
  'annealing',
];

const litLine = (page) => panel(page, 'Code').locator('code[aria-current]');
const nodes = (page, name) => panel(page, 'Nodes').getByRole('button', { name });

test('panels are shown and hidden, and the address keeps them', async ({ page }) => {
  await page.goto('#/watch?n=8');
  await expect(page.getByRole('region')).toHaveCount(0);
  const menuBox = () => page.getByRole('navigation').boundingBox();
  const before = await menuBox();
  await page.getByRole('button', { name: /^Panels/ }).click();
  for (const name of ['Code', 'About', 'Sentence', 'Code']) await button(page, name).click();
  expect(await menuBox()).toEqual(before);
  await expect(page).toHaveURL(/panels=method$/);
  await page.reload();
  await expect(panel(page, 'About')).toContainText('O(n)');
  await expect(panel(page, 'Code')).toBeHidden();
  await expect(sentence(page)).toHaveClass('visually-hidden');
});

test('the code, the stack and the counters follow the board', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`#/watch?n=4&step=7&${EVERY_PANEL}`);
  await expect(litLine(page)).toContainText('if is_safe(');
  await button(page, 'Step forward').click();
  for (const [language, line] of [
    ['Python', 'queens.append(col)'],
    ['JavaScript', 'queens.push(col)'],
    ['Java', 'queens.add(col)'],
    ['C++', 'queens.push_back(col)'],
  ]) {
    await choose(page, 'Language', language);
    await expect(litLine(page)).toContainText(line);
  }
  await button(page, 'Copy').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^#include.*int main/s);
  await timeline(page).fill('10');
  await expect(page.getByLabel('Placed queens').locator('code')).toHaveText(['0', '2', '', '']);
  await expect(page.getByLabel('Calls, the outermost').locator('code')).toHaveText([
    'solve() row=0 col=0',
    'solve() row=1 col=2',
    'solve() row=2 col=0',
    'isSafe() row=2 col=0',
  ]);
  await expect(page.getByRole('row', { name: /^Tries/ }).getByRole('cell')).toHaveText('5');
});

test('a small tree is drawn whole, and a click on a node goes there', async ({ page }) => {
  await page.goto('#/watch?n=4&until=all&step=999&panels=sentence.tree');
  await expect(nodes(page)).toHaveCount(17);
  await expect(nodes(page, /, a solution/)).toHaveCount(2);
  await expect(nodes(page, /dead end/)).toHaveCount(8);
  await nodes(page, /, a solution/)
    .first()
    .click();
  await expect(timeline(page)).toHaveValue('61');
  await expect(nodes(page, /current path/)).toHaveCount(3);
  await nodes(page, /dead end/)
    .first()
    .click();
  await expect(sentence(page)).toHaveText('No queen attacks a4, so place one there.');
  await expect(nodes(page)).toHaveCount(2);
});

test('the tree of size 8 folds, unfolds, zooms and pans', async ({ page }) => {
  await page.goto('#/watch?n=8&until=all&step=99999&panels=tree');
  await expect(nodes(page, /^Unfold/).locator('text')).toHaveText([
    '4',
    '8',
    '16',
    '18',
    '18',
    '16',
    '8',
    '4',
  ]);
  await nodes(page, /^Unfold a8/).click();
  await expect(nodes(page, /^Unfold/)).toHaveCount(7 + 6);
  for (let press = 0; press < 3; press++) await button(page, 'Zoom in').click();
  const box = panel(page, 'Nodes');
  const scrolled = () => box.evaluate((element) => element.scrollLeft);
  const before = await scrolled();
  await box.hover();
  await page.mouse.down();
  await box.hover({ position: { x: 20, y: 100 } });
  await page.mouse.up();
  expect(await scrolled()).toBeGreaterThan(before);
  await expect(timeline(page)).toHaveValue('35553');
  await button(page, 'Fold and fit the tree').click();
  await expect(nodes(page)).toHaveCount(17);
});

test('the tree holds still for a click while the search plays', async ({ page }) => {
  await page.goto('#/watch?n=8&until=all&step=300&play=60&panels=sentence.tree');
  const { x, y } = await panel(page, 'Nodes').boundingBox();
  await page.mouse.move(x + 5, y + 5);
  const aim = await page.locator('.tree').evaluate((tree) => {
    tree.dispatchEvent(new PointerEvent('pointermove'));
    // A hand is never quite still, however slow this machine is.
    setInterval(() => tree.dispatchEvent(new PointerEvent('pointermove')), 100);
    const node = tree.querySelector('[aria-current]');
    const box = node.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, name: node.textContent };
  });
  const before = Number(await timeline(page).inputValue());
  await expect
    .poll(async () => Number(await timeline(page).inputValue()))
    .toBeGreaterThan(before + 60);
  await page.mouse.click(aim.x, aim.y, { delay: 200 });
  await expect(sentence(page)).toContainText(`No queen attacks ${aim.name.slice(0, 2)}`);
  expect(Number(await timeline(page).inputValue())).toBeLessThanOrEqual(before);
});

test('look-ahead shows what it rules out, and why', async ({ page }) => {
  await page.goto(`#/watch?n=4&algorithm=arc-consistency&step=3&${EVERY_PANEL}`);
  await expect(sentence(page)).toContainText('the queen on a4 attacks 6 free squares');
  const row = panel(page, 'Free squares').getByRole('row', { name: /^Row 3/ });
  await expect(row.getByRole('cell')).toHaveText(['2', 'c3 d3 a3 b3']);
  await expect(row.locator('del')).toHaveText('a3 b3');
  await button(page, 'Step forward').click();
  await expect(sentence(page)).toHaveText(
    'Rule out d2: a queen there would leave row 3 no free square.',
  );
  await expect(litLine(page)).toContainText('without(free, lost)');
});

test('local search shows its conflicts, and says when it gives up', async ({ page }) => {
  await page.goto(`#/watch?n=8&algorithm=annealing&seed=3&step=100&${EVERY_PANEL}`);
  await expect(page.locator('.attacker-counts text')).toHaveCount(64);
  await expect(panel(page, 'Conflicts')).toContainText('temperature 0.58');
  await expect(page.locator('polyline.conflicts')).toHaveAttribute('points', /^(\S+ ){99}\S+$/);
  await button(page, 'Another start').click();
  await expect(page).toHaveURL(/seed=4/);
  await choose(page, 'Board size', '3');
  await button(page, 'Go to the end').click();
  await expect(sentence(page)).toContainText('gave up after 100 attempts');
  await expect(litLine(page)).toContainText('Gave up');
  await choose(page, 'Board size', '64');
  await choose(page, 'Method', 'backtracking');
  await expect(page.getByLabel('Board size')).toHaveValue('32');
});

test('on a phone, the board and its controls stay in view over a panel', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(`#/watch?step=600&${EVERY_PANEL}`);
  await panel(page, 'Counters').evaluate((counters) => {
    counters.parentElement.scrollTop = counters.offsetTop;
  });
  for (const part of [page.getByRole('grid'), button(page, 'Play'), page.getByText('Tries')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expectNoSidewaysScroll(page);
  await page.setViewportSize(PHONE);
  const widthInLargeType = await page.locator('html').evaluate((html) => {
    html.style.fontSize = '200%';
    return html.scrollWidth;
  });
  expect(widthInLargeType).toBe(PHONE.width);
});

test('the solutions found so far can be gone back to', async ({ page }) => {
  await page.goto('#/watch?until=all&solution=14&panels=sentence.solutions');
  await expect(page.getByRole('button', { name: /^Go to solution/ })).toHaveText(['13', '14']);
  await button(page, 'Earlier solutions').click();
  await button(page, 'Go to solution 1').click();
  await expect(timeline(page)).toHaveValue('1963');
});

test('two methods run on one clock, over a table of work', async ({ page }) => {
  await page.goto('#/watch?algorithm=forward-checking&until=all');
  await choose(page, 'Compare with', 'backtracking');
  await expect(page.getByRole('row', { name: /^Backtracking/ }).getByRole('cell')).toHaveText([
    '46,752',
    '2,056',
    '35,553',
  ]);
  await expect(page.getByRole('row', { name: /^Min-conflicts/ })).toContainText('one only');
  await expect(timeline(page)).toHaveAttribute('max', '35553');
  await timeline(page).fill('20000');
  await expect(page.locator('.work-so-far')).toContainText(['92 solutions', '55 solutions']);
  await choose(page, 'Move by', 'solution');
  await button(page, 'Step forward').click();
  await expect(page.locator('.work-so-far')).toContainText(['92 solutions', '56 solutions']);
  await expect(page.getByText('Forward checking won, with 14,316 pair checks')).toBeInViewport();
  await button(page, 'Tree').click();
  await panel(page, 'Nodes, second board').getByRole('button', { name: /^a8, / }).click();
  await expect(timeline(page)).toHaveValue('2');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('size and method can change in mid-run, and every method solves the board', async ({
  page,
}) => {
  await page.goto(`#/watch?n=12&${EVERY_PANEL}`);
  await page.getByRole('slider', { name: 'Speed' }).fill('7');
  for (const [turn, method] of METHODS.entries()) {
    await choose(page, 'Board size', '12');
    await page.keyboard.press('PageDown');
    await button(page, 'Play').click();
    await choose(page, 'Method', method);
    await expect(timeline(page)).toHaveValue('0');
    await button(page, 'Play').click();
    const size = 5 + (turn % 3);
    await choose(page, 'Board size', String(size));
    await button(page, 'Go to the end').click();
    await expect(sentence(page)).toContainText(`Solved: the board holds ${size} queens`);
  }
});

test('rapid clicking loses no click', async ({ page }) => {
  await page.goto(`#/watch?step=100&${EVERY_PANEL}`);
  await button(page, 'Step forward').click({ clickCount: 30 });
  await button(page, 'Step back').click({ clickCount: 12 });
  await expect(timeline(page)).toHaveValue('118');
  await page.locator('.play').click({ clickCount: 10 });
  await expect(button(page, 'Play')).toBeVisible();
  const queens = await page.getByRole('gridcell', { name: /, queen/ }).count();
  await expect(nodes(page, /current path/)).toHaveCount(queens);
  await timeline(page).fill('1963');
  await expect(panel(page, 'Nodes').locator('[aria-current]')).toBeInViewport();
});

for (const [algorithm, colorScheme] of [
  ['forward-checking', 'light'],
  ['annealing', 'dark'],
]) {
  test(`the panels of ${algorithm} fit, and are accessible in ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize(LAPTOP);
    await page.emulateMedia({ colorScheme });
    await page.goto(`#/watch?algorithm=${algorithm}&until=all&step=600&${EVERY_PANEL}`);
    await panel(page, 'About').scrollIntoViewIfNeeded();
    for (const part of [page.getByRole('grid'), sentence(page), timeline(page)]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
