import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { readAddress } from '../shell/address.ts';
import { IconButton } from '../ui/Icon.tsx';

/** The large type does not depend on the browser's full screen, which a phone may refuse. */
function present(): () => void {
  const root = document.documentElement;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  document.addEventListener(
    'fullscreenchange',
    () => document.fullscreenElement ?? leave(),
    options,
  );
  addEventListener(
    'keydown',
    ({ key, defaultPrevented }) =>
      key === 'Escape' && !defaultPrevented && !document.querySelector('dialog[open]') && leave(),
    options,
  );
  root.classList.add('presenting');
  root.requestFullscreen?.().catch(() => {});
  scrollTo(0, 0);
  return () => {
    listening.abort();
    root.classList.remove('presenting');
    if (document.fullscreenElement) void document.exitFullscreen();
  };
}

/** Ends the full screen, while there is one. It outlives a player, as Back opens Watch afresh. */
const ending = signal<(() => void) | undefined>(undefined);

function leave(): void {
  ending.value?.();
  ending.value = undefined;
}

function enter(): void {
  ending.value = present();
}

export function FullScreen(): JSX.Element {
  const isPresenting = !!ending.value;
  useLayoutEffect(
    () => () => {
      if (readAddress().name !== 'watch') leave();
    },
    [],
  );
  return (
    <IconButton
      icon={isPresenting ? 'close' : 'fullScreen'}
      label={isPresenting ? 'Leave full screen' : 'Full screen'}
      isQuiet
      onClick={isPresenting ? leave : enter}
    />
  );
}
