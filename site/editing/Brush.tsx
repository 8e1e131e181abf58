import type { Square } from 'nqueens-wasm';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isSameSquare } from '../../bindings/teaching/index.ts';
import { preventFling } from '../ui/events.ts';
import { range } from '../ui/numbers.ts';
import { squareOf } from '../widgets/board/SquareGrid.tsx';
import type { BoardEditor, EditingTool } from './editor.ts';
import './editing.css';

/** The squares after `from`, up to `to`: a fast pointer skips some. */
function pathBetween(from: Square, to: Square): Square[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return range(1, steps).map((step) => ({
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
    col: Math.round(from.col + ((to.col - from.col) * step) / steps),
  }));
}

/** Lets a drag over the board paint, block or erase many squares. Single presses are the board's own. */
export function Brush({
  editor,
  children,
}: {
  editor: BoardEditor;
  children: ComponentChildren;
}): JSX.Element {
  const stroke = useRef<{ last: Square; effect: EditingTool; hasMoved: boolean } | undefined>(
    undefined,
  );
  const drags = editor.tool.value !== 'queens';

  function onPointerDown(event: PointerEvent): void {
    const last =
      drags && event.isPrimary && event.button === 0 ? squareOf(event.target) : undefined;
    stroke.current = last && { last, effect: editor.effectOn(last), hasMoved: false };
  }

  function onPointerMove(event: PointerEvent): void {
    if (event.buttons !== 1) stroke.current = undefined;
    if (!stroke.current) return;
    const { last, effect, hasMoved } = stroke.current;
    // A finger's events keep the target that it first touched.
    const square = squareOf(document.elementFromPoint(event.clientX, event.clientY));
    if (!square || isSameSquare(square, last)) return;
    if (!hasMoved) editor.press(last);
    editor.extend(pathBetween(last, square), effect);
    stroke.current = { last: square, effect, hasMoved: true };
  }

  return (
    <div
      class={drags ? 'brush drags' : 'brush'}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onTouchMove={(event) => stroke.current && preventFling(event)}
      onClickCapture={(event) => stroke.current?.hasMoved && event.stopPropagation()}
    >
      {children}
    </div>
  );
}
