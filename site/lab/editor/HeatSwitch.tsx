import type { NormalBoard } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Progress } from '../count/Progress.tsx';
import { type Heat, heatSentence } from './heat-map.ts';

interface HeatSwitchProps {
  board: NormalBoard;
  isOn: boolean;
  heat: Heat | undefined;
  onToggle(): void;
  onConfirm(): void;
}

export function HeatSwitch({
  board,
  isOn,
  heat,
  onToggle,
  onConfirm,
}: HeatSwitchProps): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  // A button goes once it is pressed, so the switch takes the focus.
  const button = (label: string, action: () => void): JSX.Element => (
    <button
      type="button"
      onClick={() => {
        box.current?.focus();
        action();
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="heat-switch">
      <label class="switch">
        <input type="checkbox" ref={box} checked={isOn} onChange={onToggle} />
        Heat map of solutions
      </label>
      <p class="note" aria-live="polite">
        {isOn && heatSentence(heat, board)}
      </p>
      {heat?.phase === 'warning' && button('Map anyway', onConfirm)}
      {heat?.phase === 'mapping' && (
        <>
          <Progress
            label="Making the heat map"
            name="Mapped"
            fraction={heat.fraction}
            msLeft={heat.msLeft}
          />
          {button('Stop', onToggle)}
        </>
      )}
    </div>
  );
}
