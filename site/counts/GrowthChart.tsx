import { limits } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { grouped } from '../../bindings/teaching/index.ts';
import { range } from '../ui/numbers.ts';
import { useEngine } from '../widgets/engine.ts';
import { type KnownCount, knownCount } from './known.ts';
import './counts.css';

const POWER_NAMES = [
  '1',
  'thousand',
  'million',
  'billion',
  'trillion',
  'quadrillion',
  'quintillion',
];

// Sizes 2 and 3 have no solutions, and 0 has no place on a log scale.
const SIZES = range(4, limits.published);

const x = (size: number): number => 78 + (size - 4) * 14;
const y = (count: number): number => 200 - Math.log10(count) * 10.5;

export function GrowthChart(): JSX.Element {
  const engine = useEngine();
  const points = SIZES.map((size) => ({
    size,
    ...(knownCount(engine, { board: { size }, unique: false }) as KnownCount),
  }));
  return (
    <figure class="growth-chart">
      <svg
        viewBox="0 0 412 238"
        role="img"
        aria-label="The number of solutions by board size, on a log scale. The line steepens: each size multiplies the count by more than the last."
      >
        {POWER_NAMES.map((name, index) => (
          <g key={name} transform={`translate(0 ${y(1000 ** index)})`}>
            <path class="grid" d="M70 0H408" />
            <text x="64" y="4" text-anchor="end">
              {name}
            </text>
          </g>
        ))}
        {[4, 8, 12, 16, 20, 24, 27].map((size) => (
          <text key={size} x={x(size)} y="217" text-anchor="middle">
            {size}
          </text>
        ))}
        <text x="240" y="234" text-anchor="middle">
          Board size
        </text>
        <polyline
          points={points.map(({ size, value }) => `${x(size)},${y(Number(value))}`).join(' ')}
        />
        {points.map(({ size, value, isComputed }) => (
          <circle
            key={size}
            class={isComputed ? 'computed' : undefined}
            cx={x(size)}
            cy={y(Number(value))}
            r="3.5"
          >
            <title>{`Size ${size}: ${grouped(value)}`}</title>
          </circle>
        ))}
      </svg>
      <figcaption class="note">
        Solutions, on a log scale. Filled points were computed, and the others are published.
      </figcaption>
    </figure>
  );
}
