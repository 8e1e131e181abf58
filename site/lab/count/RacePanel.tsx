import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { grouped } from '../../../bindings/teaching/index.ts';
import { Select } from '../../ui/Fields.tsx';
import { duration } from '../../ui/numbers.ts';
import { useEngine } from '../../widgets/engine.ts';
import { type Lane, Race } from './race.ts';

const SIZES = [
  [14, '14 × 14 (a moment)'],
  [15, '15 × 15 (some seconds)'],
  [16, '16 × 16 (under a minute)'],
] as const;

function LaneBar({ name, lane }: { name: string; lane: Lane }): JSX.Element {
  const time = lane.ms > 0 ? duration(lane.ms) : '';
  return (
    <div class="race-lane">
      <span>{name}</span>
      <span class="note">
        {lane.count === undefined ? time : `${grouped(lane.count)} in ${time}`}
      </span>
      <progress aria-label={name} value={lane.fraction} />
    </div>
  );
}

function verdict(ours: Lane, textbook: Lane): string {
  if (ours.ms + textbook.ms === 0) return '';
  if (ours.count === undefined || textbook.count === undefined) {
    return 'Stopped. The next race starts from the beginning.';
  }
  const ratio = Number((textbook.ms / ours.ms).toPrecision(2));
  const answers = ours.count === textbook.count ? 'The answers agree' : 'The answers differ';
  return `${answers}, and the textbook took ${ratio} times as long.`;
}

export function RacePanel(): JSX.Element {
  const engine = useEngine();
  const [race] = useState(() => new Race());
  const [size, setSize] = useState<number>(15);
  useEffect(() => () => race.reset(), [race, size]);
  const isRunning = race.isRunning.value;
  return (
    <section class="card stack" aria-labelledby="race-title">
      <div>
        <h2 id="race-title">Race</h2>
        <p class="note">
          The backtracking counter of the textbooks against ours, on one thread each.
        </p>
      </div>
      <div class="cluster">
        <Select
          label="Race on"
          value={size}
          options={SIZES}
          onChange={(chosen) => setSize(chosen)}
        />
        <button type="button" onClick={() => (isRunning ? race.stop() : race.start(engine, size))}>
          {isRunning ? 'Stop the race' : 'Start the race'}
        </button>
      </div>
      <LaneBar name="Textbook JavaScript" lane={race.textbook.value} />
      <LaneBar name="Our counter" lane={race.ours.value} />
      <p class="race-verdict" aria-live="polite">
        {!isRunning && verdict(race.ours.value, race.textbook.value)}
      </p>
    </section>
  );
}
