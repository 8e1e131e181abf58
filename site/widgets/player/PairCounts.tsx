import type { TraceState } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { bestMoves, movesFrom } from '../../../bindings/teaching/landscape.ts';
import { repeated, UNIT } from '../board/units.ts';
import { LARGEST_NUMBERED } from './AttackerCounts.tsx';
import type { Search } from './search.ts';

export const BEST = 'm14 14h72v72h-72z';

/** Drawn over a board: the attacking pairs that a move to each square would leave, the best boxed. */
export function PairCounts({ state, search }: { state: TraceState; search: Search }): JSX.Element {
  const best = bestMoves(state, search);
  const numbered = search.board.size > LARGEST_NUMBERED ? [] : movesFrom(state, search);
  return (
    <g class="pair-counts">
      <path class="best-moves" d={repeated(best, BEST)} />
      {numbered.map(({ row, col, pairs }) => (
        <text
          key={`${row} ${col}`}
          class={pairs === best[0]?.pairs ? 'best' : undefined}
          x={(col + 0.5) * UNIT}
          y={(row + 0.5) * UNIT}
        >
          {pairs}
        </text>
      ))}
    </g>
  );
}
