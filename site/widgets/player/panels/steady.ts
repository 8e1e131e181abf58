import { useEffect, useRef, useState } from 'preact/hooks';
import type { Playback } from '../playback.ts';

/** A pointer that has rested for this long is not aiming at anything. */
const AIM_MS = 1200;

type Aiming = Record<`onPointer${'Move' | 'Down' | 'Up' | 'Leave'}`, (event: PointerEvent) => void>;

/**
 * Holds what can be clicked still while the search plays and a pointer is on its way to it. The
 * handlers go on the element that holds it.
 */
export function useSteady<Value>(latest: Value, playback: Playback): [Value, Aiming] {
  const aim = useRef({
    isAiming: false,
    timer: undefined as ReturnType<typeof setTimeout> | undefined,
    shown: latest,
  });
  const [, redraw] = useState({});
  const { current } = aim;
  useEffect(() => () => clearTimeout(current.timer), []);

  function release(): void {
    current.isAiming = false;
    redraw({});
  }
  function hold({ buttons }: PointerEvent): void {
    current.isAiming = true;
    clearTimeout(current.timer);
    if (buttons === 0) current.timer = setTimeout(release, AIM_MS);
  }
  // A finger leaves before its tap is reported.
  const onPointerLeave = (event: PointerEvent): void =>
    event.pointerType === 'mouse' ? release() : hold(event);

  if (!current.isAiming || playback.state.direction.value === 0) current.shown = latest;
  return [
    current.shown,
    { onPointerMove: hold, onPointerDown: hold, onPointerUp: hold, onPointerLeave },
  ];
}
