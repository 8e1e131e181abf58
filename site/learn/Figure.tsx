import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';

/** A small board or chart, with its words and controls beside it. */
export function Figure({
  drawing,
  children,
}: {
  drawing: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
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
  const id = useId();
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

/** The answer of a promise, once it is there. */
export function useAnswer<Answer>(ask: () => Promise<Answer>): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => void ask().then(setAnswer), []);
  return answer;
}
