import { signal } from '@preact/signals';
import type { Queens } from 'nqueens-wasm';
import type { ComponentChildren } from 'preact';
import { pushEntry } from './places.ts';

export interface ViewProps {
  engine: Queens;
  /** The address's parameters when the view was opened. */
  params: URLSearchParams;
  /** The masthead's menu and switch, for a view that puts the masthead away. */
  navigation: ComponentChildren;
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

// Browsers take 100 or 200 changes of address in ten seconds. Then Safari throws, and Chromium
// ignores the rest. So many changes may come at once, and one more with each beat.
const BURST = 50;
const BEAT_MS = 250;

/** When the changes made so far will have been paid for, at one a beat. */
let paidAt = 0;
/** The addresses that wait for their turn: that of the history's present entry, and of a new one. */
let owed: { [how in How]?: string } = {};
let timer: ReturnType<typeof setTimeout> | undefined;

function noteForMenu(link: string): void {
  lastAddresses.value = new Map(lastAddresses.peek()).set(readAddress().name, link);
}

/** Hands the address to the view that is about to open. */
export function adoptAddress(): void {
  owed = {};
  viewsAddress = location.hash;
  noteForMenu(viewsAddress);
}

/** Says whether the change was made, which only the address can tell. */
function change(link: string, how: How): boolean {
  const now = performance.now();
  if (paidAt - now > (BURST - 1) * BEAT_MS) return false;
  paidAt = Math.max(paidAt, now) + BEAT_MS;
  try {
    if (how === 'push') pushEntry(link);
    else history.replaceState(history.state, '', link);
  } catch {
    // Safari's refusal shows in the address, as Chromium's does.
  }
  viewsAddress = location.hash;
  return viewsAddress === link;
}

function catchUp(): void {
  clearTimeout(timer);
  if (location.hash !== viewsAddress) return;
  for (const how of ['replace', 'push'] as const) {
    const link = owed[how];
    if (link && link !== viewsAddress && !change(link, how)) {
      timer = setTimeout(catchUp, BEAT_MS);
      return;
    }
    delete owed[how];
  }
}

/** Records the open view's state without reopening it. 'push' makes a stop for the Back button. */
export function writeAddress(view: string, params: Params, how: How): void {
  if (location.hash !== viewsAddress) return;
  const link = linkTo(view, params);
  owed[owed.push ? 'push' : how] = link;
  noteForMenu(link);
  catchUp();
}
