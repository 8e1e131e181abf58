import { cpSync, rmSync } from 'node:fs';
import { host } from '../support/host.js';
import { fixture } from '../support/reference.js';
import { releasedBuild } from '../support/released-build.js';
import { clickAll, EASY, expectSquares, figure, HARD, REGIONS, sentence, unfold } from './play.js';
import { button, expect, openView, SITE_FOLDER, test } from './site.js';

test.use({ serviceWorkers: 'allow', timezoneId: 'UTC' });

const codeLink = (page) => page.getByRole('link', { name: 'Code', exact: true });

let released;
test.beforeAll(() => {
  test.setTimeout(1_800_000);
  released = `${releasedBuild()}/site/dist`;
});

test('tabs of 1.0.0 update one by one, offline, with their games and records', async ({
  page,
  context,
}, info) => {
  const folder = info.outputPath('site');
  cpSync(released, folder, { recursive: true });
  const site = await host(folder);
  // On this day the daily puzzle is HARD.
  await context.clock.setFixedTime('2031-03-09T09:00Z');

  await test.step('1.0.0 is played', async () => {
    await page.goto(`${site.address}#/play?mode=daily`);
    await expect(codeLink(page)).toHaveCount(0);
    await clickAll(page, HARD.rest);
    await expect(sentence(page)).toContainText('Your streak is 1 day.');
    await page.goto(`${site.address}#/play?n=4`);
    await clickAll(page, 'a2 b4 c1 d3');
    await expect(sentence(page)).toContainText('Solved');
    await page.goto(`${site.address}#/play?n=6`);
    await clickAll(page, 'a2 b4');
    await page.goto(site.address + EASY.link);
    await clickAll(page, 'c4 d1 e7');
    await button(page, 'Undo').click();
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe('activated');
  });
  await unfold(page, 'Your progress');
  const bestTime = await figure(page, 'Classic 4 × 4, best').textContent();

  rmSync(folder, { recursive: true });
  cpSync(SITE_FOLDER, folder, { recursive: true });
  // Opening a tab is what makes the browser look for a new version.
  const other = await context.newPage();
  await other.goto(site.address + EASY.link);
  for (const tab of [page, other]) await expect(button(tab, 'Update')).toBeVisible();
  site.close();

  await test.step('the first tab updates, and has everything', async () => {
    await button(page, 'Update').click();
    await expect(codeLink(page)).toBeVisible();
    await expectSquares(page, 'queen', 'c4 d1');
    await button(page, 'Redo').click();
    await expectSquares(page, 'queen', 'c4 d1 e7');
    await unfold(page, 'Your progress');
    await expect(figure(page, 'Classic daily streak')).toHaveText('1 day');
    await expect(figure(page, 'Empty board 4 × 4, best')).toHaveText(bestTime);
    await expect(page.getByText('4 × 4: 1 of 1 pattern found')).toBeVisible();
    await button(page, 'Empty board, 6 × 6').click();
    await expectSquares(page, 'queen', 'a2 b4');
  });

  await test.step('what is new works under the service worker of 1.0.0', async () => {
    await page.goto(`${site.address}#/code?exercise=all&language=javascript`);
    const { code } = fixture('submissions.json').find((it) => it.name === 'a grid of characters');
    await page.getByRole('textbox', { name: 'Your code' }).fill(code);
    await button(page, 'Run').click();
    await expect(page.getByRole('status', { name: 'Verdict' })).toHaveText(/^Accepted/);
    await page.goto(site.address + REGIONS.link);
    await clickAll(page, 'a1 a1');
    await expectSquares(page, 'queen', 'a1');
  });

  await test.step('the other tab goes on with 1.0.0, and spoils nothing', async () => {
    // It cannot read the new format, so it has not seen the other tab's move.
    await expectSquares(other, 'queen', 'c4 d1');
    await clickAll(other, 'e7 f5');
    await openView(other, 'Lab');
    await expect(codeLink(other)).toHaveCount(0);
    await button(other, 'Update').click();
    await expect(codeLink(other)).toBeVisible();
  });

  await test.step('a later visit has the games of both', async () => {
    await Promise.all([page.close(), other.close()]);
    const later = await context.newPage();
    await later.goto(site.address + REGIONS.link);
    await expectSquares(later, 'queen', 'a1');
    await later.goto(site.address + EASY.link);
    // The moves of 1.0.0 have no date, so they are offered beside the dated ones.
    await expectSquares(later, 'queen', 'c4 d1 e7');
    await button(later, 'Switch to it').click();
    await clickAll(later, 'g3 h6');
    await expect(sentence(later)).toContainText('Solved');
    await expect(later.getByRole('alert')).toBeEmpty();
  });
});
