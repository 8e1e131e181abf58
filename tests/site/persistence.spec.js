import { clickAll, HARD, sentence, solveDaily, unfold } from './play.js';
import { button, expect, test } from './site.js';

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

test('a win asks for persistence, and a refusal brings advice once there is a streak', async ({
  page,
}) => {
  const requests = await answering(page, false);
  await page.clock.setFixedTime('2031-03-10T12:00');
  await page.goto('#/play?mode=daily&date=2031-03-09');
  await clickAll(page, HARD.rest.slice(3));
  expect(requests).toEqual([]);
  await clickAll(page, 'b7');
  await expect.poll(() => requests).toHaveLength(1);
  await expect(sentence(page)).toContainText('streak is 1 day');
  await expect(reminder(page)).toHaveCount(0);
  await page.goto('#/play?mode=daily');
  await solveDaily(page, '2031-03-10', 'classic');
  await expect(reminder(page)).toBeInViewport({ ratio: 1 });
  await button(page, 'Got it').press('Enter');
  await expect(page.locator('[role="gridcell"]:focus')).toHaveCount(1);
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
