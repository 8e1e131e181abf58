import type { Marks, NormalBoard } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Delivery, usePasteAndDrop } from '../importing/receive.ts';
import { PLAYABLE } from '../shell/playable.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { lazy } from '../ui/lazy.tsx';
import type { Table } from '../widgets/game/table.ts';

const BoardImport = lazy(
  'The reader of boards',
  async () => (await import('../importing/BoardImport.tsx')).BoardImport,
);

interface BringProps {
  open(board: NormalBoard, marks: Marks): Promise<Table | undefined>;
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
  const [opened, setOpened] = useState<{ given?: Delivery }>();
  const close = (): void => setOpened(undefined);
  function closeAndOpen(board: NormalBoard, marks: Marks): Promise<Table | undefined> {
    close();
    return open(board, marks);
  }
  const drawn = opened ? (
    <Dialog title="A board from elsewhere" onClose={close}>
      <BoardImport given={opened.given} onClose={close}>
        {({ board, marks, verdict }) => (
          <Actions board={board} marks={marks} grade={verdict.grade} open={closeAndOpen} />
        )}
      </BoardImport>
    </Dialog>
  ) : (
    <Receiver onGiven={(given) => setOpened({ given })} />
  );
  return { drawn, isOpen: !!opened, ask: () => setOpened({}) };
}
