import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../ui/Icon.tsx';
import { KEY_LIST } from './keys.ts';
import type { Lesson } from './lesson.ts';

/** The large type does not depend on the browser's full screen, which a phone may refuse. */
function useFullScreen({ isPresenting }: Lesson): void {
  useSignalEffect(() => {
    if (!isPresenting.value) return;
    const root = document.documentElement;
    const leave = (): void => {
      isPresenting.value = false;
    };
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
  });
}

function KeyList({ onClose }: { onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card key-list" aria-label="Keys" onClose={onClose}>
      <div class="panel-heading">
        <h2>Keys</h2>
        <IconButton icon="close" label="Close" isQuiet onClick={() => dialog.current?.close()} />
      </div>
      <dl>
        {KEY_LIST.map(([keys, effect]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </dialog>
  );
}

export function Classroom({ lesson }: { lesson: Lesson }): JSX.Element {
  const { isPresenting, isListingKeys } = lesson;
  useFullScreen(lesson);
  const listKeys = (isListing: boolean) => (): void => {
    isListingKeys.value = isListing;
  };
  return (
    <div class="classroom">
      <IconButton icon="help" label="List the keys" isQuiet onClick={listKeys(true)} />
      <IconButton
        icon={isPresenting.value ? 'close' : 'fullScreen'}
        label={isPresenting.value ? 'Leave full screen' : 'Full screen'}
        isQuiet
        onClick={() => {
          isPresenting.value = !isPresenting.value;
        }}
      />
      {isListingKeys.value && <KeyList onClose={listKeys(false)} />}
    </div>
  );
}
