import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { preventFling } from '../../ui/events.ts';
import { squareOf } from '../board/SquareGrid.tsx';
import { type BoardPoint, Gesture } from './gesture.ts';
import type { Preview } from './scene.ts';
import type { Table } from './table.ts';

const LONG_PRESS_MS = 450;
/** A click this soon after a pointer came up belongs to it. Any other is a screen reader's. */
const ECHO_MS = 500;

interface Touching {
  gesture: Gesture;
  pointerId: number;
  /** The right button, or its stand-in on a Mac. */
  isCrossing: boolean;
  /** A finger on a zoomed board moves the board, unless it has been held still first. */
  mayPan: boolean;
  grid: Element;
  holdTimer?: ReturnType<typeof setTimeout>;
}

/** Turns pointer events on the board into moves. The handlers go on an element around it. */
export function usePointer(table: Table) {
  const preview = useSignal<Preview | undefined>(undefined);
  const touching = useRef<Touching | undefined>(undefined);
  const releasedAt = useRef(-Infinity);

  function pointOf(event: PointerEvent, grid: Element): BoardPoint {
    const { left, top, width } = grid.getBoundingClientRect();
    const side = width / table.board.size;
    return { x: (event.clientX - left) / side, y: (event.clientY - top) / side };
  }

  function show({ changes, isOnQueen, origin }: Gesture): void {
    if (JSON.stringify(changes) === JSON.stringify(preview.peek()?.changes ?? [])) return;
    preview.value = { changes, dragged: isOnQueen && changes.length > 1 ? origin : undefined };
  }

  function cancel(): void {
    clearTimeout(touching.current?.holdTimer);
    touching.current = undefined;
    preview.value = undefined;
  }
  useEffect(() => cancel, [table]);

  const handlers = {
    onPointerDown(event: PointerEvent): void {
      // A second finger is a pinch, and takes back what the first began.
      cancel();
      const cell = event.target as Element;
      const grid = cell.closest('[role="grid"]');
      if (!event.isPrimary || !grid || !squareOf(cell) || ![0, 2].includes(event.button)) return;
      // The player's marks are out of sight, so a press only brings them back.
      if (table.coach.isShowingSolution.peek()) {
        table.coach.dismiss();
        return;
      }
      const gesture = new Gesture(table.board, table.state.peek(), pointOf(event, grid));
      if (!gesture.beganOnBoard) return;
      const hold = (): void => {
        if (touching.current) touching.current.mayPan = false;
        gesture.hold();
        show(gesture);
      };
      touching.current = {
        gesture,
        grid,
        pointerId: event.pointerId,
        isCrossing: event.button === 2 || event.ctrlKey,
        mayPan: table.showsZoom.peek() && event.pointerType !== 'mouse',
        holdTimer: event.pointerType === 'mouse' ? undefined : setTimeout(hold, LONG_PRESS_MS),
      };
      cell.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent): void {
      if (touching.current?.pointerId !== event.pointerId) return;
      const { gesture, grid, mayPan } = touching.current;
      gesture.moveTo(pointOf(event, grid));
      if (mayPan && !gesture.isTap) cancel();
      else show(gesture);
    },
    onPointerUp(event: PointerEvent): void {
      releasedAt.current = event.timeStamp;
      if (touching.current?.pointerId !== event.pointerId) return;
      const { gesture, isCrossing } = touching.current;
      cancel();
      if (!gesture.isTap) table.play(gesture.changes);
      else if (isCrossing) table.press(gesture.origin, 'cross');
      else table.tap(gesture.origin);
    },
    onPointerCancel: cancel,
    onTouchMove(event: TouchEvent): void {
      const isDrawing = !table.showsZoom.peek() || touching.current?.mayPan === false;
      if (isDrawing && squareOf(event.target)) preventFling(event);
    },
    onClickCapture(event: MouseEvent): void {
      const isEcho = event.timeStamp - releasedAt.current < ECHO_MS;
      if (isEcho && squareOf(event.target)) event.stopPropagation();
    },
    onContextMenu(event: MouseEvent): void {
      if (squareOf(event.target)) event.preventDefault();
    },
  };
  return { preview: preview.value, handlers };
}
