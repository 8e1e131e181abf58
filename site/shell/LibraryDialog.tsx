import type { JSX } from 'preact';
import { Dialog } from '../ui/Dialog.tsx';

/** Empty unless the build was told. */
const SOURCE: string = import.meta.env.SOURCE_URL;

const EXAMPLE = `import { load } from 'nqueens-wasm';

const queens = await load();
await queens.count(12); // 14200n
queens.construct(4); // [1, 3, 0, 2]`;

export function LibraryDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="Use it as a library" onClose={onClose}>
      <p>
        This site runs on <b>nqueens-wasm</b>, which solves and counts boards, steps through
        searches, and makes puzzles and hints. It is a C++ library, a JavaScript module for Node and
        browsers, and a command, under the MIT licence.
      </p>
      <pre class="library-example">{EXAMPLE}</pre>
      <p>
        The README of {SOURCE ? <a href={SOURCE}>its source code</a> : 'its source code'} says how
        to install it.
      </p>
    </Dialog>
  );
}
