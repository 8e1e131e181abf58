import { cpSync, rmSync } from 'node:fs';
import { host } from '../support/host.js';
import { outputOf } from '../support/processes.js';
import { fixture } from '../support/reference.js';
import { clickAll, EASY, expectSquares, figure, REGIONS, sentence, unfold } from './play.js';
import { button, expect, openView, SITE_FOLDER, test } from './site.js';

test.use({ serviceWorkers: 'allow', timezoneId: 'UTC' });

const isNext = (page) => page.getByText('The next version');

test('tabs update one by one, offline, with their games and those of an old save', async ({
  page,
  context,
}, info) => {
  test.slow();
  const [folder, next] = [info.outputPath('site'), info.outputPath('next')];
  outputOf(process.execPath, ['--import', 'tsx', 'tests/site/next-version.js', next]);
  cpSync(SITE_FOLDER, folder, { recursive: true });
  const site = await host(folder);
  await context.clock.setFixedTime('2031-03-09T09:00Z');

  await test.step('the first version opens a save of version 1, and is played', async () => {
    await page.goto(`${site.address}#/learn`);
    const old = JSON.stringify(fixture('play-progress-v1.json'));
    await page.evaluate((text) => localStorage.setItem('nqueens:play', text), old);
    await page.goto(site.address + EASY.link);
    await clickAll(page, 'c4 d1 e7');
    await button(page, 'Undo').click();
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe('activated');
  });

  rmSync(folder, { recursive: true });
  cpSync(next, folder, { recursive: true });
  // Opening a tab is what makes the browser look for a new version.
  const other = await context.newPage();
  await other.goto(site.address + EASY.link);
  for (const tab of [page, other]) await expect(button(tab, 'Update')).toBeVisible();
  site.close();

  await test.step('the first tab updates, and has everything', async () => {
    await button(page, 'Update').click();
    await expect(isNext(page)).toBeVisible();
    await expectSquares(page, 'queen', 'c4 d1');
    await button(page, 'Redo').click();
    await expectSquares(page, 'queen', 'c4 d1 e7');
    await unfold(page, 'Your progress');
    await expect(figure(page, 'Classic daily streak')).toHaveText('2 days');
    await expect(figure(page, 'Empty board 8 × 8, best')).toHaveText('1:23');
    await button(page, 'Empty board, 8 × 8').click();
    await expectSquares(page, 'queen', 'd4');
  });

  await test.step('views that it has not yet loaded work under the old service worker', async () => {
    await page.goto(`${site.address}#/code?exercise=all&language=javascript`);
    const { code } = fixture('submissions.json').find((it) => it.name === 'a grid of characters');
    await page.getByRole('textbox', { name: 'Your code' }).fill(code);
    await button(page, 'Run').click();
    await expect(page.getByRole('status', { name: 'Verdict' })).toHaveText(/^Accepted/);
    await page.goto(site.address + REGIONS.link);
    await clickAll(page, 'a1 a1');
    await expectSquares(page, 'queen', 'a1');
  });

  await test.step('the other tab goes on with the first version', async () => {
    await expectSquares(other, 'queen', 'c4 d1 e7');
    await clickAll(other, 'f5');
    await openView(other, 'Lab');
    await expect(isNext(other)).toHaveCount(0);
    await button(other, 'Update').click();
    await expect(isNext(other)).toBeVisible();
  });

  await test.step('a later visit has the games of both', async () => {
    await Promise.all([page.close(), other.close()]);
    const later = await context.newPage();
    await later.goto(site.address + REGIONS.link);
    await expectSquares(later, 'queen', 'a1');
    await later.goto(site.address + EASY.link);
    await clickAll(later, 'g3 h6');
    await expect(sentence(later)).toContainText('Solved');
    await expect(later.getByRole('alert')).toBeEmpty();
  });
});
