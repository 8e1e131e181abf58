import { signal } from '@preact/signals';
import { limits, type Marks, type NormalBoard, QueensError } from 'nqueens-wasm';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { grouped } from '../../bindings/teaching/index.ts';
import { Brush } from '../editing/Brush.tsx';
import { Differences, DifferencesSwitch } from '../editing/Differences.tsx';
import { draftOf } from '../editing/draft.ts';
import { BoardEditor } from '../editing/editor.ts';
import { History, Palette, ToolChoice } from '../editing/Tools.tsx';
import { type Appraisal, judge, verdictSentence } from '../editing/verdict.ts';
import { useAnswer } from '../ui/useAnswer.ts';
import { Board } from '../widgets/board/Board.tsx';
import { sceneOf } from '../widgets/board/scene.ts';
import { useEngine } from '../widgets/engine.ts';
import { ImportForm } from './ImportForm.tsx';
import { boardRead, Importer } from './importer.ts';
import { type Delivery, usePasteAndDrop } from './receive.ts';
import './importing.css';

const USUAL_SIZE = 8;

interface BoardImportProps {
  /** What was pasted or dropped before this was shown. */
  given?: Delivery | undefined;
  /** What can be done with the board. `marks` are what had been played in a picture. */
  children(imported: { board: NormalBoard; marks: Marks; verdict: Appraisal }): ComponentChildren;
}

function Preview(
  props: Pick<BoardImportProps, 'children'> & { editor: BoardEditor; marks: Marks },
): JSX.Element {
  const { editor, marks } = props;
  const engine = useEngine();
  const [isMending, setMending] = useState(false);
  const board = editor.board.value;
  const showsDifferences = editor.showsDifferences.value;
  const verdict = useAnswer(board, (_, stop) => judge(engine, board, stop));
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.scrollIntoView({ block: 'nearest' }), [editor]);
  const scene = useMemo(
    () => ({
      ...sceneOf(board),
      queens: [
        ...board.queens.map((queen) => ({ ...queen, isGiven: true })),
        ...(marks.queens ?? []),
      ],
      crosses: marks.crosses,
      hasLetters: isMending,
    }),
    [board, marks, isMending],
  );
  const picture = (
    <Board
      scene={scene}
      label="The board that was read"
      onPress={isMending ? (square) => editor.press(square) : undefined}
    >
      {verdict && showsDifferences && <Differences verdict={verdict} />}
    </Board>
  );
  return (
    <div class="stack import-preview" ref={top}>
      {isMending ? <Brush editor={editor}>{picture}</Brush> : picture}
      <details onToggle={(event) => setMending(event.currentTarget.open)}>
        <summary>Repaint a square</summary>
        <div class="stack">
          <Palette editor={editor} />
          <div class="cluster">
            {!board.regions && <ToolChoice editor={editor} />}
            <History editor={editor} />
          </div>
        </div>
      </details>
      <p role="status">{verdictSentence(verdict, board.size, showsDifferences)}</p>
      <DifferencesSwitch editor={editor} verdict={verdict} />
      <div class="import-actions">{verdict && props.children({ board, marks, verdict })}</div>
    </div>
  );
}

/** Takes a board from elsewhere, shows what was read and whether it is a puzzle, and lets it be mended. */
export function BoardImport({ given, children }: BoardImportProps): JSX.Element {
  const engine = useEngine();
  const [shown] = useState(() =>
    signal<{ editor: BoardEditor; marks: Marks } | undefined>(undefined),
  );
  const [importer] = useState(
    () =>
      new Importer(engine, (read) => {
        const { size, marks = {} } = read;
        if (size > limits.solutions) {
          throw new QueensError(
            'too-large',
            `That board has size ${grouped(size)}, and the most here is ${limits.solutions}. The Lab takes larger ones.`,
          );
        }
        shown.value = { editor: new BoardEditor(draftOf(boardRead(engine, read))), marks };
      }),
  );
  const isDropping = usePasteAndDrop((next) => void importer.take(next));
  useEffect(() => {
    if (given !== undefined) void importer.take(given);
  }, [given]);
  useEffect(() => () => importer.stop(), [importer]);

  // After a refusal, the last board must not pass for the new one.
  const current = importer.state.value.phase === 'read' ? shown.value : undefined;
  return (
    <div class={isDropping ? 'stack drop-target' : 'stack'}>
      {current && <Preview {...current}>{children}</Preview>}
      <ImportForm importer={importer} size={current?.editor.board.value.size ?? USUAL_SIZE} />
    </div>
  );
}
