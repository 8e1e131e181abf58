import { afterEach, expect, test, vi } from 'vitest';
import {
  adoptAddress,
  lastAddresses,
  linkTo,
  readAddress,
  writeAddress,
} from '../../site/shell/address.ts';
import { pageIn, publicLink, typedAddress } from '../../site/shell/public-address.ts';
import { preference } from '../../site/shell/storage.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** A tab at an address. Gives the stops for its Back button. */
function tabAt(hash) {
  const stops = [];
  const replaceState = (_state, _title, link) => {
    location.hash = link;
  };
  vi.stubGlobal('location', { hash });
  vi.stubGlobal('history', {
    replaceState,
    pushState(...args) {
      stops.push(location.hash);
      replaceState(...args);
    },
  });
  adoptAddress();
  return stops;
}

test.each([
  ['', '', ''],
  ['#/', '', ''],
  ['#watch', 'watch', ''],
  ['#/Watch/?n=6&q=b4.d5', 'watch', 'n=6&q=b4.d5'],
  ['#/lab?text=a?b', 'lab', 'text=a%3Fb'],
])('the address "%s" names the view "%s"', (hash, view, query) => {
  tabAt(hash);
  const { name, params } = readAddress();
  expect([name, String(params)]).toEqual([view, query]);
});

test('a link leaves out what is empty, and keeps a zero', () => {
  expect(linkTo('watch', { n: 8, q: '', b: undefined, seed: 0 })).toBe('#/watch?n=8&seed=0');
  expect(linkTo('learn')).toBe('#/learn');
});

test('only a push of a new address makes a stop for Back, and the menu follows', () => {
  const stops = tabAt('#/watch');
  writeAddress('watch', { n: 5 }, 'replace');
  writeAddress('watch', { n: 6 }, 'push');
  writeAddress('watch', { n: 6 }, 'push');
  expect([stops, lastAddresses.value.get('watch')]).toEqual([['#/watch?n=5'], '#/watch?n=6']);
});

test('a view that is being left cannot take the address back', () => {
  tabAt('#/watch');
  location.hash = '#/solutions';
  writeAddress('watch', { step: 1 }, 'replace');
  expect(location.hash).toBe('#/solutions');
});

test('a preference is kept, and follows other tabs without writing back', () => {
  const stored = new Map([['nqueens:theme', 'sepia']]);
  const setItem = vi.fn((key, text) => stored.set(key, text));
  const tab = new EventTarget();
  const storedElsewhere = (key) => tab.dispatchEvent(Object.assign(new Event('storage'), { key }));
  vi.stubGlobal('localStorage', { getItem: (key) => stored.get(key) ?? null, setItem });
  vi.stubGlobal('addEventListener', tab.addEventListener.bind(tab));

  const theme = preference('theme', ['system', 'light', 'dark']);
  expect(theme.value).toBe('system');
  theme.value = 'light';
  stored.set('nqueens:theme', 'dark');
  storedElsewhere('nqueens:theme');
  expect(theme.value).toBe('dark');
  stored.clear();
  storedElsewhere(null);
  expect([theme.value, setItem.mock.calls]).toEqual(['system', [['nqueens:theme', 'light']]]);
});

test.each([
  ['example.org/queens', 'https://example.org/queens/'],
  [' Example.ORG ', 'https://example.org/'],
  ['example.org:8080/a b', 'https://example.org:8080/a%20b/'],
  ['http://intranet/queens/', 'http://intranet/queens/'],
  ['https://me:secret@example.org/q/index.html?x#/play', 'https://example.org/q/index.html'],
  ...[
    '',
    'queens',
    '/queens',
    '../queens',
    'index.html',
    'file:///a.html',
    'javascript:a.b',
    'https://',
  ].map((it) => [it, undefined]),
])('the site at "%s" has the page %s', (typed, page) => {
  expect(pageIn(typed)?.href).toBe(page);
});

test.each([
  ['file:///home/nqueens.html', true],
  ['http://127.0.0.1:4173/', true],
  ['http://[::1]/', true],
  ['http://app.localhost/', true],
  ['https://localhost.example.org/a/', false],
  ['http://192.168.1.5/', false],
])('a link from %s waits for the public address: %s', (href, isAsked) => {
  vi.stubGlobal('location', new URL(`${href}#/watch`));
  vi.stubGlobal('localStorage', { setItem() {} });
  typedAddress.value = '';
  expect(publicLink('#/play')).toBe(isAsked ? undefined : `${href}#/play`);
  typedAddress.value = 'example.org/queens';
  expect(publicLink('#/play')).toBe(`${isAsked ? 'https://example.org/queens/' : href}#/play`);
});

// It is last, as it uses up the changes that are allowed at once.
test('a held key stays within what browsers allow, and the address catches up at once', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.advanceTimersByTime(1e7);
  const stops = tabAt('#/watch');
  const replace = vi.spyOn(history, 'replaceState');
  for (let step = 1; step <= 300; step++) {
    writeAddress('watch', { step }, 'replace');
    vi.advanceTimersByTime(33);
  }
  expect(replace.mock.calls.length).toBeLessThan(100);
  writeAddress('watch', { n: 5 }, 'push');
  writeAddress('watch', { n: 5, step: 1 }, 'replace');
  vi.advanceTimersByTime(500);
  expect([stops, location.hash]).toEqual([['#/watch?step=300'], '#/watch?n=5&step=1']);

  // Chromium says nothing when it ignores a change.
  replace.mockImplementationOnce(() => {});
  vi.advanceTimersByTime(10_000);
  writeAddress('watch', { step: 2 }, 'replace');
  vi.advanceTimersByTime(250);
  expect(location.hash).toBe('#/watch?step=2');
});
