import { useLayoutEffect } from 'preact/hooks';

/**
 * Listens for as long as the component is shown: `listen` passes the options to addEventListener.
 * It runs before the first paint, so that nothing is on screen and deaf.
 */
export function useListeners(
  listen: (options: { signal: AbortSignal }) => void,
  inputs: unknown[],
): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    listen({ signal: listening.signal });
    return () => listening.abort();
  }, inputs);
}

/**
 * For `onTouchMove`, where a finger draws or drags. Whatever `touch-action` says, Chromium takes a
 * quick stroke for a fling, and then spends the next tap on stopping it. Two fingers still pinch.
 */
export function preventFling(event: TouchEvent): void {
  if (event.touches.length === 1 && event.cancelable) event.preventDefault();
}
