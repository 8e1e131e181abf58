// Keeps each version of the site in a cache of its own, and serves the newest that has the file.
// So a reload gets a new version at once, and tabs of the old one still find their own files.
// Workbox would need `skipWaiting`, which takes those away, and which Chromium can put off for
// minutes if a request comes just then.

declare const self: ServiceWorkerGlobalScope & {
  /** The build lists the site's files here. */
  __WB_MANIFEST: { url: string }[];
};

const FILES = self.__WB_MANIFEST.map(({ url }) => url);

// Other sites, and other copies of this one, may share the origin and its caches.
const PREFIX = `nqueens ${self.registration.scope} `;

const newestFirst = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();

/**
 * The page in which the Code view runs programs, as code/sandbox/frame.ts explains. It is put in
 * the cache whole, because the worker that serves it may be an older one.
 */
async function keepSandboxPage(cache: Cache): Promise<void> {
  const url = FILES.find((file) => file.includes('/frame-script-'));
  if (!url) return;
  const script = await fetch(url);
  if (!script.ok) throw new Error(`${url} could not be fetched.`);
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': 'sandbox allow-scripts',
  };
  const page = `<!doctype html><script>${await script.text()}</script>`;
  await cache.put(`${url}.html`, new Response(page, { headers }));
}

async function keepThisVersion(): Promise<void> {
  const cache = await caches.open(PREFIX + crypto.randomUUID());
  await keepSandboxPage(cache);
  // This stores all of the files or none.
  await cache.addAll(FILES.map((url) => new Request(url, { cache: 'no-cache' })));
}

async function dropOlderVersions(): Promise<void> {
  let isOlder = false;
  for (const cacheName of await newestFirst()) {
    if (isOlder) await caches.delete(cacheName);
    else isOlder = !!(await caches.match('index.html', { cacheName, ignoreVary: true }));
  }
}

async function respond(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const file = url.origin + url.pathname.replace(/\/$/, '/index.html');
  for (const cacheName of await newestFirst()) {
    const kept = await caches.match(file, { cacheName, ignoreVary: true });
    // Some hosts redirect index.html, and a page refuses a response that remembers that.
    if (kept) return kept.redirected ? new Response(kept.body, kept) : kept;
  }
  return fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(keepThisVersion()));

// A worker becomes active only once no tab is left of the one before.
self.addEventListener('activate', (event) =>
  event.waitUntil(dropOlderVersions().then(() => self.clients.claim())),
);

self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(respond(event.request));
});
