import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lazy } from '../ui/lazy.tsx';

const LibraryDialog = lazy(
  'The note on the library',
  async () => (await import('./LibraryDialog.tsx')).LibraryDialog,
);

export function LibraryLink(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Use it as a library
      </button>
      {isOpen && <LibraryDialog onClose={() => setOpen(false)} />}
    </>
  );
}
