import { afterEach, expect, test, vi } from 'vitest';
import {
  adoptAddress,
  lastAddresses,
  linkTo,
  readAddress,
  writeAddress,
} from '../../site/shell/address.ts';
import { preference } from '../../site/shell/storage.ts';

afterEach(() => vi.unstubAllGlobals());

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
