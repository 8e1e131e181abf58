import type { JSX } from 'preact';
import type { SearchLine } from '../../../bindings/teaching/index.ts';
import { UNIT } from '../board/units.ts';

/** On a larger board, figures would be too small to read, and the shading has to do. */
export const LARGEST_NUMBERED = 24;
const DARKEST = 5;

interface AttackerCountsProps {
  attackers: number[][];
  /** Only this line's squares are shown. */
  line?: SearchLine;
}

/** Drawn over a board: how many queens attack each square. */
export function AttackerCounts({ attackers, line }: AttackerCountsProps): JSX.Element {
  const shades = new Array<string>(DARKEST + 1).fill('');
  const figures: JSX.Element[] = [];
  attackers.forEach((counts, row) => {
    counts.forEach((count, col) => {
      if (line && row !== line.row && col !== line.col) return;
      shades[Math.min(count, DARKEST)] += `M${col * UNIT} ${row * UNIT}h${UNIT}v${UNIT}h-${UNIT}z`;
      if (attackers.length > LARGEST_NUMBERED) return;
      figures.push(
        <text x={(col + 0.5) * UNIT} y={(row + 0.5) * UNIT}>
          {count}
        </text>,
      );
    });
  });
  return (
    <g class="attacker-counts">
      {shades.map((path, count) => count > 0 && <path key={count} d={path} opacity={count / 10} />)}
      {figures}
    </g>
  );
}
