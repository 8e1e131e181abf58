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
  zoomBy(factor: number): void;
  fit(): void;
}

/** Pan and zoom for a picture in a scrolling box, which keeps a moving point of it in view. */
export function useViewport(width: number, height: number, followed: Point | undefined): Viewport {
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

  const [x, y] = [(followed?.x ?? 0) * spread.x, (followed?.y ?? 0) * spread.y];
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const within = (scrolled: number, point: number, length: number): number =>
      clamp(scrolled, point * scale - 0.8 * length, point * scale - 0.2 * length);
    element.scrollTo(within(element.scrollLeft, x, room.x), within(element.scrollTop, y, room.y));
  }, [x, y, room, zoom === undefined]);

  return { box, scale, spread, zoomBy, fit: () => setZoom(undefined) };
}
