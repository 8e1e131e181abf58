import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, grouped, temperatureInWords } from '../../../../bindings/teaching/index.ts';
import { useTask } from '../../../ui/task.ts';
import { Chart, type Curve } from './Chart.tsx';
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
  const curve = (series: 'conflicts' | 'temperature', name: string): Curve => {
    const top = highest(series) || 1;
    return {
      series,
      name,
      points: samples.map((it) => [it.index / steps, (it[series] ?? 0) / top]),
    };
  };
  const { conflicts = 0, temperature } = state;
  const curves = [curve('conflicts', counted(conflicts, 'conflict'))];
  if (temperature !== undefined) {
    curves.push(curve('temperature', `temperature ${temperatureInWords(temperature)}`));
  }
  return (
    <>
      <h2>Conflicts over time</h2>
      <Chart
        curves={curves}
        label={`A chart of conflicts up to step ${grouped(state.index)}`}
        top={highest('conflicts') || 1}
        bottom={0}
        end={`step ${grouped(steps)}`}
      />
      <p class="note">
        A conflict is two queens that attack each other. On the board, each square shows how many{' '}
        {run.search.method.name === 'hill-climbing'
          ? 'there would be after a move to it.'
          : 'attackers a queen would have there: the darker, the more.'}
      </p>
    </>
  );
}
