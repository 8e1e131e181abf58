import { clickAll, unfold } from './play.js';
import { button, expect, expectAccessible, PHONE, test } from './site.js';

const advice = (page) => page.getByText('seven days without a visit');
const reminder = (page) => page.getByText('may delete your games');

/** Gives the list of requests, which outlasts a reload. */
async function answering(page, isGranted) {
  const requests = [];
  await page.exposeFunction('noteRequest', () => requests.push(page.url()));
  await page.addInitScript((answer) => {
    StorageManager.prototype.persist = () => window.noteRequest().then(() => answer);
  }, isGranted);
  return requests;
}

test('a win asks for persistence, and a refusal brings advice that does not nag', async ({
  page,
}) => {
  const requests = await answering(page, false);
  await page.setViewportSize(PHONE);
  await page.goto('#/play?n=4');
  await clickAll(page, 'a2 b4 c1');
  expect(requests).toEqual([]);
  await expect(reminder(page)).toHaveCount(0);
  await clickAll(page, 'd3');
  await expect(reminder(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, 'Got it').click();
  await expect(reminder(page)).toHaveCount(0);

  await page.reload();
  await unfold(page, 'Your progress');
  await expect(advice(page)).toContainText(/export.*install/);
  await expect(reminder(page)).toHaveCount(0);
  expect(requests).toHaveLength(1);
});

for (const isGranted of [true, false]) {
  test(`a draft asks too, and ${isGranted ? 'a promise ends' : 'a refusal brings'} the advice`, async ({
    page,
  }) => {
    const requests = await answering(page, isGranted);
    await page.goto('#/code?exercise=all&language=javascript');
    const editor = page.getByRole('textbox', { name: 'Your code' });
    await editor.click();
    expect(requests).toEqual([]);
    await editor.pressSequentially('mine');
    await expect.poll(() => requests).toHaveLength(1);
    await editor.pressSequentially(' too');
    await expect(advice(page)).toHaveCount(isGranted ? 0 : 1);
    expect(requests).toHaveLength(1);
  });
}
