import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './Icon.tsx';
import './dialog.css';

interface DialogProps {
  title: string;
  /** A shorter name for screen readers. */
  label?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Modal, for as long as it is drawn. */
export function Dialog({ title, label = title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // A dialog that is a question starts in its answer, and not on "Close".
    dialog.current?.querySelector<HTMLElement>('form input')?.focus();
  }, []);
  return (
    <dialog ref={dialog} class="card dialog" aria-label={label} onClose={onClose}>
      <div class="stack">
        <header>
          <h2>{title}</h2>
          <IconButton icon="close" label="Close" isQuiet onClick={() => dialog.current?.close()} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
