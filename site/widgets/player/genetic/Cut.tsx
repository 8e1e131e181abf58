import type { Order } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { UNIT } from '../../board/units.ts';
import './genetic.css';

interface CutProps {
  size: number;
  order: Order;
  cut: number;
  /** The part before the cut is the first parent's, and the part after it the second's. */
  tinted: readonly ('first' | 'second')[];
}

/** Drawn over a board: where a crossover cuts it, and whose each part is. */
export function Cut({ size, order, cut, tinted }: CutProps): JSX.Element {
  const [side, at] = [size * UNIT, cut * UNIT];
  return (
    // Mirrored in the diagonal, rows become columns.
    <g class="cut" transform={order === 'columns' ? 'matrix(0 1 1 0 0 0)' : undefined}>
      {tinted.includes('first') && <rect class="of-first" width={side} height={at} />}
      {tinted.includes('second') && (
        <rect class="of-second" y={at} width={side} height={side - at} />
      )}
      <path d={`M0 ${at}h${side}`} stroke-width={side / 60} stroke-dasharray={side / 25} />
    </g>
  );
}
