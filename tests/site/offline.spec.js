import { appendFileSync, cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { host } from '../support/host.js';
import { setHidden } from './play.js';
import { button, expect, openView, SITE_FOLDER, test, VIEWS } from './site.js';

/** Opens every view, and counts on workers, and makes a puzzle. */
async function useEverything(page) {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  for (const title of VIEWS) {
    await openView(page, title);
    await expect(page.getByRole('grid').first()).toBeVisible();
  }
  await page.getByRole('link', { name: 'Race it against backtracking' }).click();
  await page.getByRole('combobox', { name: 'Board size' }).selectOption('17');
  await button(page, 'Count').click();
  await expect(page.locator('.count-answer')).toHaveText('95,815,104 solutions');
  // A worker that could not run would have been replaced.
  expect(workers).toHaveLength(await page.evaluate(() => navigator.hardwareConcurrency));

  await openView(page, 'Play');
  await button(page, 'Skip').click();
  await page.getByRole('radio', { name: 'Puzzles' }).click();
  await page.getByLabel('Board size').selectOption('9');
  await expect(page.getByRole('gridcell')).toHaveCount(81);
  await expect(page.getByRole('alert')).toBeEmpty();
}

const isKept = (page) =>
  page.evaluate(() => navigator.serviceWorker.controller?.state === 'activated');

async function visitACopy(page, info) {
  const folder = info.outputPath('site');
  cpSync(SITE_FOLDER, folder, { recursive: true });
  const site = await host(folder);
  await page.goto(site.address);
  await expect.poll(() => isKept(page)).toBe(true);
  return { folder, site };
}

/** None of the old version's scripts is left on the host. */
function publishNewVersion(folder) {
  renameSync(join(folder, 'assets'), join(folder, 'new-assets'));
  for (const path of [join(folder, 'index.html'), join(folder, 'sw.js')]) {
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll('assets/', 'new-assets/'));
  }
  appendFileSync(join(folder, 'index.html'), '<p id="new-version"></p>');
}

const oneFileLink = (page) => page.getByRole('link', { name: 'Download the site as one file' });

async function downloadOneFile(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), oneFileLink(page).click()]);
  expect(file.suggestedFilename()).toBe('nqueens.html');
  return file;
}

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit, everything works with the host gone', async ({ page }) => {
    const site = await host(SITE_FOLDER);
    await page.goto(site.address);
    await expect.poll(() => isKept(page)).toBe(true);
    site.close();
    await page.goto(`${site.address}?from=elsewhere`);
    await useEverything(page);
    await page.evaluate(() => location.assign('embed.html#/board?n=5'));
    await expect(page.locator('n-queens').getByRole('gridcell')).toHaveCount(25);
    expect(site.requests.filter((path) => /\/python\/|nqueens\.html/.test(path))).toEqual([]);
  });

  test('a new version is offered, and reloads only the tab that takes it', async ({
    page,
    context,
  }, info) => {
    const { folder, site } = await visitACopy(page, info);
    const other = await context.newPage();
    await other.goto(site.address);
    await expect(page.getByRole('alert')).toBeEmpty();

    publishNewVersion(folder);
    // Coming back to a tab is enough.
    await setHidden(page, false);
    await expect(button(page, 'Update')).toBeVisible();
    await expect(button(other, 'Update')).toBeVisible();
    await expect(page.locator('#new-version')).toHaveCount(0);
    site.close();

    // Chromium is slow to change service workers while requests keep coming.
    await other.evaluate(() => setInterval(() => fetch('icon-192.png'), 20));
    await button(page, 'Update').click();
    await expect(page.locator('#new-version')).toHaveCount(1);
    await openView(page, 'Watch');
    await openView(other, 'Lab');
    await expect(other.locator('#new-version')).toHaveCount(0);
    await button(other, 'Update').click();
    await expect(other.locator('#new-version')).toHaveCount(1);
  });

  test('an old version is dropped once no tab has it, and no other cache is', async ({
    page,
    context,
  }, info) => {
    const { folder, site } = await visitACopy(page, info);
    await page.evaluate(() => caches.open('a-neighbour'));
    const neighbour = await context.newPage();
    await neighbour.evaluate((url) => location.assign(url), new URL('/', site.address).href);
    await neighbour.waitForURL(/^http/);
    const [old] = await neighbour.evaluate(() => caches.keys());

    publishNewVersion(folder);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(button(page, 'Update')).toBeVisible();
    await page.close();
    const kept = () => neighbour.evaluate(() => caches.keys());
    await expect.poll(kept).toEqual(['a-neighbour', expect.not.stringContaining(old)]);
    site.close();
  });

  test('it can be installed, with icons of the sizes that it claims', async ({
    page,
    context,
    request,
  }) => {
    await page.goto('./');
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    // Tests run in a private window, in which nothing can be installed.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    const { icons } = JSON.parse((await session.send('Page.getAppManifest')).data);
    expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
    for (const { src, sizes } of icons) {
      const png = await (await request.get(src)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  });
});

