import { boardSvg, rendered } from '../support/pictures.js';
import { regionsFrom } from '../support/rules.js';
import { expectSquares, REGIONS, sentence } from './play.js';
import { button, cell, expect, expectAccessible, test } from './site.js';

const ROWS = 'AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC';

/** Pastes text, or drops the bytes of a picture. */
const send = (page, given) =>
  page.locator('body').evaluate((body, content) => {
    const data = new DataTransfer();
    const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    if (typeof content === 'string') {
      data.setData('text/plain', content);
      body.dispatchEvent(new ClipboardEvent('paste', init));
    } else {
      data.items.add(new File([Uint8Array.from(content)], 'board.png', { type: 'image/png' }));
      body.dispatchEvent(new DragEvent('drop', init));
    }
  }, given);

test('a board from elsewhere is read, mended, and then hinted at, solved or played', async ({
  page,
}) => {
  await page.goto('#/play');
  await cell(page, 'a1').waitFor();
  const dialog = page.getByRole('dialog');

  await test.step('a screenshot keeps its marks, and gets one hint', async () => {
    const svg = boardSvg(regionsFrom(ROWS), { x: 20, y: 20, queens: [{ row: 0, col: 1 }] });
    await send(page, [...rendered(440, 440, '#fff', svg).asPng()]);
    await expect(sentence(dialog)).toContainText('exactly one solution');
    await expectAccessible(page);
    await button(dialog, 'One hint').click();
    await expect(button(page, 'Do it')).toBeVisible();
    await expectSquares(page, 'queen', 'b6');
    expect(page.url()).toContain(REGIONS.link);
  });

  await test.step('a board with no solution cannot be played until it is repainted', async () => {
    await send(page, ROWS.replace('AAABBB', 'ABABBB').replaceAll(' ', '\n'));
    await expect(sentence(dialog)).toContainText('no solution');
    await expect(button(dialog, 'Play it')).toHaveCount(0);
    await dialog.getByText('Repaint a square').click();
    await cell(dialog, 'b6').click();
    await button(dialog, 'Solve it').click();
    await expectSquares(page, 'queen', REGIONS.rest);
  });

  await test.step('one with several shows where two differ, and one too large is refused', async () => {
    await button(page, 'Paste a board or a screenshot').click();
    await expect(dialog).toBeVisible();
    await send(page, '{"size": 21}');
    await expect(dialog).toContainText('from size 4 to 20');
    await send(page, 'AAAA\nBBBB\nCCCC\nDDDD');
    await expect(sentence(dialog)).toContainText('several solutions');
    await expect(dialog.locator('.differences')).toHaveCount(0);
    await button(dialog, 'Play it').click();
    await expect(cell(page, 'a4')).toBeFocused();
    await button(page, 'Show where two solutions differ').click();
    await expect(page.locator('.board .ghost')).toHaveCount(4);
  });
});
