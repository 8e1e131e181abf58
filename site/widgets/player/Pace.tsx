import type { JSX } from 'preact';
import { capitalised, counted, grouped } from '../../../bindings/teaching/index.ts';
import { Select } from '../../ui/Fields.tsx';
import { duration } from '../../ui/numbers.ts';
import { amountAt, STRIDES } from './goal.ts';
import type { Playback } from './playback.ts';
import { type Journey, SPEEDS } from './state.ts';

export function SpeedSlider({ playback }: { playback: Playback }): JSX.Element {
  const speed = playback.state.speed.value;
  const text = speed < 1 ? '1 step in 2 seconds' : `${counted(speed, 'step')} a second`;
  return (
    <div class="slider speed">
      <p class="note" aria-hidden="true">
        {text}
      </p>
      <input
        type="range"
        aria-label="Speed"
        aria-valuetext={text}
        max={SPEEDS.length - 1}
        value={SPEEDS.indexOf(speed)}
        onInput={(event) => {
          playback.state.speed.value = SPEEDS[event.currentTarget.valueAsNumber] ?? speed;
        }}
      />
    </div>
  );
}

export function StrideSelect({ playback }: { playback: Playback }): JSX.Element {
  return (
    <Select
      label="Move by"
      value={playback.stride}
      options={playback.strides.map((stride) => [stride, capitalised(stride)])}
      onChange={(stride) => {
        playback.state.stride.value = stride;
      }}
    />
  );
}

function destinationOf({ goal: { types, amount }, others }: Journey): string {
  if (types)
    return types === STRIDES.solution && others.length === 0
      ? `solution ${grouped(amount)}`
      : 'the next stop';
  return amount === Infinity ? 'the end' : `step ${grouped(amount)}`;
}

export function Progress({
  playback,
  onCancel,
}: {
  playback: Playback;
  onCancel(): void;
}): JSX.Element | null {
  const journey = playback.state.journey.value;
  if (!journey) return null;
  const { goal, run, startAmount, startTime } = journey;
  const done = (amountAt(goal, run.frame.value.state) - startAmount) / (goal.amount - startAmount);
  const elapsed = performance.now() - startTime;
  const isKnown = done > 0 && done < 1;
  const left = Math.ceil((elapsed * (1 / done - 1)) / 1000) * 1000;
  return (
    <div class="card journey">
      <div class="slider">
        <p class="note">
          Going to {destinationOf(journey)}
          {isKnown && elapsed > 1500 && `: ${duration(left)} left`}
        </p>
        {isKnown ? (
          <progress key="known" aria-label="Progress" value={done} />
        ) : (
          <progress aria-label="Progress" />
        )}
      </div>
      <button type="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}
