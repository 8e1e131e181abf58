import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { grouped } from '../../ui/numbers.ts';
import { UNIT } from '../../widgets/board/Picture.tsx';
import { chessName, indexOf } from '../../widgets/board/squares.ts';
import type { Drawn } from './editor.ts';
import { type Heat, heatOf } from './heat.ts';

type HeatState = Heat | 'off' | 'counting' | 'too slow';

export function useHeat(board: Drawn, isOn: boolean): HeatState {
  const [result, setResult] = useState<{ board: Drawn; heat: HeatState }>();
  useEffect(() => {
    if (!isOn) return;
    const stop = new AbortController();
    void heatOf(board, stop.signal).then(
      (heat) => stop.signal.aborted || setResult({ board, heat }),
    );
    return () => stop.abort();
  }, [board, isOn]);
  if (!isOn) return 'off';
  return result?.board === board ? result.heat : 'counting';
}

export function heatSentence(heat: HeatState, { size, queens }: Drawn): string {
  if (heat === 'off') return '';
  if (heat === 'counting') return 'Counting the solutions through each square.';
  if (heat === 'too slow') {
    return 'This board takes too long to map. Try a smaller one, or add queens or blocks.';
  }
  if (heat.total === 0) return 'No solution passes through any square.';
  if (heat.total === 1) return 'The shaded squares make the only solution.';
  const open = heat.counts.slice();
  for (const queen of queens) open[indexOf(queen, size)] = 0;
  const most = Math.max(...open);
  const index = open.indexOf(most);
  const name = chessName({ row: Math.floor(index / size), col: index % size }, size);
  return `How many of the ${grouped(heat.total)} solutions pass through each square. The most is ${grouped(most)}, as on ${name}.`;
}

export function HeatMap({ heat, board }: { heat: Heat; board: Drawn }): JSX.Element {
  const { size } = board;
  const given = new Set(board.queens.map((queen) => indexOf(queen, size)));
  const squares = [...heat.counts.entries()].filter(
    ([index, count]) => count > 0 && !given.has(index),
  );
  const counts = squares.map(([, count]) => count);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const fontSize = Math.min(36, 135 / String(most).length);
  return (
    <g class="heat" font-size={fontSize}>
      {squares.map(([index, count]) => (
        <g
          key={index}
          transform={`translate(${(index % size) * UNIT} ${Math.floor(index / size) * UNIT})`}
        >
          <path d="M0 0h100v100H0z" />
          <rect
            x="2"
            y="2"
            width="96"
            height="96"
            rx="6"
            opacity={0.2 + (0.7 * (count - least + 1)) / (most - least + 1)}
          />
          <text x="50" y="50">
            {count}
          </text>
        </g>
      ))}
    </g>
  );
}
