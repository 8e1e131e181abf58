// Draws part of a board of any size on a canvas.
import type { Square } from 'nqueens-wasm';
import type { PackedSquares } from '../../background/packed-boards.ts';
import { QUEEN_PATH } from '../../widgets/board/Queen.tsx';

/** The part that is drawn: its top left corner and its side, in squares. */
export interface Window {
  row: number;
  col: number;
  span: number;
}

export interface Drawing {
  size: number;
  window: Window;
  queens: readonly Square[];
  blocked: PackedSquares | undefined;
}

export function draw(canvas: HTMLCanvasElement, { size, window, queens, blocked }: Drawing): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const theme = getComputedStyle(document.documentElement);
  const useColour = (name: string): void => {
    context.fillStyle = theme.getPropertyValue(name);
  };
  const side = canvas.width / window.span;
  const x = (col: number): number => (col - window.col) * side;
  const y = (row: number): number => (row - window.row) * side;
  const fill = ({ row, col }: Square, width: number): void =>
    context.fillRect(x(col + 0.5) - width / 2, y(row + 0.5) - width / 2, width, width);

  useColour('--square-light');
  context.fillRect(0, 0, canvas.width, canvas.height);
  if (window.span <= 160) {
    useColour('--square-dark');
    for (let row = Math.floor(window.row); row < window.row + window.span; row++) {
      for (let col = Math.floor(window.col); col < window.col + window.span; col++) {
        if ((size - row + col) % 2 === 1) fill({ row, col }, side);
      }
    }
  }
  useColour('--block');
  const isInView = (line: number, first: number): boolean =>
    line > first - 1 && line < first + window.span;
  blocked?.rows.forEach((row, at) => {
    const col = blocked.cols[at] as number;
    if (isInView(row, window.row) && isInView(col, window.col)) fill({ row, col }, 0.8 * side);
  });

  useColour('--piece');
  if (window.span > 80) {
    // The fewer there are, the larger the dots, so that a lone queen can be found.
    const dot = canvas.width / Math.min(700, 90 + 4 * Math.sqrt(queens.length));
    for (const queen of queens) fill(queen, Math.max(dot, 0.8 * side));
    return;
  }
  const shape = new Path2D(QUEEN_PATH);
  for (const { row, col } of queens) {
    context.setTransform(side / 100, 0, 0, side / 100, x(col), y(row));
    context.fill(shape);
  }
  context.resetTransform();
}
