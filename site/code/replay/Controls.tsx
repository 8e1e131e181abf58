import type { JSX } from 'preact';
import { grouped } from '../../../bindings/teaching/index.ts';
import { Select } from '../../ui/Fields.tsx';
import { TransportButtons } from '../../ui/TransportButtons.tsx';
import { actionOfKey } from '../../ui/transport.ts';
import { type FilmStride, type Projector, SPEEDS } from './projector.ts';

const STRIDES: [FilmStride, string][] = [
  ['queen', 'Queen'],
  ['line', 'Line'],
];

/** The keys are those of Watch. A control that has a use for one keeps it. */
export function handleKey(event: KeyboardEvent, projector: Projector): void {
  const action = actionOfKey(event, projector);
  const keepers = event.key === ' ' ? 'button, select' : 'select, input, [role=gridcell], section';
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.target !== event.currentTarget && (event.target as Element).matches(keepers)) return;
  event.preventDefault();
  action();
}

export function Timeline({ projector }: { projector: Projector }): JSX.Element {
  const { index, last } = projector;
  const text = `Step ${grouped(index + 1)} of ${grouped(last + 1)}`;
  return (
    <>
      <TransportButtons of={projector} />
      <div class="timeline">
        <p class="note" aria-hidden="true">
          {text}
        </p>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={text}
          max={last}
          value={index}
          onInput={(event) => projector.goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
    </>
  );
}

export function Pace({
  projector,
  hasBoard,
}: {
  projector: Projector;
  hasBoard: boolean;
}): JSX.Element {
  return (
    <>
      {hasBoard && (
        <Select
          label="Move by"
          value={projector.state.stride.value}
          options={STRIDES}
          onChange={(stride) => {
            projector.state.stride.value = stride;
          }}
        />
      )}
      <Select
        label="Speed"
        value={projector.state.speed.value}
        options={SPEEDS.map((speed) => [speed, `${speed} a second`])}
        onChange={(speed) => {
          projector.state.speed.value = speed;
        }}
      />
    </>
  );
}
