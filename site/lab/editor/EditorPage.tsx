import { limits, type NormalBoard, type Queens } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { squaresOf } from '../../../bindings/teaching/index.ts';
import { Brush } from '../../editing/Brush.tsx';
import { Differences, DifferencesSwitch } from '../../editing/Differences.tsx';
import {
  type Draft,
  draftOf,
  exampleDraft,
  keptSentence,
  withoutMarks,
  withoutPainting,
} from '../../editing/draft.ts';
import { BoardEditor } from '../../editing/editor.ts';
import { isPainted } from '../../editing/painting.ts';
import { History, Palette, ToolChoice } from '../../editing/Tools.tsx';
import { judge, verdictSentence } from '../../editing/verdict.ts';
import { Embed } from '../../embed/Embed.tsx';
import { asGame, asPicture, asSearchOf } from '../../embed/snippets.ts';
import { ImportForm } from '../../importing/ImportForm.tsx';
import { boardRead, type Importer } from '../../importing/importer.ts';
import { writeAddress } from '../../shell/address.ts';
import { LARGEST_EDITED } from '../../shell/destinations.ts';
import { CopyLink } from '../../shell/PublicAddress.tsx';
import { boardParams, type ParamReader } from '../../shell/params.ts';
import { SendTo } from '../../shell/SendTo.tsx';
import { SizeSelect } from '../../ui/Fields.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { useAnswer } from '../../ui/useAnswer.ts';
import { Board } from '../../widgets/board/Board.tsx';
import { isEmptyBoard, NAUCK, rulesOf } from '../../widgets/board/boards.ts';
import { clashesOf } from '../../widgets/board/clashes.ts';
import { Legend } from '../../widgets/board/Legend.tsx';
import { RulesSelect } from '../../widgets/board/RulesSelect.tsx';
import { useEngine } from '../../widgets/engine.ts';
import { type TabProps, underChosenRules, useArrivals } from '../arrivals.ts';
import { CountPanel } from '../count/CountPanel.tsx';
import { keeperFrom, keptDraft, linkToBoard } from './drafts.ts';
import { Examples, exampleOn } from './Examples.tsx';
import { ExportPanel } from './ExportPanel.tsx';
import { HeatMap } from './HeatMap.tsx';
import { HeatSwitch } from './HeatSwitch.tsx';
import { type Heat, type HeatTask, mapHeat } from './heat-map.ts';
import { editorScene, sentenceOf } from './scene.ts';
import { Stepper } from './stepper.ts';

function openingDraft(engine: Queens, reader: ParamReader): Draft {
  if (!reader.hasBoard) return exampleDraft(NAUCK);
  const board = reader.board({ most: LARGEST_EDITED, rules: engine.ruleSets });
  return keptDraft(board) ?? (exampleOn(board) ? exampleDraft(board) : draftOf(board));
}

/** Takes away the queens and blocked squares, and once they are gone, the painting. */
function Clear({ editor }: { editor: BoardEditor }): JSX.Element {
  const draft = editor.draft.value;
  const isEmpty = isEmptyBoard(draft.board);
  const isPainting = isEmpty && isPainted(draft.board);
  return (
    <IconButton
      icon="bin"
      label={isPainting ? 'Clear the painting' : 'Clear the board'}
      isUnavailable={isEmpty && !isPainting}
      onClick={() => editor.change(isPainting ? withoutPainting(draft) : withoutMarks(draft))}
    />
  );
}

function Tools({ editor }: { editor: BoardEditor }): JSX.Element {
  const board = editor.board.value;
  const rules = rulesOf(board);
  return (
    <>
      <div class="cluster">
        <ToolChoice editor={editor} />
        <div class="cluster">
          <History editor={editor} />
          <Clear editor={editor} />
        </div>
      </div>
      <Palette editor={editor} />
      <div class="cluster">
        <RulesSelect
          value={rules}
          options={useEngine().ruleSets}
          onChange={(next) => editor.setRules(next)}
        />
        <SizeSelect
          value={board.size}
          least={1}
          most={rules === 'classic' ? LARGEST_EDITED : limits.rules}
          onChange={(size) => editor.setSize(size)}
        />
        <p class="note lab-kept" aria-live="polite">
          {keptSentence(editor.draft.value)}
        </p>
      </div>
    </>
  );
}

const LABELS = {
  idle: 'Solve',
  searching: 'Cancel',
  found: 'Next solution',
  finished: 'Solve again',
};

