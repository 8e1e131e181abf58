import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useListeners } from '../../../ui/events.ts';
import { clamp } from '../../../ui/numbers.ts';

const LEAST_SCALE = 0.2;
const MOST_SCALE = 3;
/** Left to itself, the picture stays large enough to read and to tap. */
const LEAST_FITTED = 0.85;
const MOST_FITTED = 1.15;
/** Where room is left in one direction, the picture's parts move this much further apart at most. */
const MOST_SPREAD = 2.5;
/** The room that a point of the path needs round it, in the picture's units. */
const CLEARANCE = 24;
/** A press that moves further than this many pixels is a drag, and no click. */
const SLOP = 4;

export interface Point {
  x: number;
  y: number;
}

/** A mouse drags the picture. Fingers, wheels and keys scroll it natively. */
function dragToScroll(box: HTMLElement, signal: AbortSignal): void {
  let travelled = 0;
  box.addEventListener(
    'pointerdown',
    () => {
      travelled = 0;
    },
    { signal },
  );
  box.addEventListener(
    'pointermove',
    ({ pointerType, pointerId, buttons, movementX, movementY }) => {
      if (pointerType !== 'mouse' || buttons !== 1) return;
      travelled += Math.hypot(movementX, movementY);
      // Capturing also takes the click away from the node where the drag began.
      if (travelled > SLOP) box.setPointerCapture(pointerId);
      box.scrollBy(-movementX, -movementY);
    },
    { signal },
  );
}

export interface Viewport {
  box: RefObject<HTMLElement | null>;
  scale: number;
  /** What to multiply the picture's coordinates by, so that it fills the box. */
  spread: Point;
  /** Even when fitted, the picture is higher than the box. */
  isTooHigh: boolean;
  zoomBy(factor: number): void;
  fit(): void;
}

/**
 * Scrolls as little as it takes to show the first of the places, and with it as many of the next
 * as fit. `margin` is kept on both sides of each.
 */
function scrollToShow(scrolled: number, length: number, places: number[], margin: number): number {
  const clear = Math.min(margin, length / 2);
  return places.reduceRight(
    (start, place) => clamp(start, place + clear - length, place - clear),
    scrolled,
  );
}

/** Pan and zoom for a picture in a scrolling box. It keeps a path in view, and above all its start. */
export function useViewport(width: number, height: number, path: Point[]): Viewport {
  const box = useRef<HTMLElement>(null);
  const [room, setRoom] = useState({ x: 0, y: 0, rem: 1 });
  const [zoom, setZoom] = useState<number>();
  const fitted = clamp(
    Math.min(room.x / width, room.y / height),
    LEAST_FITTED * room.rem,
    MOST_FITTED * room.rem,
  );
  const scale = zoom ?? fitted;
  const spread = {
    x: clamp(room.x / (width * fitted), 1, MOST_SPREAD),
    y: clamp(room.y / (height * fitted), 1, MOST_SPREAD),
  };
  const shown = useRef(scale);
  const zoomBy = (factor: number): void =>
    setZoom(clamp(shown.current * factor, LEAST_SCALE, MOST_SCALE));

  useListeners(({ signal }) => {
    const element = box.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      const rem = Number.parseFloat(getComputedStyle(element).fontSize) / 16;
      setRoom({ x: element.offsetWidth - 2, y: element.offsetHeight - 2, rem });
    });
    observer.observe(element, { box: 'border-box' });
    signal.addEventListener('abort', () => observer.disconnect());
    dragToScroll(element, signal);
    // A pinch on a touchpad comes as the wheel with Ctrl.
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoomBy(2 ** (-clamp(event.deltaY, -30, 30) / 100));
    };
    element.addEventListener('wheel', onWheel, { signal, passive: false });
  }, []);

  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const growth = scale / shown.current - 1;
    shown.current = scale;
    element.scrollBy(
      (element.scrollLeft + room.x / 2) * growth,
      (element.scrollTop + room.y / 2) * growth,
    );
  }, [scale]);

  const across = path.map(({ x }) => x * spread.x);
  const down = path.map(({ y }) => y * spread.y);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const showing = (scrolled: number, length: number, places: number[]): number =>
      scrollToShow(
        scrolled,
        length,
        places.map((place) => place * scale),
        CLEARANCE * scale,
      );
    element.scrollTo(
      showing(element.scrollLeft, element.clientWidth, across),
      showing(element.scrollTop, element.clientHeight, down),
    );
  }, [across[0], down[0], room, zoom === undefined]);

  const isTooHigh = room.y > 0 && height * fitted > room.y + 1;
  return { box, scale, spread, isTooHigh, zoomBy, fit: () => setZoom(undefined) };
}
