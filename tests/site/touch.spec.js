import { radio } from './play.js';
import { button, expect, flickThenTap, PHONE, test } from './site.js';

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

test('a tap counts straight after a quick swipe of crosses', async ({ page }) => {
  await page.goto('#/play?n=8');
  await flickThenTap(page, page.getByRole('grid'), radio(page, 'Cross'));
  await expect(radio(page, 'Cross')).toBeChecked();
});

test('a tap counts straight after a quick stroke of blocks', async ({ page }) => {
  await page.goto('#/lab?n=8');
  await radio(page, 'Blocks').tap();
  await flickThenTap(page, page.getByRole('grid'), radio(page, 'Erase'));
  await expect(radio(page, 'Erase')).toBeChecked();
});

test('a tap counts straight after a quick drag of a huge board', async ({ page }) => {
  await page.goto('#/lab?tab=huge&n=1000');
  await flickThenTap(page, page.locator('canvas'), button(page, 'Go to a queen'));
  await expect(button(page, 'Zoom in')).toBeDisabled();
});