function Actions({ stepper }: { stepper: Stepper }): JSX.Element {
  const { phase, count } = stepper.state.value;
  function press(): void {
    if (phase !== 'found') stepper.reset();
    if (phase !== 'searching') void stepper.next();
  }
  return (
    <>
      <button type="button" class="primary lab-main-button" onClick={press}>
        {LABELS[phase]}
      </button>
      <IconButton
        icon="close"
        label="Hide the solution"
        isUnavailable={count === 0}
        onClick={() => stepper.reset()}
      />
    </>
  );
}

function ImportPanel({ importer, size }: { importer: Importer; size: number }): JSX.Element {
  const fold = useRef<HTMLDetailsElement>(null);
  const state = importer.state.value;
  useLayoutEffect(() => {
    if (fold.current && state.phase !== 'idle') fold.current.open = true;
  }, [state]);
  return (
    <details class="lab-fold" ref={fold}>
      <summary>Paste or open a board</summary>
      <ImportForm importer={importer} size={size} />
    </details>
  );
}

export function EditorPage({ reader, importer }: TabProps): JSX.Element {
  const engine = useEngine();
  const picture = useRef<HTMLDivElement>(null);
  const [editor] = useState(() => new BoardEditor(openingDraft(engine, reader)));
  const [keep] = useState(() => keeperFrom(editor.board.peek()));
  useArrivals('board', (read) => {
    editor.change(draftOf(underChosenRules(boardRead(engine, read), editor.board.peek())));
    editor.showsDifferences.value = false;
    // On a phone, the text box is far below the board.
    picture.current?.scrollIntoView({ block: 'nearest' });
  });
  const draft = editor.draft.value;
  const { board } = draft;
  useEffect(() => {
    writeAddress('lab', boardParams(board), 'replace');
    keep(draft);
  }, [draft]);

  const stepper = useMemo(() => new Stepper(engine, board), [board]);
  useEffect(() => () => stepper.reset(), [stepper]);
  const state = stepper.state.value;
  const [showsHeat, setShowsHeat] = useState(false);
  const [confirmed, setConfirmed] = useState<NormalBoard>();
  const heatTask = useMemo(() => ({ board, isConfirmed: board === confirmed }), [board, confirmed]);
  const heat = useAnswer<HeatTask, Heat>(showsHeat ? heatTask : undefined, (task, stop, show) =>
    mapHeat(engine, task, stop, show),
  );
  const verdict = useAnswer(board.regions && board, (_, stop) => judge(engine, board, stop));
  const showsDifferences = editor.showsDifferences.value;
  const clashes = useMemo(() => clashesOf(engine, board), [board]);
  const hasLetters = editor.tool.value === 'regions' && !showsHeat;
  const scene = useMemo(
    () => ({ ...editorScene(engine, board, state, clashes), hasLetters }),
    [board, state.solution, hasLetters],
  );
  const shown = state.solution ? { ...board, queens: squaresOf(state.solution) } : board;
  const attacks = shown.queens.length < shown.size ? 'on' : undefined;
  const press = useMemo(() => editor.press.bind(editor), [editor]);

  return (
    <div class="stage">
      <div class="lab-board" ref={picture}>
        <Brush editor={editor}>
          <Board scene={scene} label="Your board" onPress={press}>
            {heat?.phase === 'done' && <HeatMap heat={heat.counts} board={board} />}
            {verdict && showsDifferences && !showsHeat && state.phase === 'idle' && (
              <Differences verdict={verdict} />
            )}
          </Board>
        </Brush>
        <Legend entries={['given', 'blocked', 'attacked', 'clash']} hasRegions={!!board.regions} />
      </div>
      <div class="stack">
        <p class="lab-status" role="status">
          {sentenceOf(
            engine,
            board,
            state,
            clashes,
            board.regions
              ? verdictSentence(verdict, board.size, showsDifferences)
              : exampleOn(board)?.invitation,
          )}
        </p>
        <CountPanel board={board}>
          <Actions stepper={stepper} />
        </CountPanel>
        <Tools editor={editor} />
        {board.regions && <DifferencesSwitch editor={editor} verdict={verdict} />}
        <HeatSwitch
          board={board}
          isOn={showsHeat}
          heat={heat}
          onToggle={() => setShowsHeat(!showsHeat)}
          onConfirm={() => setConfirmed(board)}
        />
        <SendTo board={board} views={['watch', 'play', 'solutions']} />
        <Examples />
        <div>
          <ImportPanel importer={importer} size={board.size} />
          <ExportPanel board={shown}>
            <CopyLink label="Copy link" link={() => linkToBoard(board)} />
            <Embed
              offers={() => [asPicture(shown, { attacks }), ...asSearchOf(board), ...asGame(board)]}
            />
          </ExportPanel>
        </div>
      </div>
    </div>
  );
}
