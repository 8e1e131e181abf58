import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './Icon.tsx';
import './dialog.css';

interface DialogProps {
  title: string;
  /** A shorter name for screen readers. */
  label?: string;
  /** For one whose contents must stay in the page while it is closed. */
  isOpen?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** Modal, for as long as it is drawn. */
export function Dialog(props: DialogProps): JSX.Element {
  const { title, label = title, isOpen = true, onClose, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!isOpen) return dialog.current?.close();
    dialog.current?.showModal();
    // A dialog that is a question starts in its answer, and not on "Close".
    dialog.current?.querySelector<HTMLElement>('form input')?.focus();
  }, [isOpen]);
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
