import { PNG } from 'pngjs';
import { boardSvg, draw, GROUNDS, PASTELS } from '../support/pictures.js';
import { regionsFrom } from '../support/rules.js';
import {
  button,
  cell,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test,
} from './site.js';

const SIX = 'AAABBB.ABBBCC.ADDEEC.FFDDEC.FEEEEC.FCCCCC';
const NINE =
  'AAAABBBBB.ACAABDDDB.ACCEEEDFB.GCCEHEFFB.GGEEHEEFB.GGGHHHFFB.GIGGGHFFF.IIIIGHHHF.AIIIIIIFF';

const status = (page) => page.getByRole('status');
const textBox = (page) => page.getByRole('textbox', { name: /Paste a screenshot/ });
const regionsIn = (page) => new URLSearchParams(page.url().split('?')[1]).get('regions');

function screenshot(height = 400) {
  const style = { x: 40, y: 40, side: 320, queens: [{ row: 0, col: 1 }] };
  const content = boardSvg(regionsFrom(SIX.replaceAll('.', ' ')), style);
  return PNG.sync.write(draw(400, height, GROUNDS.dark, content));
}

/** Pastes or drops a file. */
const send = (page, how, bytes, type = 'image/png') =>
  page.locator('main').evaluate(
    (main, file) => {
      const data = new DataTransfer();
      const content = Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0));
      data.items.add(new File([content], 'board', { type: file.type }));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      const Kind = file.how === 'paste' ? ClipboardEvent : DragEvent;
      main.dispatchEvent(new Kind(file.how, init));
    },
    { how, type, base64: bytes.toString('base64') },
  );

test('a screenshot is read, judged, repainted and handed on', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const hasReader = () => fetched.some((address) => /\/picture-[^/]*\.js$/.test(address));
  await page.goto('#/lab');
  expect(hasReader()).toBe(false);
  await send(page, 'paste', screenshot());
  await expect(status(page)).toContainText('exactly one solution. Its grade is');
  expect([hasReader(), regionsIn(page)]).toEqual([true, SIX]);
  await expect(textBox(page)).toHaveValue('');

  await page.getByRole('radio', { name: /^A,/ }).press('ArrowRight');
  await cell(page, 'b6').press('Enter');
  await expect.poll(() => regionsIn(page)).toMatch(/^ABABBB/);
  await page.getByRole('radio', { name: /^F,/ }).check();
  await cell(page, 'c6').dragTo(cell(page, 'f6'));
  await expect.poll(() => regionsIn(page)).toMatch(/^ABCCCC/);
  for (const _ of [1, 2]) await button(page, 'Undo').click();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  const link = page.getByRole('link', { name: 'Send to Play' });
  const colours = PASTELS.slice(0, 6).join('.').replaceAll('#', '');
  await expect(link).toHaveAttribute('href', `#/play?n=6&regions=${SIX}&colours=${colours}`);
  await link.click();
  await page.reload();
  await expect(cell(page, 'a6')).toHaveAccessibleName(/purple region/);
  await expect(cell(page, 'b4')).toHaveAccessibleName(/green region/);
  await expect(page.locator(`.regions path[fill="${PASTELS[3]}"]`).first()).toBeVisible();
});

test('what was said of a text goes when the text is changed', async ({ page }) => {
  await page.goto('#/lab');
  await send(page, 'drop', Buffer.from('b4 d5'), 'text/plain');
  await expect(page.locator('.import-outcome')).toHaveText(/^board: Read as/);
  await textBox(page).fill('b4 d6');
  await expect(page.locator('.import-outcome')).toBeEmpty();
});

test('a board with several solutions shows where two differ, once it is asked to', async ({
  page,
}) => {
  await page.goto('#/lab?n=4');
  await page.getByLabel('Rules').selectOption('regions');
  await expect(status(page)).toHaveText('This board has several solutions.');
  await expect(page.locator('.differences')).toHaveCount(0);
  await page.getByLabel('Show where two solutions differ').check();
  for (const solution of ['b4, d3, a2 and c1', 'c4, a3, d2 and b1']) {
    await expect(status(page)).toContainText(`${solution} (marked`);
  }
  await expect(page.locator('.differences text')).toHaveText([...'11112222']);
});

test('what is no board is refused, and leaves the board and the text box alone', async ({
  page,
}) => {
  await page.goto('#/lab?q=a1');
  for (const [bytes, type, words] of [
    [screenshot(306), 'image/png', /5 rows and 6 columns/],
    [screenshot().subarray(0, 40), '', /is damaged/],
    [Buffer.from('PK\x03\x04\0\0'), 'application/zip', /neither text nor a picture/],
  ]) {
    await send(page, 'drop', bytes, type);
    await expect(page.getByText(words)).toBeVisible();
    await expect(textBox(page)).toHaveValue('');
  }
  await expect(page).toHaveURL(/q=a1$/);
});

for (const [colorScheme, viewport, type] of [
  ['light', PHONE, 'jpeg'],
  ['dark', { width: 1366, height: 768 }, 'png'],
]) {
  test(`a screenshot of this site is read, in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await page.goto(`#/lab?regions=${NINE}`);
    await expect(status(page)).toContainText('This board has');
    const buffer = await page.screenshot({ type });
    await page.goto('#/lab?n=4');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'site', mimeType: `image/${type}`, buffer });
    await expect.poll(() => regionsIn(page)).toBe(NINE);
  });
}