test('the site downloads as one file, which works from the disk and asks for nothing', async ({
  page,
}, info) => {
  await page.goto('./');
  const file = await downloadOneFile(page);
  const path = info.outputPath('nqueens.html');
  await file.saveAs(path);
  expect(readFileSync(path).equals(readFileSync(join(SITE_FOLDER, 'nqueens.html')))).toBe(true);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  await useEverything(page);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([pathToFileURL(path).href]);
});

test('a download that fails says why, and saves nothing', async ({ page }) => {
  const downloads = [];
  page.on('download', (file) => downloads.push(file));
  await page.goto('./');
  for (const [answer, words] of [
    [(route) => route.abort(), 'Check the connection'],
    [(route) => route.fulfill({ status: 404 }), 'the site answered 404'],
  ]) {
    await page.route('**/nqueens.html', answer);
    await oneFileLink(page).click();
    await expect(page.getByRole('alert')).toContainText(words);
  }
  expect(downloads).toEqual([]);
});

test.describe('a page that cannot get its files', () => {
  const explanation = (page) => page.getByRole('heading', { name: 'N-Queens has not loaded' });
  // `goto` would wait for a view.
  const visit = (page, address) => page.evaluate((url) => location.assign(url), address);

  test('says to add the closing slash, and loads with it', async ({ page, siteAddress }) => {
    await visit(page, `${siteAddress.slice(0, -1)}#/watch`);
    await expect(explanation(page)).toBeVisible();
    await expect(page.getByText('may lack a closing slash')).toBeVisible();
    await page.goto('#/watch');
    await expect(page.locator('#unloaded')).toHaveCount(0);
  });

  test('waits before it says so, if only the script is missing', async ({ page, siteAddress }) => {
    await page.route('**/assets/*.js', (route) => route.abort());
    await visit(page, siteAddress);
    await page.waitForURL(siteAddress);
    const goTo = (time) =>
      page.evaluate((currentTime) => {
        const [wait] = document.getAnimations();
        wait.pause();
        Object.assign(wait, { currentTime });
      }, time);
    await goTo(9000);
    await expect(explanation(page)).toBeHidden();
    await goTo(11_000);
    await expect(explanation(page)).toBeVisible();
  });
});

for (const address of ['./', '#/play']) {
  test(`the first view at ${address} takes at most 250 kB gzipped`, async ({ page, request }) => {
    const urls = new Set();
    page.on('request', (asked) => urls.add(asked.url()));
    await page.goto(address, { waitUntil: 'networkidle' });
    await expect(page.locator('.picture').first()).toBeVisible();
    const bodies = [...urls].map(async (url) => (await request.get(url)).body());
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    expect(sizes.length).toBeGreaterThan(2);
    expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(250_000);
  });
}

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says that it needs them', async ({ page }) => {
    await page.goto('./');
    await expect(page.locator('.failure')).toBeVisible();
    expect(await page.locator('.failure').textContent()).toContain('needs JavaScript');
    await expect(page.locator('#unloaded')).toHaveCSS('display', 'none');
  });
});
