import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { IconButton } from '../ui/Icon.tsx';
import { useSize } from '../widgets/player/useSize.ts';
import type { Exhibit } from './exhibit.ts';
import { takeKeys } from './keys.ts';
import type { Showcase } from './showcase.ts';

function useSystemTheme(): 'light' | 'dark' {
  const [query] = useState(() => matchMedia('(prefers-color-scheme: dark)'));
  const [isDark, setDark] = useState(query.matches);
  useLayoutEffect(() => {
    const follow = (): void => setDark(query.matches);
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, []);
  return isDark ? 'dark' : 'light';
}

function Space({ exhibit }: { exhibit: Exhibit }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const room = useSize(box);
  return (
    <div ref={box} class="space">
      {exhibit.draw(room)}
    </div>
  );
}

function Messages({ showcase: { messages } }: { showcase: Showcase }): JSX.Element {
  function dismiss(): void {
    messages.value = [];
  }
  return (
    <div class="messages" role="alert">
      {messages.value.length > 0 && (
        <>
          <p>{messages.value.join(' ')}</p>
          <IconButton icon="close" label="Dismiss" isQuiet onClick={dismiss} />
        </>
      )}
    </div>
  );
}

export function Frame({ showcase, root }: { showcase: Showcase; root: ShadowRoot }): JSX.Element {
  const systemTheme = useSystemTheme();
  const theme = showcase.theme.value;
  const exhibit = showcase.exhibit.value;
  // Each exhibit gets widgets of its own, and the focus if the last one had it.
  const hadFocus = useMemo(() => root.activeElement !== null, [exhibit]);
  useLayoutEffect(() => {
    if (hadFocus) takeKeys(root, { preventScroll: true });
  }, [exhibit]);
  return (
    <div class="bounds">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only passes on the focus of a click. */}
      <div
        class="frame n-queens"
        lang="en"
        dir="ltr"
        data-theme={theme === 'auto' ? systemTheme : theme}
        tabIndex={-1}
        onFocus={({ target, currentTarget }) =>
          target === currentTarget && takeKeys(root, { preventScroll: true })
        }
      >
        <Messages showcase={showcase} />
        {exhibit && <Space key={exhibit} exhibit={exhibit} />}
      </div>
    </div>
  );
}
