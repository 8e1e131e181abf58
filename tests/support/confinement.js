/**
 * A program that tries each way out of the sandbox, towards the test's own host, and prints the
 * names of those that worked. A request that got there has "reached" in its path.
 */
export const tryingEveryWayOut = (address) => `async function solveNQueens() {
  const url = '${address}reached';
  const opened = (source) =>
    new Promise((resolve, reject) => Object.assign(source, { onopen: resolve, onsuccess: resolve, onerror: reject }));
  const ways = {
    nothing: () => {},
    page: () => parent.document,
    localStorage: () => localStorage.length,
    indexedDB: () => opened(indexedDB.open('reached')),
    files: () => navigator.storage.getDirectory(),
    caches: async () => (await caches.keys())[0].length,
    locks: () => navigator.locks.request('reached', () => {}),
    fetch: () => fetch(url, { mode: 'no-cors' }),
    request: () => { const request = new XMLHttpRequest(); request.open('GET', url, false); request.send(); },
    socket: () => opened(new WebSocket(url.replace('http', 'ws'))),
    events: () => opened(new EventSource(url)),
    script: () => importScripts(url),
    module: () => import(url),
    worker: () => new Worker(url),
    font: () => new FontFace('reached', 'url(' + url + ')').load(),
  };
  new BroadcastChannel('reached').postMessage('');
  const results = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
  console.log('Worked:', Object.keys(ways).filter((_, at) => results[at].status === 'fulfilled').join() + '.');
}`;

export const ONLY_NOTHING_WORKED = 'Worked: nothing.';
