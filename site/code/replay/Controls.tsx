import type { JSX } from 'preact';
import { Select } from '../../ui/Fields.tsx';
import { grouped } from '../../ui/numbers.ts';
import { TransportButtons } from '../../ui/TransportButtons.tsx';
import { type Projector, SPEEDS, type Stride } from './projector.ts';

const STRIDES: [Stride, string][] = [
  ['queen', 'Queen'],
  ['line', 'Line'],
];

/** The keys are those of Watch. A control that has a use for one keeps it. */
export function handleKey(event: KeyboardEvent, projector: Projector): void {
  const actions: Record<string, () => void> = {
    ' ': () => projector.toggle(event.shiftKey ? -1 : 1),
    ArrowRight: () => projector.step(1),
    ArrowLeft: () => projector.step(-1),
    ArrowUp: () => projector.changeSpeed(1),
    ArrowDown: () => projector.changeSpeed(-1),
    Home: () => projector.goTo(0),
    End: () => projector.goTo(Infinity),
  };
  const action = actions[event.key];
  const keepers = event.key === ' ' ? 'button, select' : 'select, input, [role=gridcell], section';
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.target !== event.currentTarget && (event.target as Element).matches(keepers)) return;
  event.preventDefault();
  action();
}

export function Transport({ projector }: { projector: Projector }): JSX.Element {
  const { last } = projector;
  const index = projector.index.value;
  const text = `Step ${grouped(index + 1)} of ${grouped(last + 1)}`;
  return (
    <>
      <TransportButtons
        of={projector}
        isMoving={projector.direction.value !== 0}
        isAtStart={index === 0}
        isAtEnd={index === last}
      />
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
          value={projector.stride.value}
          options={STRIDES}
          onChange={(stride) => {
            projector.stride.value = stride;
          }}
        />
      )}
      <Select
        label="Speed"
        value={projector.speed.value}
        options={SPEEDS.map((speed) => [speed, `${speed} a second`])}
        onChange={(speed) => {
          projector.speed.value = speed;
        }}
      />
    </>
  );
}
