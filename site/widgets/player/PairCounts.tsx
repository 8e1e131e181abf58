import type { TraceState } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { repeated, UNIT } from '../board/units.ts';
import { LARGEST_NUMBERED } from './AttackerCounts.tsx';
import type { ListedSearch } from './search.ts';

export const BEST = 'm14 14h72v72h-72z';

/** Drawn over a board: the attacking pairs that a move to each square would leave, the best boxed. */
export function PairCounts({
  state,
  search,
}: {
  state: TraceState;
  search: ListedSearch;
}): JSX.Element {
  const { moves = [], bestMoves: best = [] } = state;
  const numbered = search.board.size > LARGEST_NUMBERED ? [] : moves;
  return (
    <g class="pair-counts">
      <path class="best-moves" d={repeated(best, BEST)} />
      {numbered.map(({ row, col, conflicts }) => (
        <text
          key={`${row} ${col}`}
          class={conflicts === best[0]?.conflicts ? 'best' : undefined}
          x={(col + 0.5) * UNIT}
          y={(row + 0.5) * UNIT}
        >
          {conflicts}
        </text>
      ))}
    </g>
  );
}
