import { readFileSync } from 'node:fs';
import { naiveSolutions } from '../support/reference.js';
import {
  button,
  cell,
  copiedLink,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  LAPTOP,
  PHONE,
  test,
} from './site.js';

const status = (page) => page.getByRole('status');
const queens = (page) => page.getByRole('gridcell', { name: /queen/ });
const blocks = (page) => page.getByRole('gridcell', { name: /blocked/ });

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

/** Sends text as a paste, or as a dropped file. */
const send = (page, type, text) =>
  page.locator('.lab').evaluate(
    (lab, [how, content]) => {
      const data = new DataTransfer();
      if (how === 'paste') data.setData('text/plain', content);
      else data.items.add(new File([content], 'board.txt'));
      const init = { bubbles: true, clipboardData: data, dataTransfer: data };
      lab.dispatchEvent(how === 'paste' ? new ClipboardEvent(how, init) : new DragEvent(how, init));
    },
    [type, text],
  );

test('the Lab opens on a puzzle, and offers other examples', async ({ page }) => {
  await page.goto('#/lab');
  await expect(status(page)).toContainText('Nauck set this puzzle');
  await button(page, 'Solve').click();
  await expect(queens(page)).toHaveCount(8);
  await page.getByRole('link', { name: 'Blocked diagonals' }).click();
  await expect(blocks(page)).toHaveCount(16);
  await button(page, 'Solve').click();
  await expect(queens(page)).toHaveCount(8);
  await page.getByRole('link', { name: 'Regions' }).click();
  await expect(status(page)).toContainText('exactly one solution');
  await page.getByRole('link', { name: 'Empty board' }).click();
  await expect(status(page)).toContainText('Place queens or block squares');
});

