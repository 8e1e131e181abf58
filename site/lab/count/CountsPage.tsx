import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CountsTable } from '../../counts/CountsTable.tsx';
import { GrowthChart } from '../../counts/GrowthChart.tsx';
import { readAddress, writeAddress } from '../../shell/address.ts';
import { LARGEST_COUNT } from '../../shell/engine.ts';
import { ParamReader } from '../../shell/params.ts';
import { Segments, SizeSelect } from '../../ui/Fields.tsx';
import { CountPanel } from './CountPanel.tsx';
import { RacePanel } from './RacePanel.tsx';

const KINDS = [
  ['all', 'All'],
  ['unique', 'Unique'],
] as const;

export function CountsPage(): JSX.Element {
  const [choice, setChoice] = useState(() => {
    const reader = new ParamReader(readAddress().params);
    return {
      size: reader.number('size', 1, LARGEST_COUNT, 18),
      kind: reader.word('kind', ['all', 'unique']),
    };
  });
  function choose(changes: Partial<typeof choice>): void {
    const { size, kind } = { ...choice, ...changes };
    setChoice({ size, kind });
    const others = Object.fromEntries(readAddress().params);
    writeAddress('lab', { ...others, size, kind: kind === 'all' ? undefined : kind }, 'replace');
  }
  return (
    <div class="counts-page">
      <div class="stack">
        <section class="card stack" aria-labelledby="count-title">
          <div>
            <h2 id="count-title">Count the solutions</h2>
            <p class="note">
              On this device, with all of its cores. Choose Unique to count turns and mirrors as
              one.
            </p>
          </div>
          <div class="cluster">
            <SizeSelect
              value={choice.size}
              least={1}
              most={LARGEST_COUNT}
              onChange={(size) => choose({ size })}
            />
            <Segments
              label="Solutions"
              value={choice.kind}
              options={KINDS}
              onChange={(kind) => choose({ kind })}
            />
          </div>
          <CountPanel board={{ size: choice.size }} unique={choice.kind === 'unique'} />
        </section>
        <RacePanel />
      </div>
      <section class="stack" aria-labelledby="growth-title">
        <h2 id="growth-title">How the counts grow</h2>
        <GrowthChart />
        <CountsTable />
      </section>
    </div>
  );
}
