import type { Algorithm, Tuning } from 'nqueens-wasm';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { capitalised, IS_WHOLE } from '../../../bindings/teaching/index.ts';
import { useUniqueId } from '../../ui/ids.ts';
import { faultIn, KNOB_LABELS, type Knob, typedKnob } from './knobs.ts';
import type { Player } from './player.ts';

interface KnobFieldProps {
  knob: Knob;
  value: number | undefined;
  usual: number;
  /** Gives the reason if it cannot be taken. */
  onChange(value: number | undefined): string | undefined;
}

/** It takes effect on Enter, or when it is left. Emptied, it goes back to the default. */
function KnobField({ knob, value, usual, onChange }: KnobFieldProps): JSX.Element {
  const id = useUniqueId();
  const [draft, setDraft] = useState<{ text: string; refusal?: string }>();
  function take(text: string): void {
    const typed = typedKnob(knob, text);
    const refusal =
      typed === undefined && text.trim() !== ''
        ? `Type a number, such as ${usual}.`
        : onChange(typed === usual ? undefined : typed);
    setDraft(refusal ? { text, refusal } : undefined);
  }
  return (
    <div class="field number-form knob">
      <label for={id}>{KNOB_LABELS[knob]}</label>
      <input
        id={id}
        type="text"
        inputMode={IS_WHOLE[knob] ? 'numeric' : 'decimal'}
        autocomplete="off"
        value={draft?.text ?? value ?? Number(usual.toPrecision(6))}
        aria-invalid={!!draft?.refusal}
        onInput={(event) => setDraft({ text: event.currentTarget.value })}
        onChange={(event) => take(event.currentTarget.value)}
      />
      {draft?.refusal && (
        <p class="note refusal" role="alert">
          {capitalised(draft.refusal)}
        </p>
      )}
    </div>
  );
}

interface KnobFieldsProps {
  player: Player;
  algorithm: Algorithm;
  tuning: Tuning;
  /** Knobs that have their field elsewhere, or no say here. */
  without?: readonly Knob[];
  onChange(tuning: Tuning): void;
}

/** A field for each number that tunes a method. */
export function KnobFields(props: KnobFieldsProps): JSX.Element {
  const { player, algorithm, tuning, without = [], onChange } = props;
  const { engine } = player;
  const { board } = player.settings;
  const defaults = useMemo(() => engine.steps(board, { algorithm }).tuning, [board, algorithm]);
  function set(knob: Knob, value: number | undefined): string | undefined {
    const fault = faultIn(engine, board, { algorithm, [knob]: value });
    if (!fault && value !== tuning[knob]) onChange({ ...tuning, [knob]: value });
    return fault;
  }
  return (
    <>
      {(Object.entries(defaults) as [Knob, number][])
        .filter(([knob]) => !without.includes(knob))
        .map(([knob, usual]) => (
          <KnobField
            key={knob}
            knob={knob}
            value={tuning[knob]}
            usual={usual}
            onChange={(value) => set(knob, value)}
          />
        ))}
    </>
  );
}
