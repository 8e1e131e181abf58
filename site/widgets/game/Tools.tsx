import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Segments } from '../../ui/Fields.tsx';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { DOUBLE_TAP_MS, type Table, type Tool } from './table.ts';

export type Action = readonly [text: string, run: () => void];

/** On a phone, the squares of this size and larger are too small for a finger. */
const ZOOM_FROM = 12;

interface ToolsProps {
  table: Table;
  /** What the main button does after a win. */
  next?: Action;
}

function mainAction({ table, next }: ToolsProps): Action {
  const { coach } = table;
  if (table.isSolved.value) return next ?? ['Play again', () => table.restart()];
  if (coach.isShowingSolution.value) return ['Hide solution', () => coach.dismiss()];
  const step = coach.step.value;
  const labels = { none: 'Hint', where: 'Show why', why: 'Do it' };
  return [typeof step === 'number' ? 'Go on' : labels[step ?? 'none'], () => coach.nextHint()];
}

/** One button throughout, so that it keeps the keyboard's focus from hint to hint and into the win. */
function MainButton(props: ToolsProps): JSX.Element {
  const [text, run] = mainAction(props);
  const isSolved = props.table.isSolved.value;
  const pressed = useRef({ at: -Infinity, isSolved });

  function onClick({ timeStamp }: MouseEvent): void {
    // The second tap of a double tap would wipe the win, or take a hint in the next game.
    const { at, isSolved: wasSolved } = pressed.current;
    if (timeStamp - at < DOUBLE_TAP_MS && wasSolved !== isSolved) {
      pressed.current.at = timeStamp;
      return;
    }
    pressed.current = { at: timeStamp, isSolved };
    run();
  }

  const isLeading = isSolved ? !!props.next : text !== 'Hint';
  return (
    <button type="button" class={isLeading ? 'main primary' : 'main'} onClick={onClick}>
      {text === 'Hint' && <Icon name="hint" />}
      {text}
    </button>
  );
}

export function Tools(props: ToolsProps): JSX.Element {
  const { table } = props;
  const { canUndo, canRedo } = table.state.value;
  const isZoomed = table.showsZoom.value;
  return (
    <div class="tools">
      <IconButton icon="undo" label="Undo" isUnavailable={!canUndo} onClick={() => table.undo()} />
      <IconButton icon="redo" label="Redo" isUnavailable={!canRedo} onClick={() => table.redo()} />
      <IconButton
        icon="restart"
        label="Restart"
        isUnavailable={table.isBlank.value}
        onClick={() => table.restart()}
      />
      {table.board.size >= ZOOM_FROM && (
        <IconButton
          icon={isZoomed ? 'zoomOut' : 'zoomIn'}
          label={isZoomed ? 'Zoom out' : 'Zoom in'}
          onClick={() => table.zoom(!isZoomed)}
          isUnavailable={table.isSolved.value}
        />
      )}
      <MainButton {...props} />
      {!table.board.regions && (
        <Segments<Tool>
          label="A tap makes a"
          value={table.tool.value}
          options={[
            ['queen', 'Queen'],
            ['cross', 'Cross'],
          ]}
          onChange={(chosen) => {
            table.tool.value = chosen;
          }}
        />
      )}
    </div>
  );
}
