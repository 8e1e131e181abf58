import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { counted, grouped } from '../../../bindings/teaching/index.ts';
import type { PackedSquares } from '../../background/packed-boards.ts';
import { preventFling } from '../../ui/events.ts';
import { IconButton } from '../../ui/Icon.tsx';
import { Camera, CLOSEST_SPAN } from './camera.ts';
import { draw } from './drawing.ts';

const ZOOM_STEP = 4;

const KEYS: Record<string, (camera: Camera) => void> = {
  ArrowLeft: (camera) => camera.pan(-0.25, 0),
  ArrowRight: (camera) => camera.pan(0.25, 0),
  ArrowUp: (camera) => camera.pan(0, -0.25),
  ArrowDown: (camera) => camera.pan(0, 0.25),
  '+': (camera) => camera.approach(ZOOM_STEP),
  '=': (camera) => camera.approach(ZOOM_STEP),
  '-': (camera) => camera.zoom(1 / ZOOM_STEP),
};

function placeOf(event: MouseEvent): { x: number; y: number } {
  const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: (event.clientX - left) / width, y: (event.clientY - top) / width };
}

/** Dragging, pinching, the wheel and the keys. */
function gesturesFor(camera: Camera) {
  const pointers = new Map<number, { x: number; y: number }>();
  return {
    onPointerDown(event: PointerEvent): void {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, placeOf(event));
    },
    onLostPointerCapture: (event: PointerEvent) => pointers.delete(event.pointerId),
    onPointerMove(event: PointerEvent): void {
      const from = pointers.get(event.pointerId);
      if (!from) return;
      const to = placeOf(event);
      const other = [...pointers.values()].find((place) => place !== from);
      pointers.set(event.pointerId, to);
      if (!other) {
        camera.pan(from.x - to.x, from.y - to.y);
        return;
      }
      const reach = ({ x, y }: typeof to): number => Math.hypot(x - other.x, y - other.y) + 0.01;
      camera.zoom(reach(to) / reach(from), other.x, other.y);
    },
    onTouchMove: preventFling,
    onWheel(event: WheelEvent): void {
      event.preventDefault();
      const { x, y } = placeOf(event);
      camera.zoom(Math.exp(-event.deltaY / (event.deltaMode === 0 ? 200 : 6)), x, y);
    },
    onKeyDown(event: KeyboardEvent): void {
      const move = event.ctrlKey || event.metaKey || event.altKey ? undefined : KEYS[event.key];
      if (move) event.preventDefault();
      move?.(camera);
    },
  };
}

export function ZoomCanvas({
  solution,
  blocked,
}: {
  solution: Int32Array;
  blocked: PackedSquares | undefined;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const camera = useMemo(() => new Camera(solution), [solution]);
  const gestures = useMemo(() => gesturesFor(camera), [camera]);
  const window = camera.window.value;
  const size = solution.length;
  const { queens, isSample } = camera.visible();

  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    function redraw(): void {
      element.width = Math.round(element.clientWidth * devicePixelRatio);
      element.height = element.width;
      draw(element, { size, window, queens, blocked: window.span <= 1000 ? blocked : undefined });
    }
    // It reports the first size too, which makes the first drawing.
    const resizing = new ResizeObserver(redraw);
    resizing.observe(element);
    const theming = new MutationObserver(redraw);
    theming.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    return () => {
      resizing.disconnect();
      theming.disconnect();
    };
  }, [window]);

  const lines = (first: number): string =>
    `${grouped(Math.floor(first))} to ${grouped(Math.min(size, Math.ceil(first + window.span)) - 1)}`;
  const [isClosest, isWhole] = [window.span <= CLOSEST_SPAN, window.span >= size];
  return (
    <div>
      <canvas
        ref={canvas}
        class="huge-canvas"
        tabIndex={0}
        aria-label="The solved board. Arrow keys move it, and plus and minus zoom."
        {...gestures}
      />
      <div class="cluster huge-zoom">
        <IconButton
          icon="plus"
          label="Zoom in"
          isUnavailable={isClosest}
          onClick={() => camera.approach(ZOOM_STEP)}
        />
        <IconButton
          icon="minus"
          label="Zoom out"
          isUnavailable={isWhole}
          onClick={() => camera.zoom(1 / ZOOM_STEP)}
        />
        <IconButton
          icon="fullScreen"
          label="Whole board"
          isUnavailable={isWhole}
          onClick={() => camera.zoom(1 / size)}
        />
        <button type="button" onClick={() => camera.approach(size)}>
          Go to a queen
        </button>
      </div>
      <p class="note huge-window">
        Rows {lines(window.row)}, columns {lines(window.col)}:{' '}
        {isSample ? 'a sample of the queens' : counted(queens.length, 'queen')}.
      </p>
    </div>
  );
}