test('Nauck’s puzzle is painted, solved, counted and handed on', { tag: '@main' }, async ({
  page,
}) => {
  await page.goto('#/lab?n=8');
  await cell(page, 'b4').click();
  await cell(page, 'd6').press('Enter');
  await expect(status(page)).toHaveText(
    'The queens on d6 and b4 attack each other along a diagonal.',
  );
  await button(page, 'Undo').click();
  await cell(page, 'd5').click();
  await expect(page).toHaveURL(/#\/lab\?n=8&q=b4\.d5$/);
  await button(page, 'Solve').click();
  await expect(queens(page)).toHaveCount(8);
  await button(page, 'Count').click();
  await expect(page.getByText('2 solutions', { exact: true })).toBeVisible();

  await page.getByRole('link', { name: 'Count by size' }).click();
  await page.getByRole('link', { name: 'Your board' }).click();
  await expect(page.getByRole('link', { name: 'Send to Play' })).toHaveAttribute(
    'href',
    '#/play?n=8&q=b4.d5',
  );
  await page.getByRole('link', { name: 'Send to Watch' }).click();
  await expect(page).toHaveURL(/#\/watch\?n=8&q=b4\.d5/);
});

test('the rules are chosen, drawn, stepped through and handed on', async ({ page }) => {
  await page.goto('#/lab?n=5&q=a1.e2');
  await page.getByLabel('Rules').selectOption('torus');
  await expect(status(page)).toContainText('wraps round the edge');
  await cell(page, 'e2').click();
  await expect(cell(page, 'e2')).toHaveAccessibleName(/attacked by a1/);
  await page.reload();
  await page.getByText('Copy or save').click();
  await page.getByLabel('Notation').selectOption('list');
  await button(page, 'Solve').click();
  await expect(page.getByLabel('The board as text')).toHaveValue(/^(\d ){4}0$/);
  await button(page, 'Next solution').click();
  await expect(status(page)).toContainText('Solution 2:');
  await button(page, 'Next solution').click();
  await expect(status(page)).toHaveText('That was the last of 2 solutions.');
  await page.getByRole('link', { name: 'Send to Watch' }).click();
  await expect(page).toHaveURL(/#\/watch\?n=5&q=a1&rules=torus/);
});

test('other rules take away the example’s queens, and leave the user’s', async ({ page }) => {
  await page.goto('#/lab');
  await cell(page, 'h1').click();
  await expect(page).toHaveURL(/q=b4\.d5\.h1$/);
  await page.reload();
  await page.getByLabel('Rules').selectOption('regions');
  await expect(queens(page)).toHaveCount(1);
  await expect(cell(page, 'h1')).toHaveAccessibleName(/queen/);
  await button(page, 'Undo').click();
  await expect(queens(page)).toHaveCount(3);
});

/** Leaves a painting half done, and gives the address that holds it. */
async function paintSome(page) {
  await page.goto('#/lab?n=8');
  await page.getByLabel('Rules').selectOption('regions');
  await page.getByRole('radio', { name: /^E,/ }).check();
  for (const name of ['a8', 'b2', 'h1']) await cell(page, name).click();
  await expect(page).toHaveURL(/regions=ABBBBBBB.*HHHHHHHA&colours/);
  return page.url();
}

test('a painting outlasts other sizes and rules, Back and a reload', async ({ page }) => {
  const address = await paintSome(page);
  await page.getByLabel('Board size').selectOption('6');
  await expect(page).toHaveURL(/n=6&regions=.*\.ECEEEE\./);
  await expect(page.getByText('What does not fit comes back')).toBeVisible();
  await page.getByLabel('Rules').selectOption('torus');
  await expect(page).toHaveURL(/n=6&rules=torus$/);
  await page.getByRole('link', { name: 'Blocked diagonals' }).click();
  await expect(blocks(page)).toHaveCount(16);
  await page.goBack();
  await expect(page.getByText('The painting comes back')).toBeVisible();
  await page.getByRole('link', { name: 'Count by size' }).click();
  await page.reload();
  await page.getByRole('link', { name: 'Your board' }).click();
  await expect(page.getByText('The painting comes back')).toBeVisible();
  await page.getByLabel('Rules').selectOption('regions');
  await page.getByLabel('Board size').selectOption('8');
  await expect(page).toHaveURL(address);

  await button(page, 'Clear the painting').click();
  await expect(page).toHaveURL(/regions=AAAAAAAA.*HHHHHHHH$/);
  await button(page, 'Undo').click();
  await expect(page).toHaveURL(address);
});

test('printing gives the board and its answer, without the controls', async ({ page }) => {
  await page.goto('#/lab');
  await button(page, 'Count').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('grid')).toBeVisible();
  await expect(page.getByText('2 solutions')).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('a link brings back the whole board, in a tab that has kept nothing', async ({ page }) => {
  await paintSome(page);
  for (const [tool, square] of [
    ['Queens', 'c3'],
    ['Blocks', 'd7'],
  ]) {
    await page.getByRole('radio', { name: tool }).check();
    await cell(page, square).click();
  }
  await page.getByText('Copy or save').click();
  const link = await copiedLink(page, 'Copy link', 'example.org/queens');
  expect(link).toMatch(/^https:\/\/example.org\/queens\/#\/lab\?/);
  const other = await page.context().newPage();
  await other.goto(new URL(link).hash);
  await other.getByRole('radio', { name: 'Blocks' }).check();
  const squaresOn = (tab) =>
    tab.getByRole('gridcell').evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel));
  await expect.poll(() => squaresOn(other)).toEqual(await squaresOn(page));
});

for (const query of ['tab=count&size=9&rules=torus', 'tab=huge&n=100&method=random&seed=3']) {
  test(`the link to ${query} is copied`, async ({ page }) => {
    await page.goto(`#/lab?${query}`);
    const link = `https://example.org/#/lab?${query}`;
    expect(await copiedLink(page, 'Copy link', 'example.org')).toBe(link);
    await expect(page).toHaveURL(new RegExp(`${query}$`));
  });
}

test('drafts that cannot be read are ignored', async ({ page }) => {
  const board = { size: 8, queens: [], blocked: [] };
  const rest = { outside: { queens: [], blocked: [] }, lent: [] };
  const drafts = [null, { board }, { board, ...rest, painting: { regions: [[3]], colours: [] } }];
  await page.addInitScript(
    (text) => sessionStorage.setItem('nqueens:lab:1:drafts', text),
    JSON.stringify(drafts),
  );
  await page.goto('#/lab?n=8');
  await page.getByLabel('Rules').selectOption('regions');
  await expect(page).toHaveURL(/regions=AAAAAAAA.*HHHHHHHH$/);
});

test('a drag blocks a row in one stroke, which leaves no solution', async ({ page }) => {
  await page.goto('#/lab?n=8');
  await page.getByRole('radio', { name: 'Blocks' }).check();
  await cell(page, 'a3').dragTo(cell(page, 'h3'));
  await expect(blocks(page)).toHaveCount(8);
  await button(page, 'Solve').click();
  await expect(status(page)).toContainText('no solution');
  await button(page, 'Undo').click();
  await expect(blocks(page)).toHaveCount(0);
});

test('the heat map shows the solutions through each square', async ({ page }) => {
  const all = naiveSolutions({ size: 7 });
  const through = (_, index) =>
    all.filter((cols) => cols[Math.floor(index / 7)] === index % 7).length;
  await page.goto('#/lab?n=7');
  await page.getByLabel('Heat map').check();
  await expect(page.locator('.heat text')).toHaveText(
    Array.from({ length: 49 }, through).map(String),
  );
});

test('the heat map reaches large boards, and a long one asks first and can be stopped', async ({
  page,
}) => {
  await page.goto('#/lab?n=16');
  const heatSwitch = page.getByLabel('Heat map of solutions');
  await heatSwitch.check();
  await expect(page.getByText('How many of the 14,772,512 solutions')).toBeVisible({
    timeout: 60_000,
  });
  await expect(page.locator('.heat text')).toHaveText(new Array(256).fill(/^[\d.]+[KM]$/));

  await page.getByLabel('Size').selectOption('23');
  await button(page, 'Map anyway').click({ timeout: 60_000 });
  await expect(page.getByRole('progressbar', { name: 'Making the heat map' })).toBeVisible();
  await button(page, 'Stop').click();
  await expect(heatSwitch).not.toBeChecked();
  await expect(heatSwitch).toBeFocused();
  await expect.poll(() => page.workers().length).toBe(0);
});

test('text is pasted, dropped and opened, and unclear text is asked about', async ({ page }) => {
  await page.goto('#/lab?q=a1');
  await expect(queens(page)).toHaveCount(1);
  await send(page, 'paste', '1, 3, 2, 2');
  await expect(page.getByText(/may count from 0 or from 1/)).toBeVisible();
  await expect(queens(page)).toHaveCount(1);
  await page.getByLabel('Counted from').selectOption('1');
  await expect(cell(page, 'a4')).toHaveAccessibleName(/queen/);

  await send(page, 'drop', '2413\n3142');
  await expect(page.getByText(/Read as packed digits/)).toBeVisible();
  await button(page, 'Next board').click();
  await expect(cell(page, 'a3')).toHaveAccessibleName(/queen/);
  await expect(status(page)).toContainText('This is a solution');

  const buffer = Buffer.from('\ufeff♛..\r\n.##\r\n...', 'utf16le');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'b.txt', mimeType: 'text/plain', buffer });
  await expect(blocks(page)).toHaveCount(2);

  await send(page, 'paste', 'a100 c2');
  await expect(status(page)).toContainText(/Completed from your 2 queens .* verified: 100 queens/);
  await page.reload();
  await expect(status(page)).toContainText('Open its file again');
});

test('a board is copied and saved', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/lab?n=3&q=a1&b=c2');
  await page.getByText('Copy or save').click();
  await button(page, 'Copy').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^\.{3}\s+\.\.#\s+Q\.\.$/);
  await page.getByLabel('Notation').selectOption('fen');
  await expect(page.getByText(/no sign for a blocked square/)).toBeVisible();
  expect(String(await downloaded(page, 'Save as SVG'))).toContain('1 queen on a 3 by 3 board');
  const png = await downloaded(page, 'Save as PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1200]);
});

test('a huge board is solved, zoomed into and downloaded', async ({ page }) => {
  const size = 250_000;
  await page.goto(`#/lab?tab=huge&n=${size}`);
  await expect(status(page)).toContainText('verified: 250,000 queens');
  await button(page, 'Go to a queen').click();
  const caption = page.getByText(/^Rows .* \d queens?\.$/);
  const [top, bottom, left] = (await caption.innerText())
    .replaceAll(',', '')
    .match(/\d+/g)
    .map(Number);
  expect(bottom - top).toBe(7);

  const cols = String(await downloaded(page, 'Download'))
    .split(' ')
    .map(Number);
  for (const slope of [-1, 0, 1])
    expect(new Set(cols.map((col, row) => col + slope * row)).size).toBe(size);
  // The middle of the square of a queen in the download is dark on the canvas.
  const row = cols.findIndex((col, index) => index >= top && col >= left && col < left + 8);
  const red = await page
    .locator('canvas')
    .evaluate(
      (canvas, [x, y]) =>
        canvas.getContext('2d').getImageData(x * canvas.width, y * canvas.width, 1, 1).data[0],
      [(cols[row] - left + 0.5) / 8, (row - top + 0.6) / 8],
    );
  expect(red).toBeLessThan(60);

  await page.getByRole('radio', { name: 'By formula' }).check();
  await expect(status(page)).toContainText('Placed by formula');
  await page.getByLabel('Queens', { exact: true }).fill('3');
  await button(page, 'Solve').click();
  await expect(status(page)).toContainText('no solution');
  await expect(page).toHaveURL(/tab=huge&n=3&method=formula$/);

  for (const [list, verdict] of [
    [cols, /^board.txt: Read, and verified: 250,000 queens/],
    [cols.map((col) => col + 1), /^board.txt: Read, and verified: 250,000 queens/],
  ]) {
    await page.goto('#/lab?n=8');
    await send(page, 'drop', `${list.join(' ')}\n`);
    await expect(status(page)).toHaveText(verdict);
  }
});

test('the huge board opens a file, takes a dropped one, and says what is wrong with it', async ({
  page,
}) => {
  await page.goto('#/lab?tab=huge&n=50000&method=formula');
  await expect(status(page)).toContainText('verified: 50,000 queens');
  const buffer = await downloaded(page, 'Download');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a file').click(),
  ]);
  await chooser.setFiles({ name: 'queens.txt', mimeType: 'text/plain', buffer });
  await expect(status(page)).toHaveText(/^queens.txt: Read, and verified: 50,000 queens/);

  await send(page, 'drop', 'PK\x03\x04');
  await expect(page.getByText('board.txt is neither text nor a picture.')).toBeVisible();
  await expect(status(page)).toBeEmpty();
  await expect(page.locator('canvas')).toHaveCount(0);

  await send(page, 'drop', [...Array(100).keys()].join(' '));
  await expect(status(page)).toContainText('This is no solution. The queens at row 0, column 0');

  // A small board goes to the editor, with the rest of its file.
  await send(page, 'drop', '2413\n3142');
  await button(page, 'Next board').click();
  await expect(cell(page, 'a3')).toHaveAccessibleName(/queen/);
});

