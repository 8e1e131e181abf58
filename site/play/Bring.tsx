import type { Marks, NormalBoard } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BoardImport } from '../importing/BoardImport.tsx';
import { type Delivery, usePasteAndDrop } from '../importing/receive.ts';
import { PLAYABLE } from '../shell/playable.ts';
import { IconButton } from '../ui/Icon.tsx';
import { notify } from '../ui/notify.ts';
import type { Table } from '../widgets/game/table.ts';

interface BringProps {
  open(board: NormalBoard, marks: Marks): Promise<Table | undefined>;
}

interface Opened {
  Import: typeof BoardImport;
  given: Delivery | undefined;
}

interface ActionsProps extends BringProps {
  board: NormalBoard;
  marks: Marks;
  grade: string | undefined;
}

function Actions({ board, marks, grade, open }: ActionsProps): JSX.Element {
  const { least, most } = PLAYABLE;
  if (board.size < least || board.size > most) {
    return (
      <p>
        Play takes such boards from size {least} to {most}, and this one has size {board.size}. The
        Lab can solve it.
      </p>
    );
  }
  if (grade === 'none')
    return <p class="note">If it was misread, repaint the squares that are wrong.</p>;
  return (
    <div class="cluster">
      <button type="button" class="primary" onClick={() => open(board, marks)}>
        Play it
      </button>
      <button type="button" onClick={async () => (await open(board, marks))?.coach.giveHint('why')}>
        One hint
      </button>
      <button type="button" onClick={async () => (await open(board, marks))?.coach.showSolution()}>
        Solve it
      </button>
    </div>
  );
}

function Dialog({
  Import,
  given,
  open,
  onClose,
}: Opened & BringProps & { onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  function closeAndOpen(board: NormalBoard, marks: Marks): Promise<Table | undefined> {
    close();
    return open(board, marks);
  }
  return (
    <dialog ref={dialog} class="card bring" aria-label="A board from elsewhere" onClose={onClose}>
      <div class="top">
        <h2>A board from elsewhere</h2>
        <IconButton icon="close" label="Close" isQuiet onClick={close} />
      </div>
      <Import given={given}>
        {({ board, marks, verdict }) => (
          <Actions board={board} marks={marks} grade={verdict.grade} open={closeAndOpen} />
        )}
      </Import>
    </dialog>
  );
}

/** Listens until the dialog, which has ears of its own, takes over. */
function Receiver({ onGiven }: { onGiven(given: Delivery): void }): JSX.Element | null {
  return usePasteAndDrop(onGiven) ? <p class="drop-here">Drop it to read the board.</p> : null;
}

/** Takes a board that is pasted or dropped on the page. */
export function useBringing(open: BringProps['open']): {
  drawn: JSX.Element;
  isOpen: boolean;
  ask(): void;
} {
  const [opened, setOpened] = useState<Opened>();
  async function show(given?: Delivery): Promise<void> {
    try {
      setOpened({ Import: (await import('../importing/BoardImport.tsx')).BoardImport, given });
    } catch {
      notify(
        'The reader of boards could not be fetched. Check the connection, then reload the page.',
      );
    }
  }
  const drawn = opened ? (
    <Dialog {...opened} open={open} onClose={() => setOpened(undefined)} />
  ) : (
    <Receiver onGiven={show} />
  );
  return { drawn, isOpen: !!opened, ask: () => void show() };
}
