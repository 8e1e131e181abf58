import { button, expect, expectAccessible, LAPTOP, PHONE, test, VIEWS } from './site.js';

/** Whether the focused element can be seen, and shows that it has the focus. */
function describeFocus() {
  const element = document.activeElement;
  const { width, top, bottom } = element.getBoundingClientRect();
  const isOutlined = (target) => getComputedStyle(target).outlineStyle !== 'none';
  return {
    name: element.ariaLabel ?? element.textContent.trim(),
    isShown: width > 0 && bottom > 0 && top < innerHeight,
    isMarked: isOutlined(element) || isOutlined(element.parentElement),
  };
}

for (const title of VIEWS) {
  test(`${title} is accessible on a dark phone, and Tab goes through all of it`, async ({
    page,
  }) => {
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
    await page.goto(`#/${title.toLowerCase()}`);
    await expect(page.getByRole('grid').first()).toBeVisible();
    await expectAccessible(page);

    await page.setViewportSize(LAPTOP);
    const stops = [];
    while (!stops.at(-1)?.name.startsWith('Download the site') && stops.length < 150) {
      await page.keyboard.press('Tab');
      stops.push(await page.evaluate(describeFocus));
    }
    expect(stops.at(-1).name).toBe('Download the site as one file');
    expect(stops.filter(({ isShown, isMarked }) => !isShown || !isMarked)).toEqual([]);
  });
}

test('a phone on its side shows the whole board, with the main button beside it', async ({
  page,
}) => {
  await page.setViewportSize({ width: PHONE.height, height: PHONE.width });
  for (const [view, main] of Object.entries({ 'play?n=8': 'Hint', watch: 'Play', lab: 'Solve' })) {
    await page.goto(`#/${view}`);
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
    await expect(button(page, main)).toBeInViewport({ ratio: 1 });
  }
});