test('the counting tab passes on a board that is dropped on it', async ({ page }) => {
  await page.goto('#/lab?tab=count');
  await send(page, 'drop', '\0');
  await expect(page.getByText('board.txt is neither text nor a picture.')).toBeVisible();
  await send(page, 'drop', 'b4 d5');
  await expect(page).toHaveURL(/#\/lab\?n=8&q=d5\.b4$/);
});

test('a huge board is solved and checked on a worker, which Cancel ends', async ({ page }) => {
  await page.goto('#/lab?tab=huge&n=10000000');
  await expect.poll(() => page.workers().length).toBe(1);
  await button(page, 'Cancel').click();
  await expect(status(page)).toHaveText('Cancelled.');
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a picture is titled with the right article', async ({ page }) => {
  await page.goto('#/lab?q=a1');
  await page.getByText('Copy or save').click();
  expect(String(await downloaded(page, 'Save as SVG'))).toContain('1 queen on an 8 by 8 board');
});

for (const [address, main] of [
  ['#/lab?q=a1.b2&b=c1', 'Solve'],
  ['#/lab?tab=huge&n=1000', 'Solve again'],
]) {
  test(`${address} is accessible and fits every screen`, async ({ page }) => {
    await page.goto(address);
    for (const size of [PHONE, LAPTOP]) {
      await page.setViewportSize(size);
      await expect(button(page, main)).toBeInViewport({ ratio: 1 });
    }
    for (const summary of await page.locator('summary').all()) await summary.click();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
