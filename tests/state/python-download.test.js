import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { PythonStore } from '../../site/code/sandbox/python/download.ts';

const BYTES = 1000;
const whole = (response) => response.end(Buffer.alloc(BYTES, 'a'));

let asked, answerWasm, kept;
const server = createServer(({ url }, response) => {
  asked.push(url);
  (url.includes('wasm') ? answerWasm : whole)(response);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => server.close().closeAllConnections());

beforeEach(() => {
  [asked, answerWasm, kept] = [[], whole, new Map()];
  const cache = {
    keys: async () => [...kept.keys()].map((url) => ({ url })),
    match: async (url) => kept.get(url)?.clone(),
    put: async (url, response) => kept.set(url, response),
    delete: async (url) => kept.delete(url),
  };
  vi.stubGlobal('caches', { open: async () => cache });
});

function storeOf(version) {
  const roles = ['script', 'library', 'wasm'];
  const listing = roles.map((role) => [role, { path: `${role}-${version}`, bytes: BYTES }]);
  return new PythonStore(
    Object.fromEntries(listing),
    `http://127.0.0.1:${server.address().port}/path/`,
  );
}

const fetchFrom = (store, onProgress = () => {}, signal = new AbortController().signal) =>
  store.fetch(signal, onProgress);

test('Python is fetched once, with progress, and a new version replaces it', async () => {
  const seen = [];
  expect(await storeOf(1).isKept()).toBe(false);
  await fetchFrom(storeOf(1), ({ loadedBytes, totalBytes }) => seen.push(loadedBytes / totalBytes));
  expect([...new Set(seen)]).toEqual([0, 1 / 3, 2 / 3, 1]);
  expect(await storeOf(1).isKept()).toBe(true);
  expect((await fetchFrom(storeOf(1), () => expect.fail())).script).toBe('a'.repeat(BYTES));
  expect(asked).toEqual(['/path/script-1', '/path/library-1', '/path/wasm-1']);
  await fetchFrom(storeOf(2));
  expect([...kept.keys()].map((url) => url.at(-1))).toEqual(['2', '2', '2']);
});

test.for([
  ['is missing', (response) => response.writeHead(404).end()],
  ['breaks off', (response) => response.write('a', () => response.destroy())],
  ['is a short page', (response) => response.end('Sign in')],
  ['is a long page', (response) => response.end('Sign in'.repeat(BYTES))],
])('a file that %s is reported, and alone is fetched again', async ([, answer]) => {
  answerWasm = answer;
  await expect(fetchFrom(storeOf(1))).rejects.toThrow('Python could not be downloaded');
  [asked, answerWasm] = [[], whole];
  expect((await fetchFrom(storeOf(1))).wasm).toHaveLength(BYTES);
  expect(asked).toEqual(['/path/wasm-1']);
});

test('Stop ends a download that hangs', async () => {
  const stop = new AbortController();
  answerWasm = (response) => response.write('a', () => stop.abort('enough'));
  await expect(fetchFrom(storeOf(1), undefined, stop.signal)).rejects.toBe('enough');
});

test('Python works where nothing can be kept', async () => {
  vi.stubGlobal('caches', undefined);
  expect((await fetchFrom(storeOf(1))).library).toHaveLength(BYTES);
});
