import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, grouped } from '../../../../bindings/teaching/index.ts';
import { useTask } from '../../../ui/task.ts';
import type { PanelProps } from './panel.ts';
import { Sampler } from './samples.ts';

const FEWEST_STEPS = 40;

export function ConflictChart({ run, frame }: PanelProps): JSX.Element {
  const { state } = frame;
  const [sampler] = useState(() => new Sampler(run));
  const samples = useTask(() => sampler.upTo(state), [state]) ?? [];
  const steps = Math.max(samples.at(-1)?.index ?? 0, FEWEST_STEPS);

  const highest = (series: 'conflicts' | 'temperature'): number =>
    Math.max(0, ...samples.map((sample) => sample[series] ?? 0));
  const curve = (series: 'conflicts' | 'temperature'): JSX.Element => {
    const top = highest(series) || 1;
    const points = samples.map((sample) => [sample.index / steps, 1 - (sample[series] ?? 0) / top]);
    return <polyline class={series} points={points.join(' ')} />;
  };
  const { conflicts = 0, temperature } = state;
  return (
    <>
      <h2>Conflicts over time</h2>
      <p class="chart-key">
        <span class="conflicts">{counted(conflicts, 'conflict')}</span>
        {temperature !== undefined && (
          <span class="temperature">temperature {temperature.toFixed(2)}</span>
        )}
      </p>
      <div class="chart note">
        <div class="axis">
          <span>{highest('conflicts') || 1}</span>
          <span>0</span>
        </div>
        <svg
          viewBox="0 0 1 1"
          preserveAspectRatio="none"
          role="img"
          aria-label={`A chart of conflicts up to step ${grouped(state.index)}`}
        >
          {temperature !== undefined && curve('temperature')}
          {curve('conflicts')}
        </svg>
        <span class="last-step">step {grouped(steps)}</span>
      </div>
      <p class="note">
        A conflict is two queens that attack each other. On the board, each square shows how many{' '}
        {run.search.method.name === 'hill-climbing'
          ? 'there would be after a move to it.'
          : 'attackers a queen would have there: the darker, the more.'}
      </p>
    </>
  );
}
