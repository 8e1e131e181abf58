import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, grouped } from '../../../ui/numbers.ts';
import { type Task, useTask } from '../../../ui/task.ts';
import type { Run } from '../run.ts';
import type { PanelProps } from './panel.ts';

const MOST_SAMPLES = 256;
const FEWEST_STEPS = 40;

interface Sample {
  index: number;
  conflicts?: number;
  temperature?: number;
}

/** The gap between samples is a power of two, so most of those taken for one step serve the next. */
function* sampleUpTo(run: Run, last: Sample, taken: Map<number, Sample>): Task<Sample[]> {
  const gap = 2 ** Math.max(0, Math.ceil(Math.log2(last.index / MOST_SAMPLES)));
  const samples: Sample[] = [];
  for (let index = 1; index < last.index; index += gap) {
    if (!taken.has(index)) {
      const { conflicts, temperature } = run.trace.seek(index);
      taken.set(index, { index, conflicts, temperature });
      yield;
    }
    samples.push(taken.get(index) as Sample);
  }
  return last.index > 0 ? [...samples, last] : [];
}

export function ConflictChart({ run, frame }: PanelProps): JSX.Element {
  const { state } = frame;
  const [taken] = useState(() => new Map<number, Sample>());
  const samples = useTask(() => sampleUpTo(run, state, taken), [state]) ?? [];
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
        A conflict is two queens that attack each other. On the board, each square shows how many
        attackers a queen would have there: the darker, the more.
      </p>
    </>
  );
}
