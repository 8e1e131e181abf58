import type { NormalBoard } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { UNIT } from '../../widgets/board/units.ts';
import { labelsUpTo, warmSquares } from './heat-map.ts';

export function HeatMap({ heat, board }: { heat: bigint[][]; board: NormalBoard }): JSX.Element {
  const squares = warmSquares(heat, board);
  const counts = squares.map(({ count }) => count);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const labelOf = labelsUpTo(most);
  const fontSize = Math.min(36, 135 / Math.max(1, ...counts.map((count) => labelOf(count).length)));
  // Shades would hide the regions' colours, so there the numbers stand alone.
  return (
    <g class="heat" font-size={fontSize}>
      {squares.map(({ row, col, count }) => (
        <g key={`${row} ${col}`} transform={`translate(${col * UNIT} ${row * UNIT})`}>
          {!board.regions && (
            <>
              <path d="M0 0h100v100H0z" />
              <rect
                x="2"
                y="2"
                width="96"
                height="96"
                rx="6"
                opacity={0.2 + (0.7 * (count - least + 1)) / (most - least + 1)}
              />
            </>
          )}
          <text x="50" y="50">
            {labelOf(count)}
          </text>
        </g>
      ))}
    </g>
  );
}
