import type { ComponentChildren, JSX } from 'preact';
import { IconButton } from '../ui/Icon.tsx';
import { useUniqueId } from '../ui/ids.ts';

interface FigureProps {
  drawing: ComponentChildren;
  children: ComponentChildren;
}

/** A small board, with its words and controls beside it. */
export function Figure({ drawing, children }: FigureProps): JSX.Element {
  return (
    <div class="figure">
      <div>{drawing}</div>
      <div class="stack">{children}</div>
    </div>
  );
}

export function SizeSlider({
  size,
  onChange,
}: {
  size: number;
  onChange(size: number): void;
}): JSX.Element {
  const id = useUniqueId();
  return (
    <div class="field size-slider">
      <label for={id}>Board size: {size}</label>
      <input
        id={id}
        type="range"
        min={4}
        max={30}
        value={size}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

interface StepperProps {
  index: number;
  length: number;
  backLabel: string;
  nextLabel: string;
  onChange(index: number): void;
}

/** After the last, it starts again. */
export function Stepper({
  index,
  length,
  backLabel,
  nextLabel,
  onChange,
}: StepperProps): JSX.Element {
  return (
    <div class="cluster stepper">
      <IconButton
        icon="back"
        label={backLabel}
        isUnavailable={index === 0}
        onClick={() => onChange(index - 1)}
      />
      <button type="button" onClick={() => onChange((index + 1) % length)}>
        {nextLabel}
      </button>
      <span class="note">
        {index + 1} of {length}
      </span>
    </div>
  );
}
