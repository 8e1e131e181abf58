import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { grouped } from '../../../bindings/teaching/index.ts';
import { useUniqueId } from '../../ui/ids.ts';
import { typedNumber } from '../../ui/numbers.ts';

interface NumberFormProps {
  label: string;
  action: string;
  initial?: number;
  most?: number;
  onSubmit(value: number): void;
}

export function NumberForm(props: NumberFormProps): JSX.Element {
  const { label, action, initial, most = Number.MAX_SAFE_INTEGER, onSubmit } = props;
  const id = useUniqueId();
  const [text, setText] = useState(String(initial ?? ''));
  const [refused, setRefused] = useState<string>();
  const isRefused = refused === text;

  // It is no form, as a sandboxed frame submits none.
  function submit(): void {
    const value = typedNumber(text) ?? Infinity;
    if (value <= most) onSubmit(value);
    else setRefused(text);
  }

  return (
    <div class="field number-form">
      <label for={id}>{label}</label>
      <div>
        <input
          id={id}
          type="text"
          inputMode="numeric"
          autocomplete="off"
          enterKeyHint="go"
          value={text}
          aria-invalid={isRefused}
          onKeyDown={({ key }) => key === 'Enter' && submit()}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="button" onClick={submit}>
          {action}
        </button>
      </div>
      {isRefused && (
        <p class="note refusal" role="alert">
          Type a whole number{props.most ? ` from 0 to ${grouped(most)}` : ', such as 1,963'}.
        </p>
      )}
    </div>
  );
}
