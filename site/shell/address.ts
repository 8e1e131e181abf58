import { signal } from '@preact/signals';
import type { Queens } from 'nqueens-wasm';
import { pushEntry } from './places.ts';

export interface ViewProps {
  engine: Queens;
  /** The address's parameters when the view was opened. */
  params: URLSearchParams;
}

/** Parameters that are `undefined` or empty are left out of an address. */
export type Params = Record<string, string | number | undefined>;

export function readAddress(): { name: string; params: URLSearchParams } {
  const [, name = '', query = ''] = location.hash.match(/^#\/?([^?]*?)\/?(?:\?(.*))?$/s) ?? [];
  return { name: name.toLowerCase(), params: new URLSearchParams(query) };
}

export function queryOf(params: Params): URLSearchParams {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(params)) {
    if (value !== undefined && value !== '') query.set(key, String(value));
  }
  return query;
}

export function linkTo(view: string, params: Params = {}): string {
  const query = queryOf(params);
  return String(query) === '' ? `#/${view}` : `#/${view}?${query}`;
}

/** The address as the open view knows it. If the real one differs, the user is on the way elsewhere. */
let viewsAddress = '';

/** Where each view was left, so that the menu leads back there. */
export const lastAddresses = signal<ReadonlyMap<string, string>>(new Map());

type How = 'push' | 'replace';

/** Safari refuses more than a hundred changes of address in ten seconds. The latest is tried again. */
let refused: { timer: ReturnType<typeof setTimeout>; how: How } | undefined;

function forgetRefused(): void {
  clearTimeout(refused?.timer);
  refused = undefined;
}

/** Hands the address to the view that is about to open. */
export function adoptAddress(): void {
  forgetRefused();
  viewsAddress = location.hash;
  lastAddresses.value = new Map(lastAddresses.peek()).set(readAddress().name, viewsAddress);
}

/** Records the open view's state without reopening it. 'push' makes a stop for the Back button. */
export function writeAddress(view: string, params: Params, wish: How): void {
  const how = refused?.how === 'push' ? 'push' : wish;
  forgetRefused();
  const link = linkTo(view, params);
  if (link === location.hash || location.hash !== viewsAddress) return;
  try {
    if (how === 'push') pushEntry(link);
    else history.replaceState(history.state, '', link);
    adoptAddress();
  } catch {
    refused = { timer: setTimeout(() => writeAddress(view, params, how), 1000), how };
  }
}
