import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { buildSync } from 'esbuild';
import * as vite from 'vite';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import webpack from 'webpack';
import { host } from '../support/host.js';
import { REPORT, reportSource, userProject } from './project.js';

const { cwd, write } = userProject();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
afterAll(() => browser.close());

const report = reportSource('globalThis', 'addEventListener');
const pageFor = (script) => `<!doctype html><script type="module" src="${script}"></script>`;

/** A page that counts, and then has a worker of its own count too. */
function writeApp(folder, specifier) {
  const start = `import { load } from '${specifier}'; ${report}`;
  write(`${folder}/index.html`, pageFor('./main.js'));
  write(`${folder}/worker.js`, `${start} report(load).then((text) => postMessage(text));`);
  write(
    `${folder}/main.js`,
    `${start}
     report(load).then((text) => {
       const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
       worker.onmessage = ({ data }) => { document.title = text + ', and ' + data; };
     });`,
  );
}
writeApp('app', 'nqueens-wasm');

async function expectCounts(address) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(address);
  await expect.poll(() => page.title(), { timeout: 40_000 }).toBe(`${REPORT}, and ${REPORT}`);
}

async function expectCountsFrom(folder, page = '') {
  const site = await host(join(cwd, folder));
  onTestFinished(site.close);
  await expectCounts(site.address + page);
}

const viteOptions = { root: join(cwd, 'app'), configFile: false, logLevel: 'error' };

test('a plain module script', async () => {
  writeApp('plain', '../node_modules/nqueens-wasm/dist/index.js');
  await expectCountsFrom('.', 'plain/index.html');
});

test("Vite's development server", async () => {
  const server = await vite.createServer({
    ...viteOptions,
    server: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  await server.listen();
  await expectCounts(server.resolvedUrls.local[0]);
});

test("Vite's build", async () => {
  await vite.build({ ...viteOptions, base: './' });
  await expectCountsFrom('app/dist');
});

test('webpack', async () => {
  const output = { path: join(cwd, 'webpacked'), publicPath: '/some/path/' };
  const stats = await promisify(webpack)({
    mode: 'production',
    context: cwd,
    entry: './app/main.js',
    output,
    performance: false,
  });
  expect(stats.toString('errors-warnings')).toBe('webpack compiled successfully');
  write('webpacked/index.html', pageFor('./main.js'));
  await expectCountsFrom('webpacked');
});

test('esbuild', async () => {
  const entryPoints = ['app/main.js', 'app/worker.js'];
  const { warnings } = buildSync({
    absWorkingDir: cwd,
    entryPoints,
    bundle: true,
    format: 'esm',
    outdir: 'esbuilt',
  });
  expect(warnings).toEqual([]);
  write('esbuilt/index.html', pageFor('./main.js'));
  await expectCountsFrom('esbuilt');
});

test('a page that both imports and requires the package gets one copy', () => {
  const contents = "export * from 'nqueens-wasm'; export const required = require('nqueens-wasm');";
  const options = { bundle: true, write: false, metafile: true };
  const { inputs } = buildSync({ stdin: { contents, resolveDir: cwd }, ...options }).metafile;
  expect(Object.keys(inputs).filter((path) => path.endsWith('.cjs'))).toEqual([]);
});

test('bundled and gzipped, the package is at most 200 kB', () => {
  const stdin = { contents: "export * from 'nqueens-wasm'", resolveDir: cwd };
  const [bundle] = buildSync({
    stdin,
    bundle: true,
    format: 'esm',
    minify: true,
    write: false,
  }).outputFiles;
  expect(gzipSync(bundle.contents).length).toBeLessThanOrEqual(200_000);
});
