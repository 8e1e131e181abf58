import type { JSX } from 'preact';
import './chart.css';

export interface Curve {
  series: string;
  /** For the key. */
  name: string;
  /** From 0 to 1, across and then up. */
  points: [number, number][];
}

interface ChartProps {
  /** The first is drawn solid, and the second dashed. */
  curves: Curve[];
  label: string;
  top: number;
  bottom: number;
  /** What the right edge stands for. */
  end: string;
}

/** One or two curves with their key. It fills the height that its panel has to spare. */
export function Chart({ curves, label, top, bottom, end }: ChartProps): JSX.Element {
  return (
    <>
      <p class="chart-key">
        {curves.map(({ series, name }) => (
          <span key={series}>{name}</span>
        ))}
      </p>
      <div class="chart note">
        <div class="axis">
          <span>{top}</span>
          <span>{bottom}</span>
        </div>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label={label}>
          {curves.map(({ series, points }) => (
            <polyline
              key={series}
              class={series}
              points={points.map(([across, up]) => [across, 1 - up]).join(' ')}
            />
          ))}
        </svg>
        <span class="last-step">{end}</span>
      </div>
    </>
  );
}
