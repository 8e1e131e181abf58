// Where the reader was on each page of the tab's history. The browser cannot bring that back
// itself, as it tries before the view is there.
import { tabStore } from './session.ts';

interface Place {
  /** The number in the history entry's state. */
  entry: number;
  top: number;
  /** The headings of the open folds, on which the page's height depends. */
  folds: string[];
  /** How far each box with the attribute `data-keeps-place` is scrolled. */
  boxes: number[];
}

/** Browsers keep no longer a history. */
const MOST_PLACES = 100;
/** A view's parts come over several frames, so a place is held until it has been still for so many. */
const STILL_FRAMES = 20;
const MOST_FRAMES = 180;
const INPUTS = ['wheel', 'pointerdown', 'keydown', 'hashchange'];

const { recall, remember } = tabStore('places', 1);

const isPlace = (value: Partial<Place> | null): value is Place =>
  typeof value?.top === 'number' && Array.isArray(value.folds) && Array.isArray(value.boxes);

function places(): Place[] {
  const kept = recall('all');
  return Array.isArray(kept) ? kept.filter(isPlace) : [];
}

const folds = (): HTMLDetailsElement[] => [...document.querySelectorAll('details')];
const boxes = (): Element[] => [...document.querySelectorAll('[data-keeps-place]')];
const headingOf = (fold: Element): string => fold.querySelector('summary')?.textContent ?? '';

/** The entry that the page is showing. After Back, the history is already at another. */
let shownEntry: number | undefined;

export function leavePlace(): void {
  if (shownEntry === undefined) return;
  const place: Place = {
    entry: shownEntry,
    top: scrollY,
    folds: folds()
      .filter(({ open }) => open)
      .map(headingOf),
    boxes: boxes().map(({ scrollTop }) => scrollTop),
  };
  const others = places().filter(({ entry }) => entry !== shownEntry);
  remember('all', [...others, place].slice(-MOST_PLACES));
}

/** Adds an entry to the history, for the page on show, unless the browser ignores it. */
export function pushEntry(link: string): void {
  const entry = Math.random();
  history.pushState({ entry }, '', link);
  if (location.hash !== link) return;
  leavePlace();
  shownEntry = entry;
}

function hold(place: Place): void {
  const holding = new AbortController();
  const { signal } = holding;
  for (const type of INPUTS) addEventListener(type, () => holding.abort(), { signal });
  const restored = new Set<Element>();
  let [frames, still] = [0, 0];
  (function onFrame(): void {
    if (signal.aborted) return;
    // Each is set once, as it may then have a reason of its own to open.
    for (const fold of folds().filter((one) => !restored.has(one))) {
      fold.open = place.folds.includes(headingOf(fold));
      restored.add(fold);
    }
    const scrolled = [document.documentElement, ...boxes()];
    still++;
    [place.top, ...place.boxes].forEach((top, index) => {
      const box = scrolled[index];
      if (box && Math.abs(box.scrollTop - top) < 1) return;
      box?.scrollTo({ top });
      still = 0;
    });
    if (still < STILL_FRAMES && ++frames < MOST_FRAMES) requestAnimationFrame(onFrame);
    else holding.abort();
  })();
}

/** For a view that has just been drawn: goes to where its entry was left, or else to the top. */
export function enterPlace(): void {
  shownEntry = history.state?.entry ?? Math.random();
  const place = places().find(({ entry }) => entry === shownEntry);
  if (place) hold(place);
  else scrollTo(0, 0);
  try {
    history.replaceState({ entry: shownEntry }, '');
    history.scrollRestoration = 'manual';
  } catch {
    // Safari limits how often the history changes. This entry will then open at the top.
  }
}
