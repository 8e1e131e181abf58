// biome-ignore-all lint/a11y/useSemanticElements: a table's layout cannot lie exactly over the picture.
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid, the cells take the focus, not the rows.
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid handles the keys for all of its cells.
import type { Square } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../ui/numbers.ts';

interface SquareGridProps {
  size: number;
  label: string;
  /** One for each square, in reading order. */
  descriptions: readonly string[];
  onPress: ((square: Square) => void) | undefined;
}

function moved({ row, col }: Square, event: KeyboardEvent, last: number): Square | undefined {
  const moves: Record<string, Square> = {
    ArrowUp: { row: Math.max(row - 1, 0), col },
    ArrowDown: { row: Math.min(row + 1, last), col },
    ArrowLeft: { row, col: Math.max(col - 1, 0) },
    ArrowRight: { row, col: Math.min(col + 1, last) },
    Home: { row: event.ctrlKey ? 0 : row, col: 0 },
    End: { row: event.ctrlKey ? last : row, col: last },
  };
  return event.altKey || event.metaKey ? undefined : moves[event.key];
}

/** The square of the board that an element belongs to. */
export function squareOf(target: EventTarget | null): Square | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>('[data-row]') : null;
  return cell ? { row: Number(cell.dataset.row), col: Number(cell.dataset.col) } : undefined;
}

/** The board as keyboards, pointers and screen readers meet it: clear cells over the picture. */
export function SquareGrid({ size, label, descriptions, onPress }: SquareGridProps): JSX.Element {
  const last = size - 1;
  const [visited, setVisited] = useState<Square>({ row: 0, col: 0 });
  const tabStop = { row: Math.min(visited.row, last), col: Math.min(visited.col, last) };

  function onKeyDown(event: KeyboardEvent): void {
    const square = squareOf(event.target);
    if (!square) return;
    const next = moved(square, event, last);
    if (next) {
      const grid = event.currentTarget as HTMLElement;
      (grid.children[next.row]?.children[next.col] as HTMLElement | undefined)?.focus();
    } else if (onPress && (event.key === 'Enter' || event.key === ' ')) {
      onPress(square);
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <div
      class={onPress ? 'square-grid pressable' : 'square-grid'}
      role="grid"
      aria-label={label}
      onKeyDown={onKeyDown}
      onFocusIn={(event) => setVisited(squareOf(event.target) ?? visited)}
      onClick={(event) => {
        const square = squareOf(event.target);
        if (square) onPress?.(square);
      }}
    >
      {range(0, last).map((row) => (
        <div key={row} role="row">
          {range(0, last).map((col) => (
            <div
              key={col}
              role="gridcell"
              aria-label={descriptions[row * size + col]}
              tabIndex={row === tabStop.row && col === tabStop.col ? 0 : -1}
              data-row={row}
              data-col={col}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
