import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { IconButton } from '../ui/Icon.tsx';

/** The large type does not depend on the browser's full screen, which a phone may refuse. */
function present(leave: () => void): () => void {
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
    ({ key }) => key === 'Escape' && !document.querySelector('dialog[open]') && leave(),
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

export function FullScreen(): JSX.Element {
  const [isPresenting, setPresenting] = useState(false);
  useLayoutEffect(
    () => (isPresenting ? present(() => setPresenting(false)) : undefined),
    [isPresenting],
  );
  return (
    <IconButton
      icon={isPresenting ? 'close' : 'fullScreen'}
      label={isPresenting ? 'Leave full screen' : 'Full screen'}
      isQuiet
      onClick={() => setPresenting(!isPresenting)}
    />
  );
}
