import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { linkTo, writeAddress } from '../../shell/address.ts';
import { boardParams, type ParamReader } from '../../shell/params.ts';
import { Segments, SizeSelect } from '../../ui/Fields.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { Board } from '../../widgets/board/Board.tsx';
import { resized } from '../../widgets/board/boards.ts';
import { Legend } from '../../widgets/board/Legend.tsx';
import { squaresOf } from '../../widgets/board/squares.ts';
import { CountPanel } from '../count/CountPanel.tsx';
import { Brush } from './Brush.tsx';
import { ExportPanel } from './ExportPanel.tsx';
import { type Drawn, Editor, editorLink, LARGEST_SIZE } from './editor.ts';
import { HeatMap, heatSentence, useHeat } from './HeatMap.tsx';
import { ImportPanel, usePasteAndDrop } from './ImportPanel.tsx';
import { Importer } from './importer.ts';
import { clashesOf, sceneOf, sentenceOf } from './scene.ts';

const DESTINATIONS = [
  { view: 'watch', title: 'Watch', least: 1, most: 32 },
  { view: 'play', title: 'Play', least: 4, most: 16 },
];

function Tools({ editor }: { editor: Editor }): JSX.Element {
  const board = editor.board.value;
  return (
    <div class="cluster">
      <Segments
        label="Paint"
        value={editor.tool.value}
        options={[
          ['queens', 'Queens'],
          ['blocked', 'Blocks'],
          ['erase', 'Erase'],
        ]}
        onChange={(tool) => {
          editor.tool.value = tool;
        }}
      />
      <SizeSelect
        value={board.size}
        least={1}
        most={LARGEST_SIZE}
        onChange={(size) => editor.change(resized(board, size))}
      />
      <History editor={editor} />
    </div>
  );
}

function History({ editor }: { editor: Editor }): JSX.Element {
  const { size, queens, blocked } = editor.board.value;
  return (
    <div class="cluster">
      <IconButton
        icon="undo"
        label="Undo"
        isUnavailable={editor.past.value.length === 0}
        onClick={() => editor.undo()}
      />
      <IconButton
        icon="redo"
        label="Redo"
        isUnavailable={editor.future.value.length === 0}
        onClick={() => editor.redo()}
      />
      <IconButton
        icon="bin"
        label="Clear the board"
        isUnavailable={queens.length + blocked.length === 0}
        onClick={() => editor.change({ size, queens: [], blocked: [] })}
      />
    </div>
  );
}

function Actions({ editor }: { editor: Editor }): JSX.Element {
  const { solver, board } = editor;
  const { phase, count } = solver.state.value;
  const labels = {
    idle: 'Solve',
    searching: 'Cancel',
    found: 'Next solution',
    finished: 'Solve again',
  };
  function press(): void {
    if (phase === 'searching' || phase === 'finished') solver.reset();
    if (phase !== 'searching') void solver.next(board.value);
  }
  return (
    <>
      <button type="button" class="primary lab-main-button" onClick={press}>
        {labels[phase]}
      </button>
      <IconButton
        icon="close"
        label="Hide the solution"
        isUnavailable={count === 0}
        onClick={() => solver.reset()}
      />
    </>
  );
}

function Destinations({ board }: { board: Drawn }): JSX.Element {
  return (
    <div class="cluster">
      {DESTINATIONS.map(({ view, title, least, most }) =>
        board.size >= least && board.size <= most ? (
          <a key={view} class="button" href={linkTo(view, boardParams(board))}>
            Send to {title}
          </a>
        ) : (
          <p key={view} class="note lab-switch">
            {title} takes sizes {least} to {most}.
          </p>
        ),
      )}
    </div>
  );
}

export function EditorPage({ reader }: { reader: ParamReader }): JSX.Element {
  const [editor] = useState(() => new Editor(reader.board(LARGEST_SIZE)));
  const [importer] = useState(() => new Importer((read) => editor.change(read)));
  const [showsHeat, setShowsHeat] = useState(false);
  const board = editor.board.value;
  const state = editor.solver.state.value;
  const clashes = useMemo(() => clashesOf(board), [board]);
  const scene = useMemo(() => sceneOf(board, state, clashes), [board, state.solution]);
  const press = useMemo(() => editor.press.bind(editor), [editor]);
  const heat = useHeat(board, showsHeat);
  const isDropping = usePasteAndDrop(importer);

  useEffect(() => () => editor.solver.reset(), [editor]);
  useEffect(() => () => importer.stop(), [importer]);
  // On a phone, the text box is far below the board.
  const picture = useRef<HTMLDivElement>(null);
  const imported = importer.state.value;
  const boards = imported.phase === 'read' ? imported.boards : undefined;
  useEffect(() => {
    if (boards) picture.current?.scrollIntoView({ block: 'nearest' });
  }, [boards]);
  useEffect(() => {
    writeAddress('lab', boardParams(board), 'replace');
    editorLink.value = linkTo('lab', boardParams(board));
  }, [board]);

  return (
    <div class={isDropping ? 'stage drop-target' : 'stage'}>
      <div ref={picture}>
        <Brush editor={editor}>
          <Board scene={scene} label="Your board" onPress={press}>
            {typeof heat === 'object' && <HeatMap heat={heat} board={board} />}
          </Board>
        </Brush>
        <Legend entries={['given', 'blocked', 'clash']} />
      </div>
      <div class="stack">
        <p class="lab-status" role="status">
          {sentenceOf(board, state, clashes)}
        </p>
        <CountPanel board={board}>
          <Actions editor={editor} />
        </CountPanel>
        <Tools editor={editor} />
        <div>
          <label class="lab-switch">
            <input type="checkbox" checked={showsHeat} onChange={() => setShowsHeat(!showsHeat)} />
            Heat map of solutions
          </label>
          <p class="note" aria-live="polite">
            {heatSentence(heat, board)}
          </p>
        </div>
        <Destinations board={board} />
        <div>
          <ImportPanel importer={importer} size={board.size} />
          <ExportPanel
            board={state.solution ? { ...board, queens: squaresOf(state.solution) } : board}
          />
        </div>
      </div>
    </div>
  );
}
